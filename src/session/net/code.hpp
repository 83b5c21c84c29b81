#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/strings/parsed.hpp"

// The secret that lets a guest in. It is kept and sent in lower case, without dashes.
namespace tictactoe::net {

/// From the lowest 40 bits.
std::string make_code(std::uint64_t random_bits);
/// "k7mq-3xwp".
std::string spell_code(const std::string& code);
/// Takes any letters and digits: whether they are right is for the host to say.
Parsed<std::string> parse_code(std::string_view text);
/// Takes as long wherever the two differ, so that timing gives nothing away.
bool same_code(std::string_view given, std::string_view code);

}  // namespace tictactoe::net
