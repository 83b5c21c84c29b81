#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "match/notation.hpp"
#include "match/phrases.hpp"

namespace tictactoe {

using enum Outcome::Kind;

namespace {

std::string list_of(const std::vector<Square>& squares) {
    return squares.size() > 4 ? std::to_string(squares.size()) + " moves" : to_string(squares);
}

/// The match as it was before the computer opened, if that is all that has happened.
MatchState before_computer_opened(MatchState state) {
    const PerPlayer<Seat>& seats = state.setup.seats;
    if (state.toss && !seats.x.human()) state.toss->hidden.reset();
    if (state.game.moves().size() == 1 && !seats[state.game.opener()].human()) state.game.reset();
    return state;
}

}  // namespace

Outcome Match::apply(const Command& command) {
    return std::visit([this](const auto& alternative) { return perform(alternative); }, command);
}

Outcome Match::perform(Square square) {
    if (state_.toss) return {Refused, toss_comes_first};
    const Player player = state_.game.turn();
    const MoveResult result = state_.game.play(square);
    if (result != MoveResult::Ok) return {Refused, refusal(result, square, state_.rules())};
    undone_.clear();
    return {Moved, who(state_.setup, player) + " plays " + to_string(square) + ".", player};
}

Outcome Match::perform(Hand hand) {
    if (!state_.toss) return {Refused, "There is no toss now."};
    undone_.clear();
    const auto picks = state_.toss->pick(hand);
    if (!picks) return {Tossed, who(state_.setup, Player::X) + " has picked."};

    const std::string result = round_result(state_.setup, *picks);
    const auto opener = state_.toss->winner();
    if (!opener) return {Tossed, result, round_winner(*picks)};
    state_.toss.reset();
    state_.game = Game(state_.rules(), *opener);
    return {FreshBoard, result + "\n" + who(state_.setup, *opener) + " opens.", opener};
}

Outcome Match::perform(Action action) {
    switch (action) {
        case Action::Reset:
            replace(next_game(state_));
            return {FreshBoard, state_.toss ? "The toss starts again." : "New game."};
        case Action::NewMatch: return perform(state_.setup);
        case Action::Undo: return undo();
        case Action::Redo: return redo();
        case Action::Decline: return {Refused, nothing_to_decline};
        default: return {Refused, "That is not part of a match."};
    }
}

Outcome Match::perform(Rewind rewind) {
    std::vector<Square> taken;
    while (state_.game.moves().size() > rewind.move_count) {
        taken.push_back(state_.game.moves().back());
        undone_.emplace_back(taken.back());
        state_.game.undo();
    }
    if (taken.empty()) return {Refused, "There is nothing to undo."};
    std::ranges::reverse(taken);
    return {Changed, "Took back " + list_of(taken) + "."};
}

Outcome Match::perform(const Setup& setup) {
    replace(new_match(setup));
    return {FreshBoard, "New match. U brings back the board and the score."};
}

// Undo reverses the last thing that a person did, and the computer's replies go with it.
Outcome Match::undo() {
    if (state_.picks_are_secret() && state_.toss->hidden) {
        state_.toss->hidden.reset();
        return {Tossed, "Took back the pick."};
    }
    for (std::size_t index = state_.game.moves().size(); index-- > 0;)
        if (state_.setup.seats[mover(state_.game, index)].human()) return perform(Rewind{index});
    if (past_.empty()) return {Refused, "There is nothing to undo."};
    undone_.emplace_back(std::exchange(state_, std::move(past_.back())));
    past_.pop_back();
    return {Changed, state_.toss ? "The toss is back." : "The last board is back, with its score."};
}

Outcome Match::redo() {
    if (undone_.empty()) return {Refused, "There is nothing to redo."};
    if (auto* const cleared = std::get_if<MatchState>(&undone_.back())) {
        past_.push_back(std::exchange(state_, std::move(*cleared)));
        undone_.pop_back();
        return {FreshBoard, "The board is cleared again."};
    }
    std::vector<Square> put;
    do {
        put.push_back(std::get<Square>(undone_.back()));
        undone_.pop_back();
        static_cast<void>(state_.game.play(put.back()));  // It was legal the first time.
    } while (state_.computer_to_act() && !undone_.empty() &&
             std::holds_alternative<Square>(undone_.back()));
    return {Changed, "Put back " + list_of(put) + "."};
}

void Match::replace(MatchState next) {
    if (next == before_computer_opened(state_)) {  // Pressing R twice must not cost two undos.
        state_ = std::move(next);

        return;
    }
    if (past_.size() == remembered_) past_.pop_front();
    past_.push_back(std::exchange(state_, std::move(next)));
    undone_.clear();
}

}  // namespace tictactoe
