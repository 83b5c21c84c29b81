#include "session/history/opening.hpp"
#include "support/os/files.hpp"
#include "ui/messages/history.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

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

effect::Open open_bot_confirmation(Opening opening) {
    return {std::make_shared<ConfirmBotPage>(std::move(opening))};
}

}  // namespace tictactoe::ui
