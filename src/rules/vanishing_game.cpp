#include "rules/vanishing_game.hpp"

#include <algorithm>

#include "rules/rulebook.hpp"

namespace tictactoe {
namespace {

class VanishingRulebook final : public Rulebook {
    static constexpr std::size_t marks_on_board = 2 * vanishing::marks_kept;

    std::optional<Rules> fixed_rules() const override { return Rules{}; }

    std::optional<Square> next_to_vanish(const AnyGame& game, Player player) const override {
        const std::size_t next_move = game.moves().size() + (game.turn() == player ? 0 : 1);
        if (next_move < marks_on_board) return std::nullopt;
        return game.moves()[next_move - marks_on_board];
    }

    // The oldest mark is still on the board here, so it blocks its square for this move.
    Legality legality(const AnyGame& game, Square square) const override {
        return game.board().at(square) ? Legality::Taken : Legality::Legal;
    }

    Board board_after(const AnyGame& game, Square move) const override {
        const std::vector<Square>& moves = game.moves();
        Board board;
        for (std::size_t index = moves.size() - std::min(moves.size(), marks_on_board - 1);
             index < moves.size(); ++index)
            board = with_mark(std::move(board), moves[index], game.mover(index));
        return with_mark(std::move(board), move, game.turn());
    }

    GameState result(const AnyGame& game) const override {
        if (const auto winner = game.board().winner()) return won_by(*winner);
        return game.moves().size() == vanishing::move_limit ? GameState::Draw : GameState::Playing;
    }
};

}  // namespace

const Rulebook& vanishing_rulebook() {
    static const VanishingRulebook rulebook;
    return rulebook;
}

}  // namespace tictactoe
