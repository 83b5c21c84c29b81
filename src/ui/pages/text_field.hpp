#pragma once

#include <optional>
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

/// The Prompt takes the place of the buttons while the player types a square or a command.
class Prompt {
public:
    bool is_open() const { return text_.has_value(); }
    void open() { text_.emplace(); }

    /// Edits the text of an open prompt. Enter closes the prompt and returns the text.
    std::optional<std::string> handle(Input input);
    /// Does nothing if the prompt is closed.
    void paste(std::string_view text);
    /// Draws nothing if the prompt is closed.
    void draw(Frame& frame) const;

private:
    std::optional<std::string> text_;
};

}  // namespace tictactoe::ui
