#pragma once

#include <string>
#include <string_view>

namespace tictactoe::strings {

/// Brings look-alikes to ASCII (a cross to X, a curly quote to ") and drops what is invisible.
std::string fold(std::string_view line);

}  // namespace tictactoe::strings
