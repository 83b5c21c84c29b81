#include "ui/pages/footer.hpp"

#include <algorithm>

#include "ui/messages/game_messages.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/toss_view.hpp"

namespace tictactoe::ui {

Caption what_to_press(const MatchState& state) {
    if (state.toss) return hint(TossView::what_to_press(state));
    if (state.over()) return hint("Enter plays again.");
    const bool by_digits =
        !messages::messages_for(state.game.kind()).digit_keys(state.game.grid()).empty();
    return hint(by_digits ? "Arrows move, Enter places."
                          : "Arrows move, Enter places. Or type a square, like :c3");
}

Caption caption_for(const Change& change, const MatchState& state) {
    if (change.kind == Change::Kind::Moved && state.over()) return what_to_press(state);
    const std::string text = messages::sentence(change, state, voice);
    if (change.kind == Change::Kind::Moved) return hint(text);
    const std::optional<Player> about =
        change.only_proposes() ? change.by : round_winner(change.hands);
    return {text, about ? styles::of(*about) : styles::plain};
}

std::string next_step(const Session& session) {
    const std::optional<Link> link = session.link();
    if (!link) return "";
    if (!link->connected())
        return link->invitations.empty() ? "" : " To come back: " + link->invitations.front();
    const std::optional<Proposal>& proposal = session.match().proposal();
    if (session.must_answer())
        return " " + key_name(control_for(proposal->command).key) + " agrees, Esc declines.";
    if (proposal) return " Esc withdraws.";
    return !session.state().over() && session.state().actor() == link->player ? " Your turn." : "";
}

void draw_status(Frame& frame, Point middle, MatchState state, bool thinking) {
    // In a narrow window the names give way to the news.
    if (text_width(messages::status(state, voice)) > frame.size().width)
        for (const Player player : both_players) state.setup.players[player].name.clear();
    const std::string text = messages::status(state, voice);
    if (const auto winner = state.game.winner())
        frame.write_centred(middle, " " + text + " ", styles::reversed(styles::of(*winner)));
    else if (state.over())
        frame.write_centred(middle, " " + text + " ", styles::reversed(styles::strong));
    else
        frame.write_centred(middle, text, styles::of(state.actor()));
    const int gap = state.over() ? 2 : 1;
    if (thinking)
        frame.write({middle.x + (text_width(text) + 1) / 2 + gap, middle.y}, "(thinking)",
                    styles::faint);
}

void draw_prompt(Frame& frame, const std::string& typed) {
    const Size window = frame.size();
    frame.clear({0, window.height - 1, window.width, 1});
    const int left = std::min(0, window.width - text_width(typed) - 2);  // Its end stays in view.
    frame.cursor = {frame.write({left, window.height - 1}, ":" + typed), window.height - 1};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

std::vector<Button> game_buttons(const Context& context) {
    const std::optional<Proposal>& proposal = context.session.match().proposal();
    if (const auto link = context.session.link(); link && link->ended)
        return {button(Request::Help, 0), button(Request::Quit, 0)};
    std::vector<Button> buttons;
    const auto offer = [&](Action action, int rank) {
        const bool agrees = context.session.must_answer() && Action{proposal->command} == action;
        if (is_offered(action, context.terminals()))
            buttons.push_back(button(action, agrees ? 0 : rank));
    };
    offer(SimpleCommand::Reset, 0);
    if (context.state().score() != Score{} ||
        (proposal && proposal->command == SimpleCommand::NewMatch))
        offer(SimpleCommand::NewMatch, 4);
    offer(SimpleCommand::Undo, 2);
    if (proposal) buttons.push_back({"Esc", "No", Key::Escape, 1});
    if (!context.state().toss) offer(context.state().over() ? Question::Review : Question::Tip, 3);
    offer(Request::Menu, 1);
    offer(Request::Help, 0);
    offer(Request::Quit, 0);
    return buttons;
}

}  // namespace tictactoe::ui
