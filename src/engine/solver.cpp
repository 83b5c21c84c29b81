#include "engine/solver.hpp"

#include <algorithm>
#include <tuple>

#include "engine/full_search.hpp"
#include "engine/lookahead.hpp"
#include "engine/moves.hpp"

namespace tictactoe::engine {
namespace {

/// Nobody knows which question about a position is the easy one, so all are asked in rounds, each
/// with more work than the last. The prover's tables carry over what earlier rounds finished.
class Solver {
public:
    Solver(const Board& board, Player turn, Budget& budget)
        : position_(board, turn), budget_(budget), prover_(position_, budget) {}

    std::optional<Rating> prove(std::int64_t share) {
        const auto rounds = [&] {
            std::optional<Rating> proof;
            for (std::int64_t slice = first_slice; !proof && budget_.left() > 0;
                 slice = next(slice))
                proof = round(slice);
            return proof;
        };
        return budget_.attempt(share, rounds).value_or(std::nullopt);
    }

    std::vector<Rating> rate_moves() {
        std::vector<Rating> ratings;
        for (const Cell move : by_weight(position_, position_.empty_cells()))
            ratings.push_back({position_.square(move)});
        const auto unproven = [](const Rating& rating) { return !rating.value; };
        for (std::int64_t slice = first_slice;
             std::ranges::any_of(ratings, unproven) && budget_.left() > 0; slice = next(slice))
            for (Rating& rating : ratings)
                if (!rating.value) rating.value = value_of(position_.cell(rating.move), slice);
        std::ranges::sort(ratings, {}, [&](const Rating& rating) {
            const int rank = rating.value ? 2 * static_cast<int>(*rating.value) : 1;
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

        const auto guess_within = [&] { return best_guess(position_, prover_, budget_, random); };
        const Cell guess =
            budget_.attempt(proof ? for_guessing / 4 : for_guessing, guess_within).value();
        if (!proof || proof->value == Value::Loss)
            return {position_.square(guess), proof ? proof->value : std::nullopt};
        // Any drawing move would do, but the one that looks best sets the opponent more problems.
        if (value_of(guess, for_guessing / 8) == Value::Draw)
            return {position_.square(guess), Value::Draw};
        return *proof;
    }

private:
    static constexpr std::int64_t first_slice = 4'000;

    static std::int64_t next(std::int64_t slice) {
        return std::min(3 * slice, 100 * Budget::second);
    }

    std::optional<Value> value_of(Cell move, std::int64_t slice) {
        if (position_.count(position_.turn(), 1, move) > 0) return Value::Win;
        if (position_.empty_count() == 1) return Value::Draw;
        const Trial trial(position_, move);
        const std::optional<Rating> reply = round(slice);
        return reply ? std::optional(-*reply->value) : std::nullopt;
    }

    std::optional<Rating> round(std::int64_t slice) {
        if (auto found = budget_.attempt(slice, [&] { return combination(); }); found && *found)
            return *found;
        const auto win =
            budget_.attempt(slice, [&] { return prover_.winning_move(Prover::exact); });
        if (win && *win) return Rating{position_.square(**win), Value::Win};
        // Until a win is ruled out, a move that holds settles nothing and only a loss would.
        const auto hold = budget_.attempt(win ? slice : slice / 4,
                                          [&] { return prover_.holding_move(Prover::exact); });
        if (hold && !*hold) return lost();
        if (win && hold) return Rating{position_.square(**hold), Value::Draw};
        return std::nullopt;
    }

    /// A win or a loss by threats alone, the shortest first.
    std::optional<Rating> combination() {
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

}  // namespace tictactoe::engine
