#pragma once

#include "ai/classic/prover.hpp"
#include "ai/classic/search.hpp"
#include "ai/rating.hpp"

namespace tictactoe::ai::classic {

/// Proves what it can of a position, and guesses the rest. What it learns of one position serves
/// for the next on the same board.
class Solver {
public:
    explicit Solver(const Rules& rules) : position_(Board(rules), Player::X), prover_(position_) {}
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    const Rules& rules() const { return position_.rules(); }
    /// The calls below are about this position, whose game is not over.
    void set_position(const Board& board, Player turn);

    /// The position's value and a move that keeps it, if the budget is enough to prove them.
    std::optional<Rating> prove(Budget& budget);
    /// The best move that can be found. Its value, if it is proven, is the position's.
    Rating best_move(Budget& budget, Random random);
    /// Every legal move, best first. The unproven ones come between the wins and the draws.
    std::vector<Rating> rate_moves(Budget& budget);

private:
    /// One round of questions, each with about this much work.
    std::optional<Rating> prove_within(std::int64_t slice, Budget& budget);
    std::optional<Value> value_of(Cell move, std::int64_t slice, Budget& budget);
    Rating lost() const;
    Guess guess_within(std::int64_t work, const CellList& moves, Budget& budget);
    /// Nothing if every move seems to lose.
    std::optional<Cell> unrefuted_guess(CellList moves, Budget& budget);

    Position position_;
    Prover prover_;
    SearchTable guesses_{std::size_t{16} << 20U};
};

}  // namespace tictactoe::ai::classic
