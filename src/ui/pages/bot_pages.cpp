#include "session/history/opening.hpp"
#include "support/os/files.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/history.hpp"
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
        draw_buttons(frame, {button(Control::Undo, 1),
                             button(Control::Menu, 2),
                             {"Esc", "Close", Key::Escape},
                             button(Control::Quit, 0)});
    }

    Effects handle(Input input, const Context& context) override {
        for (const Control control : {Control::Undo, Control::Reset, Control::NewMatch})
            if (is(input, control)) return {effect::Close{}, request_of(control)};
        if (is(input, Control::Menu)) return {effect::Close{}, open_menu(context)};
        if (is(input, Key::Escape) || is(input, Key::Enter)) return {effect::Close{}};
        return {};
    }

private:
    std::string text_;
};

/// This page shows a bot's command, and asks whether to run it in the current folder.
class ConfirmBotPage final : public Page {
public:
    explicit ConfirmBotPage(Opening opening)
        : question_(messages::bot_folder_question(setup_of(opening), os::current_folder())),
          opening_(std::move(opening)) {}

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Button no{"N", "No", 'n'};
        draw_title(frame, "Run this bot?", "");
        if (!question_fits(context)) {
            draw_buttons(frame, {no});
            draw_caption(frame, {window.width / 2, 2},
                         {"The window is too small to show its command."});
            return;
        }
        draw_buttons(frame, {{"Y", "Yes", 'y'}, no});
        draw_caption(
            frame,
            {window.width / 2, std::max(1, (window.height - caption_rows(window, question_)) / 2)},
            {question_});
    }

    Effects handle(Input input, const Context& context) override {
        if (input == Input{'y'} && question_fits(context)) {
            opening_.bots_confirmed = true;
            return {effect::Close{}, opening_};
        }
        if (input == Input{'n'} || is(input, Key::Escape)) return {effect::Close{}};
        return {};
    }

private:
    /// The player cannot agree to a command that is partly hidden.
    bool question_fits(const Context& context) const {
        return caption_rows(context.window, question_) <= context.window.height - 2;
    }

    std::string question_;
    Opening opening_;
};

}  // namespace

effect::Open open_bot_fault(std::string report) {
    return {std::make_shared<BotFaultPage>(std::move(report))};
}

effect::Open open_bot_confirmation(Opening opening) {
    return {std::make_shared<ConfirmBotPage>(std::move(opening))};
}

}  // namespace tictactoe::ui
