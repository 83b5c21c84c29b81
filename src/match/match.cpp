#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "match/notation.hpp"
#include "match/phrases.hpp"

namespace tictactoe {

using enum Outcome::Kind;

Outcome Match::apply(const Command& command) {
    return std::visit([this](const auto& alternative) { return perform(alternative); }, command);
}

Outcome Match::perform(Square square) {
    const Player player = state_.game.turn();
    const MoveResult result = state_.game.play(square);
    if (result != MoveResult::Ok) return {Refused, refusal(result, square, state_.rules())};
    undone_.clear();
    return {Moved, who(state_.setup, player) + " plays " + to_string(square) + "."};
}

Outcome Match::perform(Action action) {
    switch (action) {
        case Action::Reset: replace(next_game(state_)); return {FreshBoard, "New game."};
        case Action::NewMatch:
            replace(new_match(state_.setup));
            return {FreshBoard, "New match. U brings back the board and the score."};
        case Action::Undo: return undo();
        case Action::Redo: return redo();
        default: return {Refused, "That is not part of a match."};
    }
}

Outcome Match::undo() {
    if (const std::size_t count = state_.game.moves().size(); count > 0)
        return take_back_to(count - 1);
    if (past_.empty()) return {Refused, "There is nothing to undo."};
    undone_.emplace_back(std::exchange(state_, std::move(past_.back())));
    past_.pop_back();
    return {Changed, "The last board is back, with its score."};
}

Outcome Match::redo() {
    if (undone_.empty()) return {Refused, "There is nothing to redo."};
    if (auto* const cleared = std::get_if<MatchState>(&undone_.back())) {
        past_.push_back(std::exchange(state_, std::move(*cleared)));
        undone_.pop_back();
        return {FreshBoard, "The board is cleared again."};
    }
    const Square square = std::get<Square>(undone_.back());
    static_cast<void>(state_.game.play(square));  // It was legal the first time.
    undone_.pop_back();
    return {Changed, "Put back " + to_string(square) + "."};
}

Outcome Match::take_back_to(std::size_t move_count) {
    std::vector<Square> taken;
    while (state_.game.moves().size() > move_count) {
        taken.push_back(state_.game.moves().back());
        undone_.emplace_back(taken.back());
        state_.game.undo();
    }
    std::ranges::reverse(taken);
    return {Changed, "Took back " + to_string(taken) + "."};
}

void Match::replace(MatchState next) {
    if (next == state_) return;  // Pressing R twice must not cost two undos.
    if (past_.size() == remembered_games) past_.pop_front();
    past_.push_back(std::exchange(state_, std::move(next)));
    undone_.clear();
}

}  // namespace tictactoe
