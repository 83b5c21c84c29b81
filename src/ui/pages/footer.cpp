#include "ui/pages/footer.hpp"

#include "support/strings/utf8.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/game_view.hpp"
#include "ui/views/toss_view.hpp"

namespace tictactoe::ui {
namespace {

/// Across two terminals, says what the player here can do next. It is added to the end of other
/// news.
std::string next_step(const Status& status) {
    const std::optional<Link>& link = status.link;
    if (!link) return "";
    if (!link->connected())
        return link->invitations.empty() ? "" : " To come back: " + link->invitations.front();
    const std::optional<Proposal>& proposal = status.proposal;
    if (status.must_answer())
        return " " + key_name(binding_of(proposal->command).key) + " agrees, Esc declines.";
    return proposal ? " Esc withdraws." : "";
}

}  // namespace

std::optional<DiscoveryHints::Hint> DiscoveryHints::after_game(const MatchState& state) {
    const Setup& setup = state.setup;
    if (!setup.is_person(Player::X) || !setup.is_person(Player::O)) return std::nullopt;

    const Score score = state.score();
    const bool same_opener =
        std::exchange(last_opener_, state.game.opener()) == state.game.opener() &&
        score.x + score.o + score.draws >= 2;
    const bool ordinary_draw = setup.variant.is_ordinary() && !state.game.winner();
    draws_in_a_row_ = ordinary_draw ? draws_in_a_row_ + 1 : 0;
    if (draws_in_a_row_ == 3 && !std::exchange(mentioned_games_, true))
        return Hint{{"Three draws in a row! Vanishing and Five in a row rarely draw. M has them."},
                    MenuRow::Game};

    const std::string usual = what_to_press(state).text;
    const bool nameless = setup.players.x.name.empty() && setup.players.o.name.empty();
    if (nameless && !std::exchange(mentioned_names_, true))
        return Hint{hint(usual + " M puts in your names."), MenuRow::XName};
    if (same_opener && !setup.alternates() && !std::exchange(mentioned_turns_, true))
        return Hint{hint(usual + " The menu, M, lets you take turns to open."), MenuRow::Opener};
    return std::nullopt;
}

std::optional<Caption> UnusedKeys::describe(Input input, bool digits_play) {
    const auto* const byte = std::get_if<char>(&input);
    if (byte) bytes_ += *byte;
    if (byte != nullptr && strings::is_cut_short(bytes_)) return std::nullopt;
    const std::string character = std::exchange(bytes_, "");

    std::string name = byte ? strings::quote(character) : "";
    if (is(input, Key::Tab)) name = "Tab";
    if (is(input, Key::Backspace)) name = "Backspace";
    if (is(input, Key::Delete)) name = "Del";
    if (name.empty() || (digit(input) && digits_play)) return std::nullopt;
    return Caption{.text = name + " does nothing here. " +
                           (character.size() > 1 ? "The keys are Latin letters, and ? lists them."
                                                 : "? lists the keys."),
                   .brief = name + " does nothing."};
}

Caption what_to_press(const MatchState& state) {
    if (state.toss) return hint(TossView::what_to_press(state));
    if (state.over()) return hint("Enter plays again.");
    const bool by_digits = view_for(state.game.kind()).digits_play(state.game.grid());
    return hint(by_digits ? "Arrows move, Enter places."
                          : "Arrows move, Enter places. Or type a square, like c3, and Enter.");
}

Caption offer_to_continue(const MatchState& saved, const MatchState& state) {
    Caption caption = what_to_press(state);
    const bool says_nothing = messages::standing(saved) == messages::standing(MatchState{});
    caption.text +=
        " P continues " + (says_nothing ? "your last match" : messages::standing(saved)) + ".";
    caption.brief = "P: past matches";
    return caption;
}

Caption caption_for(const Change& change, const MatchState& state, const Context& context) {
    if (std::holds_alternative<Rewind>(change.command))
        return {messages::try_again(state.game, change.squares)};
    if (change.kind == Change::Kind::Moved && state.over()) return what_to_press(state);
    std::string text =
        messages::sentence(change, state, context.naming()) + next_step(context.status);
    if (change.kind == Change::Kind::Moved) return hint(text);
    if (change.kind == Change::Kind::TossWon) text += " Press Enter.";
    const std::optional<Player> about =
        change.only_proposes() ? change.by : round_winner(change.hands);
    return {text, about ? styles::of(*about) : styles::plain};
}

Caption caption_for(const Link& link, const MatchState& state, const Context& context) {
    return {strings::capitalised(messages::sentence(link, state, context.naming())) +
                next_step(context.status),
            link.connected() ? styles::plain : styles::strong};
}

void draw_not_saved(Frame& frame, int row) {
    const int width = frame.size().width;
    const std::string text = width >= 40 ? " Not saved " : "Not saved";
    frame.write({width - text_width(text) - side_margin(frame.size()), row}, text,
                styles::reversed(styles::strong));
}

void draw_status(Frame& frame, Point middle, const Context& context) {
    const MatchState& state = context.state();
    std::string text = messages::status(state, context.naming());
    // In a narrow window, the players are known only by their marks so that the status fits.
    if (text_width(text) > frame.size().width)
        text = messages::status({.game = state.game, .toss = state.toss}, messages::screen_naming);
    if (const auto winner = state.game.winner())
        frame.write_centred(middle, " " + text + " ", styles::reversed(styles::of(*winner)));
    else if (state.over())
        frame.write_centred(middle, " " + text + " ", styles::reversed(styles::strong));
    else
        frame.write_centred(middle, text, styles::of(state.actor()));
    const int gap = state.over() ? 2 : 1;
    const char* const advice = state.over() ? "(reviewing)" : "(coach thinking)";
    if (context.status.thinking)
        frame.write({middle.x + (text_width(text) + 1) / 2 + gap, middle.y},
                    state.program_to_act() ? "(thinking)" : advice, styles::faint);
}

std::vector<Button> game_buttons(const Context& context) {
    const std::optional<Proposal>& proposal = context.status.proposal;
    if (const auto link = context.status.link; link && link->ended)
        return {
            {"Esc", "Leave", Key::Escape, 1}, button(Control::Help, 0), button(Control::Quit, 0)};
    std::vector<Button> buttons;
    const auto offer = [&](Control control, int rank) {
        const bool agrees =
            context.status.must_answer() && binding_of(proposal->command).control == control;
        if (is_offered(control, context.terminals()))
            buttons.push_back(button(control, agrees ? 0 : rank));
    };
    offer(Control::Reset, proposal ? 2 : 0);
    // In the narrowest windows there is room only for the shorter word.
    if (context.state().over() && context.window.width >= 36) buttons.front().label = "Play again";
    if (proposal && proposal->command == SimpleCommand::NewMatch) offer(Control::NewMatch, 4);
    offer(Control::Undo, 2);
    if (proposal) buttons.push_back({"Esc", "No", Key::Escape, 1});
    if (!context.state().toss) offer(context.state().over() ? Control::Review : Control::Tip, 3);
    offer(Control::Menu, 1);
    offer(Control::Help, 0);
    offer(Control::Quit, 0);
    return buttons;
}

}  // namespace tictactoe::ui
