#pragma once

#include "session/match/record.hpp"

// The text of a saved match, as docs/saved-matches.md lays it down.
namespace tictactoe {

inline constexpr std::size_t longest_match_file = std::size_t{64} * 1024;

std::string to_match_file(const Record& record);
/// A problem follows the file's name, like "is cut short".
Parsed<Record> parse_match_file(std::string_view text);

}  // namespace tictactoe
