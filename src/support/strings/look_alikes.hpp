#pragma once

#include <string>
#include <string_view>

namespace tictactoe::strings {

/// Replaces characters that look like ASCII with that ASCII, such as a cross with X, and removes
/// invisible characters.
std::string replace_look_alikes(std::string_view line);

}  // namespace tictactoe::strings
