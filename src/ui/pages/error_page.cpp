#include "ui/pages/input.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// What went wrong with a bot, which is more than fits under the board.
class FaultPage final : public Page {
public:
    explicit FaultPage(std::string text) : text_(std::move(text)) {}

    void draw(Frame& frame, const Context& /*context*/) const override {
        const Size window = frame.size();
        const int margin = window.width >= 60 ? 2 : 0;
        Point at{margin, window.height >= 12 ? 2 : 1};
        Style style = styles::strong;
        for (const std::string_view paragraph : strings::split(text_, "\n")) {
            for (const std::string& line : wrap(paragraph, window.width - 2 * margin))
                if (at.y < window.height - 1) frame.write({at.x, at.y++}, line, style);
            if (std::exchange(style, styles::plain) == styles::strong && window.height >= 12)
                ++at.y;
        }
        draw_title(frame, "The bot has failed", "the match is kept");
        draw_buttons(frame, {button(SimpleCommand::Undo, 1),
                             button(Request::Menu, 2),
                             {"Esc", "Close", Key::Escape},
                             button(Request::Quit, 0)});
    }

    Response handle(Gesture gesture, const Context& context) override {
        for (const SimpleCommand edit :
             {SimpleCommand::Undo, SimpleCommand::Reset, SimpleCommand::NewMatch})
            if (is(gesture, edit)) return {.close = true, .command = edit};
        if (is(gesture, Request::Menu))
            return turning_to(menu_page(context.state().setup, Field::O));
        return {.close = is(gesture, Key::Escape) || is(gesture, Key::Enter)};
    }

private:
    std::string text_;
};

}  // namespace

std::unique_ptr<Page> fault_page(const BotFault& fault, const AnyGame& game) {
    return std::make_unique<FaultPage>(messages::sentence(fault, game));
}

}  // namespace tictactoe::ui
