#include <cassert>

#include "games/rulebook.hpp"

namespace tictactoe {
namespace {

/// The first with a run of marks wins, and a full board is a draw.
class ClassicRulebook final : public Rulebook {
    Legality legality(const AnyGame& game, Square square) const override {
        return game.board().at(square) ? Legality::Taken : Legality::Legal;
    }

    Board board_after(const AnyGame& game, Square move) const override {
        Board board = game.board();
        [[maybe_unused]] const MoveResult placed = board.place(move, game.turn());
        assert(placed == MoveResult::Ok);
        return board;
    }

    GameState result(const AnyGame& game) const override {
        if (const auto winner = game.board().winner())
            return winner == Player::X ? GameState::XWon : GameState::OWon;
        return game.board().full() ? GameState::Draw : GameState::Playing;
    }
};

}  // namespace

const Rulebook& classic_rulebook() {
    static const ClassicRulebook rulebook;
    return rulebook;
}

}  // namespace tictactoe
