#include "rules/rulebook.hpp"

namespace tictactoe {
namespace {

/// The first with a run of marks wins, and a full board is a draw.
class ClassicRulebook final : public Rulebook {
    Legality legality(const AnyGame& game, Square square) const override {
        return game.board().at(square) ? Legality::Taken : Legality::Legal;
    }

    Board board_after(const AnyGame& game, Square move) const override {
        return with_mark(game.board(), move, game.turn());
    }

    GameState result(const AnyGame& game) const override {
        if (const auto winner = game.board().winner()) return won_by(*winner);
        return game.board().full() ? GameState::Draw : GameState::Playing;
    }
};

}  // namespace

const Rulebook& classic_rulebook() {
    static const ClassicRulebook rulebook;
    return rulebook;
}

}  // namespace tictactoe
