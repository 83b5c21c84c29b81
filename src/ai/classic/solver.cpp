#include "ai/classic/solver.hpp"

#include <algorithm>
#include <cassert>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

using Scope = Prover::Scope;

constexpr std::int64_t first_slice = 2'000;

std::int64_t next_slice(std::int64_t slice) {
    return std::min(2 * slice, 100 * Budget::second);
}

/// That the player to move can win, or can hold, and what became of it.
struct Claim {
    enum Status : std::uint8_t { Proven, Refuted, OutOfBudget };

    Status status;
    Cell move = 0;  ///< That proves it.
};

template <class FindMove>
Claim test_claim(std::int64_t slice, Budget& budget, FindMove find_move) {
    Claim claim{Claim::OutOfBudget};
    budget.attempt(slice, [&] {
        const std::optional<Cell> move = find_move();
        claim = move ? Claim{Claim::Proven, *move} : Claim{Claim::Refuted};
    });
    return claim;
}

/// The moves to guess among, the likeliest first and equals in a random order.
CellList candidates(const Position& position, Random random) {
    if (position.empty_cells().size() == position.size())
        return cells_near_marks(position, 0).list();
    Cells cells = sensible_moves(position);
    if (cells.empty()) return {last_stand(position)};
    if (!forced_moves(position)) {
        if (position.neighbourhood().meets(cells)) cells &= position.neighbourhood();
        // A very long line is so easy to block that the search would never care to begin one.
        if (position.rules().win_length() > 6) cells = heaviest(position, cells);
    }
    CellList moves = cells.list();
    const std::uint64_t salt = random.next();
    std::ranges::stable_sort(moves, {}, [&](Cell move) {
        return std::pair(position.move_priority(move), Random(salt + move).next());
    });
    std::ranges::reverse(moves);
    return moves;
}

}  // namespace

void Solver::set_position(const Board& board, Player turn) {
    assert(board.rules() == rules());
    position_ = Position(board, turn);
}

std::optional<Rating> Solver::prove(Budget& budget) {
    // Nobody knows which question about a position is the easy one, so all are asked in rounds,
    // each with more work than the last. The prover goes on from where each round left off.
    std::optional<Rating> proof;
    for (auto slice = first_slice; !proof && budget.left() > 0; slice = next_slice(slice))
        proof = prove_within(slice, budget);
    return proof;
}

Rating Solver::best_move(Budget& budget, Random random) {
    const std::int64_t work = std::min(budget.left(), Budget::second);
    const CellList moves = candidates(position_, random);
    // A proof is seldom to be had on an open board, and is not needed where there is no choice.
    const bool obvious = moves.size() == 1;
    const std::int64_t share_for_proof = position_.empty_count() <= 64 ? work / 3 : work / 20;
    const std::int64_t for_proof = obvious ? work / 50 : share_for_proof;
    const std::int64_t for_guess = obvious ? work / 50 : work - for_proof;
    std::optional<Rating> proof;
    budget.attempt(budget.left() - work + for_proof, [&] { proof = prove(budget); });

    if (!proof) {
        std::optional<Cell> guess;
        budget.attempt(for_guess, [&] { guess = unrefuted_guess(moves, budget); });
        if (guess) return {position_.square(*guess)};
    }
    if (!proof || proof->value == Value::Loss) {
        if (proof && forced_moves(position_)) return lost();
        // A far-off move may put the end off longest, but only a likely one invites a mistake.
        const CellList likely(moves.begin(),
                              moves.begin() + std::min<std::ptrdiff_t>(3, std::ssize(moves)));
        return {.move = position_.square(guess_within(work / 50, likely, budget).move),
                .value = proof ? proof->value : std::nullopt,
                .looks_lost = true};
    }
    // The proof's move keeps the value, but the search's wins sooner, or sets more problems.
    const Cell guess = guess_within(work / 20, moves, budget).move;
    const bool as_good = value_of(guess, work / 50, budget) == proof->value;
    return as_good ? Rating{position_.square(guess), proof->value} : *proof;
}

std::vector<Rating> Solver::rate_moves(Budget& budget) {
    std::vector<Rating> ratings;
    for (const Cell move : by_priority(position_, position_.empty_cells()))
        ratings.push_back({position_.square(move)});
    const auto unproven = [](const Rating& rating) { return !rating.value; };
    for (auto slice = first_slice; std::ranges::any_of(ratings, unproven) && budget.left() > 0;
         slice = next_slice(slice))
        for (Rating& rating : ratings)
            if (!rating.value) rating.value = value_of(position_.cell(rating.move), slice, budget);
    const Cells near = cells_near_marks(position_, 1);
    std::ranges::stable_sort(ratings, {}, [&](const Rating& rating) {
        return std::pair(-rank_of(rating), !near.has(position_.cell(rating.move)));
    });
    return ratings;
}

std::optional<Rating> Solver::prove_within(std::int64_t slice, Budget& budget) {
    const auto can_win = [&](Scope scope, std::int64_t work) {
        return test_claim(work, budget, [&] { return prover_.winning_move(scope, budget); });
    };
    const auto can_hold = [&](Scope scope, std::int64_t work) {
        return test_claim(work, budget, [&] { return prover_.holding_move(scope, budget); });
    };
    const auto won = [&](Claim win) { return Rating{position_.square(win.move), Value::Win}; };

    const bool cramped = prover_.is_cramped();
    for (const Scope scope : {Scope::Threats, Scope::QuietStart}) {
        const std::int64_t work = cramped && scope == Scope::QuietStart ? slice / 32 : slice;
        if (const Claim win = can_win(scope, work); win.status == Claim::Proven) return won(win);
        if (can_hold(scope, work / 4).status == Claim::Refuted) return lost();
    }
    const std::int64_t work = cramped ? slice : slice / 4;
    const Claim win = can_win(Scope::Everything, work);
    if (win.status == Claim::Proven) return won(win);
    // Until a win is ruled out, a move that holds settles nothing and only a loss would.
    const Claim hold = can_hold(Scope::Everything, win.status == Claim::Refuted ? work : work / 32);
    if (hold.status == Claim::Refuted) return lost();
    if (win.status == Claim::Refuted && hold.status == Claim::Proven)
        return Rating{position_.square(hold.move), Value::Draw};
    return std::nullopt;
}

std::optional<Value> Solver::value_of(Cell move, std::int64_t slice, Budget& budget) {
    if (position_.wins(move)) return Value::Win;
    if (position_.empty_count() == 1) return Value::Draw;
    const TrialMove trial(position_, move);
    const std::optional<Rating> reply = prove_within(slice, budget);
    return reply ? std::optional(-*reply->value) : std::nullopt;
}

Rating Solver::lost() const {
    return {
        .move = position_.square(last_stand(position_)), .value = Value::Loss, .looks_lost = true};
}

Guess Solver::guess_within(std::int64_t work, const CellList& moves, Budget& budget) {
    Guess guess{moves.front()};
    if (moves.size() > 1)
        budget.attempt(work, [&] { guess = best_guess(position_, moves, guesses_, budget); });
    return guess;
}

std::optional<Cell> Solver::unrefuted_guess(CellList moves, Budget& budget) {
    Guess guess = guess_within(budget.left() / 8 * 7, moves, budget);
    while (!guess.looks_lost()) {
        // The prover sees a run of threats much farther than the search, and has the last word.
        const auto refutation = [&] {
            const TrialMove trial(position_, guess.move);
            return prover_.winning_move(Scope::Threats, budget);
        };
        if (test_claim(budget.left() / 2, budget, refutation).status != Claim::Proven)
            return guess.move;
        std::erase(moves, guess.move);
        if (moves.empty()) break;
        guess = guess_within(budget.left() / 3, moves, budget);
    }
    return std::nullopt;
}

}  // namespace tictactoe::ai::classic
