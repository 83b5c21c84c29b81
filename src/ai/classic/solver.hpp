#pragma once

#include "ai/classic/prover.hpp"
#include "ai/classic/search.hpp"
#include "ai/rating.hpp"

namespace tictactoe::ai::classic {

/// The Solver combines the Prover with the alpha-beta search: it proves a position's value if it
/// can, and otherwise returns the best move by heuristic. Its tables are reused for later positions
/// with the same rules.
class Solver {
public:
    explicit Solver(const Rules& rules, const PatternTable& table = fitted_pattern_table())
        : position_(Board(rules), Player::X, table), prover_(position_) {}
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    const Rules& rules() const { return position_.rules(); }
    /// Sets the position that the other methods work on. Its game must not be over.
    void set_position(const Board& board, Player turn);

    /// Returns the position's value and a move that achieves it, or nothing if the budget runs out
    /// first.
    std::optional<Rating> prove(Budget& budget);
    /// Returns the best move found within the budget. If the rating has a value, that is also the
    /// proven value of the position.
    Rating best_move(Budget& budget, Random random);
    /// Rates every legal move, and returns the best first. Unproven moves come between the wins and
    /// the draws.
    std::vector<Rating> rate_moves(Budget& budget);
    /// Returns the best move that a search finds, with the score that the mover can expect.
    Estimate estimate(Budget& budget);
    /// Returns an estimate for every legal move, best first.
    std::vector<Estimate> estimate_moves(Budget& budget);

private:
    Estimate estimate_within(std::int64_t work, Budget& budget);
    int expected_score_after(Cell move, std::int64_t work, Budget& budget);
    /// Returns a proof of the position's value, if a part of this much work finds one.
    std::optional<Rating> quick_proof(std::int64_t work, Budget& budget);
    /// Runs the prover once in each scope, with at most `slice` units of work for each run.
    std::optional<Rating> prove_within(std::int64_t slice, Budget& budget);
    std::optional<Value> value_of(Cell move, std::int64_t slice, Budget& budget);
    Rating loss_rating() const;
    SearchResult search_within(std::int64_t work, const CellList& moves, Budget& budget);
    /// Returns the search's best move that the prover cannot refute, or nothing if every move seems
    /// to lose.
    std::optional<Cell> best_unrefuted_move(CellList moves, Budget& budget);

    Position position_;
    Prover prover_;
    SearchTable search_table_{std::size_t{16} << 20U};
};

}  // namespace tictactoe::ai::classic
