#include "tui/screen.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "tui/chrome.hpp"
#include "tui/draw.hpp"
#include "tui/draw_help.hpp"
#include "tui/gestures.hpp"
#include "tui/layout.hpp"
#include "tui/menu.hpp"

namespace tictactoe::tui {
namespace {

constexpr std::chrono::milliseconds watchable_pace{700};
constexpr const char* coach_on = "Coach on.";

Gesture gesture_for(char character) {
    switch (character) {
        case 'h': return Key::Left;
        case 'j': return Key::Down;
        case 'k': return Key::Up;
        case 'l': return Key::Right;
        case ' ': return Key::Enter;
        default: return character;
    }
}

Message hint(const MatchState& state) {
    if (state.picks_are_secret()) return {"Press 1, 2 or 3. Nothing shows until both have picked."};
    if (state.toss) return {"Arrows choose, Enter picks."};
    return {state.over() ? "R plays again." : "Arrows move, Enter places."};
}

Message message_for(const Outcome& outcome, const MatchState& state) {
    if (outcome.refused()) return {outcome.sentence, styles::strong};
    if (outcome.kind == Outcome::Kind::Moved)
        return state.over() ? hint(state) : Message{outcome.sentence};
    return {outcome.sentence, outcome.player ? styles::of(*outcome.player) : styles::plain};
}

bool is_own_turn(const net::Link& link, const MatchState& state) {
    return link.connected() && !state.over() && state.game.turn() == link.player;
}

/// What the player at this terminal can do next, to follow other news.
std::string prompt(const net::Link& link, const MatchState& state) {
    if (!link.connected() && !link.invitations.empty())
        return " To come back: " + link.invitations.front();
    if (link.must_answer())
        return " " + key_name(control_for(link.proposal->action).key) + " agrees, Esc declines.";
    if (link.proposal) return " Esc withdraws.";
    return is_own_turn(link, state) ? " Your turn." : "";
}

/// The computer's first move or pick follows other news at once, and must not wipe it out.
bool opens_at_once(const Outcome& outcome, const MatchState& state) {
    if (outcome.kind == Outcome::Kind::Tossed)
        return state.toss->hidden && !state.setup.seats.x.human();
    return outcome.kind == Outcome::Kind::Moved && state.game.moves().size() == 1 &&
           !state.setup.seats[*outcome.player].human();
}

bool closes(Gesture gesture, Action opened_by) {
    return is(gesture, Key::Escape) || is(gesture, Key::Enter) || is(gesture, opened_by);
}

}  // namespace

Screen::Screen(Session& session, Preferences preferences)
    : session_(session),
      view_{.preferences = preferences,
            .cursor = centre(session.state().rules()),
            .message = hint(session.state()),
            .link = session.link()} {
    const auto listener = [this](const Event& event) {
        view_.link = session_.link();
        std::visit([this](const auto& news) { hear(news); }, event);
    };
    session.start(listener, watchable_pace);
}

void Screen::handle(Input input, Size window) {
    const std::optional<Gesture> gesture = interpret(input, window);
    if (!gesture || quitting_) return;
    quitting_ = is(*gesture, Action::Quit);
    if (quitting_ || view_.waiting() || !fits(session_.state().rules(), window)) return;
    const auto page = view_.page;  // A copy, because the gesture may turn the page.
    std::visit([&](const auto& shown) { on(shown, *gesture, window); }, page);
}

Frame Screen::frame(Size window) const {
    View view = view_;
    view.thinking = session_.thinking();
    return draw(session_.state(), view, window);
}

std::optional<Gesture> Screen::interpret(Input input, Size window) const {
    if (const auto* click = std::get_if<Point>(&input)) return frame(window).gesture_at(*click);
    if (const auto* character = std::get_if<char>(&input)) return gesture_for(*character);
    return std::get<Key>(input);
}

void Screen::on(GamePage /*page*/, Gesture gesture, Size /*window*/) {
    const auto* const character = std::get_if<char>(&gesture);
    if (const auto action = character ? action_for_key(*character) : std::nullopt)
        act(*action);
    else if (is(gesture, Key::Escape) && view_.link && view_.link->proposal)
        session_.submit(Action::Decline);
    else if (is(gesture, Key::Escape))
        view_.message = {};  // In a small window it may be covering the buttons.
    else if (session_.state().toss)
        on_toss(gesture);
    else
        on_board(gesture);
}

void Screen::on(HelpPage page, Gesture gesture, Size window) {
    const int overflow = help_overflow({session_.state().rules(), view_.link.has_value()}, window);
    view_.page = HelpPage{std::clamp(std::min(page.scroll, overflow) + down(gesture), 0, overflow)};
    if (closes(gesture, Action::Help)) view_.page = GamePage{};
}

void Screen::on(const MenuPage& page, Gesture gesture, Size window) {
    if (!closes(gesture, Action::Menu)) {
        view_.page = adjusted(page, gesture, session_.state().setup, window);
        return;
    }
    view_.page = GamePage{};
    const Setup chosen = chosen_setup(page, session_.state().setup, window);
    if (chosen != session_.state().setup) session_.submit(chosen);
}

void Screen::on(ReviewPage page, Gesture gesture, Size /*window*/) {
    const std::vector<Square>& moves = session_.state().game.moves();
    const auto& mistakes = page.review.mistakes;
    if (is(gesture, Key::Enter) && !view_.link) {
        const Rewind rewind = retry_from(session_.state(), page.index);
        const ReviewAdvice::Note* const note = page.note();
        if (rewind.move_count == page.index) view_.cursor = note ? note->better : moves[page.index];
        view_.page = GamePage{};
        session_.submit(rewind);
    } else if (closes(gesture, Action::Review) &&
               (mistakes.empty() || !is(gesture, Action::Review))) {
        view_.page = GamePage{};
    } else if (is(gesture, Action::Review)) {
        const auto next =
            std::ranges::upper_bound(mistakes, page.index, {}, &ReviewAdvice::Note::index);
        page.index = next == mistakes.end() ? mistakes.front().index : next->index;
        view_.page = page;
    } else if (is(gesture, Action::Reset) || is(gesture, Action::NewMatch)) {
        on(GamePage{}, gesture, {});
    } else {
        page.index = stepped(page.index, across(gesture) + down(gesture), moves.size());
        view_.page = page;
    }
}

void Screen::on_board(Gesture gesture) {
    const Rules& rules = session_.state().rules();
    const Square next{view_.cursor.col + across(gesture), view_.cursor.row + down(gesture)};
    if (const auto* const square = std::get_if<Square>(&gesture))
        place(*square);
    else if (is(gesture, Key::Enter))
        place(view_.cursor);
    else if (digit(gesture) && has_digits(rules))
        place(square_for_digit(*digit(gesture), view_.preferences.digits));
    else if (rules.contains(next))
        view_.cursor = next;
}

void Screen::on_toss(Gesture gesture) {
    if (const auto number = digit(gesture); number && *number <= 3) {
        session_.submit(hands.at(static_cast<std::size_t>(*number - 1)));
    } else if (session_.state().picks_are_secret()) {
        if (is(gesture, Key::Enter)) view_.message = {hint(session_.state()).text, styles::strong};
    } else if (is(gesture, Key::Enter)) {
        session_.submit(view_.hand);
    } else {
        view_.hand = hands.at(stepped(static_cast<std::size_t>(view_.hand),
                                      across(gesture) + down(gesture), hands.size()));
    }
}

void Screen::act(Action action) {
    const bool offered = is_offered(action, view_.link.has_value());
    if (action == Action::Help) {
        view_.page = HelpPage{};
    } else if (action == Action::Menu && offered) {
        view_.page = MenuPage{session_.state().setup, 1};  // On O, the seat most often changed.
    } else if (action == Action::Coach && offered) {
        view_.coach = {};
        view_.message = {session_.coaching() ? "Coach off." : coach_on, styles::plain};
        session_.set_coaching(!session_.coaching());
    } else {
        session_.submit(action);
    }
}

void Screen::place(Square square) {
    view_.cursor = square;
    session_.submit(square);
}

void Screen::hear(const Outcome& outcome) {
    const MatchState& state = session_.state();
    if (!opens_at_once(outcome, state)) view_.message = message_for(outcome, state);
    if (outcome.refused()) return;
    follow_change(outcome.kind == Outcome::Kind::FreshBoard);
    if (!view_.link) return;
    view_.message.text += prompt(*view_.link, state);
    const bool proposed = outcome.kind == Outcome::Kind::Proposed;
    bell_ = bell_ || (proposed ? view_.link->must_answer() : is_own_turn(*view_.link, state));
}

void Screen::hear(const net::Link& link) {
    const MatchState& state = session_.state();
    view_.message = {strings::capitalised(link.news) + prompt(link, state),
                     link.connected() ? styles::plain : styles::strong};
    if (link.connected()) follow_change(!std::exchange(met_, true));
    bell_ = bell_ || is_own_turn(link, state);
}

void Screen::follow_change(bool fresh_board) {
    const Rules& rules = session_.state().rules();
    if (fresh_board || !rules.contains(view_.cursor)) view_.cursor = centre(rules);
    if (std::holds_alternative<ReviewPage>(view_.page)) view_.page = GamePage{};
    view_.coach = {};
}

void Screen::hear(const TipAdvice& tip) {
    view_.cursor = tip.square;
    view_.message = {tip.sentence, styles::plain};
}

void Screen::hear(const CoachAdvice& coach) {
    view_.coach = coach;
    // Only in answer to C: later it would wipe out a tip, or the news of a move.
    if (coach.labels.empty() && view_.message.text == coach_on) view_.message = {nothing_proven};
}

void Screen::hear(const ReviewAdvice& review) {
    if (!std::holds_alternative<GamePage>(view_.page)) return;  // The player has moved on.
    const std::size_t last = session_.state().game.moves().size() - 1;
    view_.page = ReviewPage{review, review.mistakes.empty() ? last : review.mistakes.front().index};
}

}  // namespace tictactoe::tui
