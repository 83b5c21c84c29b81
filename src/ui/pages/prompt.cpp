#include "ui/pages/prompt.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ui/pages/text_field.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {
namespace {

constexpr std::size_t longest_command = 200;

}  // namespace

std::optional<std::string> Prompt::handle(Input input) {
    assert(is_open());
    if (is(input, Key::Enter)) return std::exchange(text_, std::nullopt);
    if (is(input, Key::Escape) || (is(input, Key::Backspace) && text_->empty()))
        text_.reset();
    else
        text_ = typed_into(*text_, input, longest_command);
    return std::nullopt;
}

void Prompt::paste(std::string_view text) {
    if (text_) text_ = pasted_into(*text_, text, longest_command);
}

void Prompt::draw(Frame& frame) const {
    if (!text_) return;
    const int width = frame.size().width;
    const int row = frame.size().height - 1;
    frame.clear({0, row, width, 1});
    // Text that is too long starts left of the window, so that its end stays in view.
    const int left = std::min(0, width - text_width(*text_) - 2);
    frame.cursor = {frame.write({left, row}, ":" + *text_), row};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

}  // namespace tictactoe::ui
