#pragma once

#include <string>

#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// The text after a key in a field that holds up to `most` characters. A character that takes
/// several bytes comes one byte at a time.
std::string typed_into(std::string text, Input input, std::size_t most);

}  // namespace tictactoe::ui
