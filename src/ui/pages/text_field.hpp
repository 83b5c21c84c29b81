#pragma once

#include <string>
#include <string_view>

#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// Returns the text of a field after one input. The field holds at most `max_length` characters. A
/// multi-byte character arrives one byte at a time.
std::string typed_into(std::string text, Input input, std::size_t max_length);
/// Returns the text of a field after a paste. Only the paste's first line of text is added, without
/// its control characters or the blanks around it.
std::string pasted_into(std::string text, std::string_view paste, std::size_t max_length);

}  // namespace tictactoe::ui
