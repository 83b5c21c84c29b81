#include <algorithm>
#include <utility>

#include "support/strings/strings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// This page is shown until the two terminals are connected. The host sees the invitation, and the
/// guest sees where it is connecting. It has no buttons, so the mouse can copy the command.
class WaitingPage final : public Page {
public:
    WaitingPage(bool covers_form, std::string note)
        : covers_form_(covers_form), note_(std::move(note)) {}

    std::vector<std::string> help(const Context& context) const override {
        const std::string leaving = covers_form_ ? "Esc stops waiting, and Q quits." : "Q quits.";
        if (context.status.link.value().invitations.empty())
            return {
                "The game starts as soon as the host answers. If it does not, check that your "
                "friend is still waiting, and that they opened the match to the network.",
                leaving};
        return {
            "Select the line that starts with tictactoe join, copy it, and send it to your "
            "friend. They paste it into Join a match in their menu, or run it in a terminal. "
            "The game starts as soon as they have joined.",
            "Anyone who has that line and can reach this machine can join. An address that "
            "starts with 127 works only on this machine.",
            leaving};
    }

    Effects handle(Input input, const Context& context) override {
        return covers_form_ && is(input, Key::Escape) ? Effects{disconnect(context)} : Effects{};
    }

    Effects on_event(const Event& /*event*/, const Context& context) override {
        const std::optional<Link>& link = context.status.link;
        return link && link->waiting() ? Effects{} : Effects{effect::Close{}};
    }

    void draw(Frame& frame, const Context& context) const override {
        const Link link = context.status.link.value();
        const std::string link_status =
            messages::sentence(link, context.state(), messages::screen_naming);
        const Size window = frame.size();
        const bool hosting = !link.invitations.empty();
        std::vector<Caption> lines;
        const auto add = [&](const std::string& text, Style style, bool spaced) {
            if (spaced && window.height >= 12) lines.emplace_back();
            for (std::string& line : wrap(text, window.width))
                lines.push_back({std::move(line), style});
        };
        add(hosting ? strings::capitalised(link_status) : link_status, styles::plain, false);
        for (std::size_t i = 0; i < link.invitations.size(); ++i) {
            if (i == 1) add("If that does not reach this machine:", styles::faint, true);
            add(link.invitations[i] + messages::name_option(context.state().setup),
                i == 0 ? styles::strong : styles::plain, i == 0);
        }

        if (!note_.empty()) add(note_, styles::faint, true);

        const int rows = window.height - 2;  // The title and the last line take one row each.
        lines.resize(std::min(lines.size(), static_cast<std::size_t>(rows)));
        Point middle{window.width / 2, 1 + (rows - static_cast<int>(lines.size())) / 2};
        frame.cursor = {0, middle.y};
        for (const Caption& line : lines) {
            frame.write_centred(middle, line.text, line.style);
            ++middle.y;
        }
        const MatchState& state = context.state();
        const bool continued = state.score() != Score{} || !state.game.moves().empty();
        const std::string match = messages::describe(state.setup.variant) +
                                  (continued ? "; " + messages::standing(state) : "");
        draw_title(frame, messages::heading(link), hosting ? match : "");
        frame.write_centred({middle.x, window.height - 1},
                            covers_form_ ? "Esc stops. Q quits." : "Q quits.", styles::faint);
    }

private:
    bool covers_form_;
    std::string note_;
};

}  // namespace

effect::Open open_waiting(bool covers_form, std::string note) {
    return {std::make_shared<WaitingPage>(covers_form, std::move(note))};
}

}  // namespace tictactoe::ui
