#include "support/strings/strings.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// This page reports what went wrong with a bot, which is too much text to fit under the board.
class BotFaultPage final : public Page {
public:
    explicit BotFaultPage(std::string text) : text_(std::move(text)) {}

    void draw(Frame& frame, const Context& /*context*/) const override {
        const Size window = frame.size();
        const int margin = side_margin(window);
        Point at{margin, window.height >= 12 ? 2 : 1};
        Style style = styles::strong;
        for (const std::string_view paragraph : strings::split(text_, "\n")) {
            for (const std::string& line : wrap(paragraph, window.width - 2 * margin))
                if (at.y < window.height - 1) frame.write({at.x, at.y++}, line, style);
            if (std::exchange(style, styles::plain) == styles::strong && window.height >= 12)
                ++at.y;
        }
        draw_title(frame, "The bot has failed", "the match is kept");
        draw_buttons(frame, {button(Action::Undo, 1),
                             button(Action::Menu, 2),
                             {"Esc", "Close", Key::Escape},
                             button(Action::Quit, 0)});
    }

    Effects handle(Input input, const Context& /*context*/) override {
        for (const Action action : {Action::Undo, Action::Reset, Action::NewMatch})
            if (is(input, action)) return {effect::Close{}, effect::Submit{*command_for(action)}};
        if (is(input, Action::Menu)) return {effect::Close{}, effect::OpenMenu{}};
        if (is(input, Key::Escape) || is(input, Key::Enter)) return {effect::Close{}};
        return {};
    }

private:
    std::string text_;
};

}  // namespace

std::unique_ptr<Page> make_bot_fault_page(std::string report) {
    return std::make_unique<BotFaultPage>(std::move(report));
}

}  // namespace tictactoe::ui
