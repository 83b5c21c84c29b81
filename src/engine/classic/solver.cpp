#include "engine/classic/solver.hpp"

#include <algorithm>
#include <tuple>

#include "engine/classic/full_search.hpp"
#include "engine/classic/lookahead.hpp"
#include "engine/classic/moves.hpp"

namespace tictactoe::engine::classic {
namespace {

/// That the player to move can win, or can hold, and what became of it.
struct Claim {
    enum Status : std::uint8_t { Proven, Refuted, OutOfBudget };

    Status status;
    Cell move = 0;  ///< That proves it.
};

/// Nobody knows which question about a position is the easy one, so all are asked in rounds, each
/// with more work than the last. The prover's tables carry over what earlier rounds finished.
class Solver {
public:
    Solver(const Board& board, Player turn, Budget& budget)
        : position_(board, turn), budget_(budget), prover_(position_, budget) {}

    std::optional<Rating> prove(std::int64_t share) {
        std::optional<Rating> proof;
        budget_.attempt(share, [&] {
            for (auto slice = first_slice; !proof && budget_.left() > 0; slice = next_slice(slice))
                proof = prove_within(slice);
        });
        return proof;
    }

    std::vector<Rating> rate_moves() {
        std::vector<Rating> ratings;
        for (const Cell move : by_weight(position_, position_.empty_cells()))
            ratings.push_back({position_.square(move)});
        const auto unproven = [](const Rating& rating) { return !rating.value; };
        for (std::int64_t slice = first_slice;
             std::ranges::any_of(ratings, unproven) && budget_.left() > 0;
             slice = next_slice(slice))
            for (Rating& rating : ratings)
                if (!rating.value) rating.value = value_of(position_.cell(rating.move), slice);
        std::ranges::sort(ratings, {}, [&](const Rating& rating) {
            const double rank = rating.value ? static_cast<int>(*rating.value) : unproven_rank;
            const Cell cell = position_.cell(rating.move);
            return std::tuple(-rank, -position_.weight(cell), cell);
        });
        return ratings;
    }

    Rating best_move(Random random) {
        // In the middle of a large board a guess is nearly always needed, so it gets the most.
        const std::int64_t for_guessing = std::min(budget_.left() / 4 * 3, Budget::second);
        const std::optional<Rating> proof = prove(budget_.left() - for_guessing);
        if (proof && proof->value == Value::Win) return *proof;

        Cell guess = 0;  // Always set: best_guess() spends only in attempts of its own.
        budget_.attempt(proof ? for_guessing / 4 : for_guessing,
                        [&] { guess = best_guess(position_, prover_, budget_, random); });
        if (!proof || proof->value == Value::Loss)
            return {position_.square(guess), proof ? proof->value : std::nullopt};
        // Any drawing move would do, but the one that looks best sets the opponent more problems.
        if (value_of(guess, for_guessing / 8) == Value::Draw)
            return {position_.square(guess), Value::Draw};
        return *proof;
    }

private:
    static constexpr std::int64_t first_slice = 4'000;
    static constexpr double unproven_rank = 0.5;  ///< Between Value::Draw and Value::Win.

    static std::int64_t next_slice(std::int64_t slice) {
        return std::min(3 * slice, 100 * Budget::second);
    }

    std::optional<Value> value_of(Cell move, std::int64_t slice) {
        if (position_.wins(move)) return Value::Win;
        if (position_.empty_count() == 1) return Value::Draw;
        const TrialMove trial(position_, move);
        const std::optional<Rating> reply = prove_within(slice);
        return reply ? std::optional(-*reply->value) : std::nullopt;
    }

    std::optional<Rating> prove_within(std::int64_t slice) {
        std::optional<Rating> by_threats;
        budget_.attempt(slice, [&] { by_threats = find_combination(); });
        if (by_threats) return by_threats;
        const Claim win = test_claim(slice, [&] { return prover_.winning_move(Prover::exact); });
        if (win.status == Claim::Proven) return Rating{position_.square(win.move), Value::Win};
        // Until a win is ruled out, a move that holds settles nothing and only a loss would.
        const Claim hold = test_claim(win.status == Claim::Refuted ? slice : slice / 4,
                                      [&] { return prover_.holding_move(Prover::exact); });
        if (hold.status == Claim::Refuted) return lost();
        if (win.status == Claim::Refuted && hold.status == Claim::Proven)
            return Rating{position_.square(hold.move), Value::Draw};
        return std::nullopt;
    }

    template <class FindMove>
    Claim test_claim(std::int64_t slice, FindMove find_move) {
        Claim claim{Claim::OutOfBudget};
        budget_.attempt(slice, [&] {
            const std::optional<Cell> move = find_move();
            claim = move ? Claim{Claim::Proven, *move} : Claim{Claim::Refuted};
        });
        return claim;
    }

    /// A win or a loss by threats alone, the shortest first.
    std::optional<Rating> find_combination() {
        for (int reach = 1; reach <= Prover::longest_combination; ++reach) {
            if (const auto move = prover_.winning_move(reach))
                return Rating{position_.square(*move), Value::Win};
            if (!prover_.holding_move(reach / 2)) return lost();
        }
        return std::nullopt;
    }

    Rating lost() const {
        return {position_.square(by_weight(position_, position_.empty_cells(), 1).front()),
                Value::Loss};
    }

    Position position_;
    Budget& budget_;
    Prover prover_;
};

}  // namespace

std::optional<Rating> prove(const Board& board, Player turn, Budget& budget) {
    if (small_enough(board)) return rate_fully({board, turn}).front();
    return Solver(board, turn, budget).prove(budget.left());
}

Rating best_move(const Board& board, Player turn, Budget& budget, Random random) {
    if (small_enough(board)) return rate_fully({board, turn}).front();
    return Solver(board, turn, budget).best_move(random);
}

std::vector<Rating> rate_moves(const Board& board, Player turn, Budget& budget) {
    if (small_enough(board)) return rate_fully({board, turn});
    return Solver(board, turn, budget).rate_moves();
}

}  // namespace tictactoe::engine::classic
