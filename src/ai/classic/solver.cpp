#include "ai/classic/solver.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <functional>

#include "ai/classic/moves.hpp"
#include "ai/classic/win_lines.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Returns the part of a lead that is likely to last. The weights are fitted to five in a row on an
/// open board, and a draw is more likely if the leader has fewer lines left, or needs longer ones.
int lasting_lead(const Position& position, Player leader, int lead) {
    constexpr std::int64_t ample = std::int64_t{12} * line_potential;
    const auto room =
        std::min<std::int64_t>(potential(position, win_lines(position), leader), ample);
    const int extra_length = std::max(0, position.rules().win_length() - 5);
    return static_cast<int>(lead * room / ample * room / ample) >> (2 * extra_length);
}

/// Returns the score, in thousandths, that the player to move can expect after this search of the
/// position. It is 0 or 1000 only if the search found a forced result.
int expected_score(const Position& position, SearchResult result) {
    if (result.looks_won()) return full_score;
    if (result.looks_lost()) return 0;
    const Player leader = result.score > 0 ? position.turn() : opponent(position.turn());
    const int leaders_score = expected_score_on(
        position.table().weights.curve, lasting_lead(position, leader, std::abs(result.score)),
        Network::points_per_log_odds);
    return leader == position.turn() ? leaders_score : full_score - leaders_score;
}

using Scope = Prover::Scope;

constexpr std::int64_t first_slice = 2'000;
/// With more empty squares than this, the board counts as open, and a full proof seldom succeeds.
constexpr int most_empty_for_full_proof = 64;

std::int64_t next_slice(std::int64_t slice) {
    return std::min(2 * slice, 100 * Budget::second);
}

/// A Claim is the outcome of one attempt to prove that the player to move can win, or can avoid
/// losing.
struct Claim {
    enum Status : std::uint8_t { Proven, Refuted, OutOfBudget };

    Status status;
    Cell move = 0;  ///< If the claim is proven, this move proves it.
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

/// Rates the first moves away from the centre below those beside it. The search cannot see far
/// enough to notice that they leave less room.
void prefer_centre(const Position& position, std::vector<Estimate>& estimates) {
    const Cells centre = cells_near_marks(position, 1);
    int lowest = full_score;
    for (const auto& [move, score] : estimates)
        if (centre.has(position.cell(move))) lowest = std::min(lowest, score);
    for (auto& [move, score] : estimates)
        if (!centre.has(position.cell(move))) score = std::min(score, std::max(0, lowest - 1));
}

}  // namespace

void Solver::set_position(const Board& board, Player turn) {
    assert(board.rules() == rules());
    position_ = Position(board, turn, position_.table());
}

std::optional<Rating> Solver::prove(Budget& budget) {
    // It is not known in advance which scope will solve the position, so all are tried in rounds
    // that double in size. The prover resumes from where the previous round stopped.
    std::optional<Rating> proof;
    for (auto slice = first_slice; !proof && budget.left() > 0; slice = next_slice(slice))
        proof = prove_within(slice, budget);
    return proof;
}

Rating Solver::best_move(Budget& budget, Random random) {
    const std::int64_t work = std::min(budget.left(), Budget::second);
    const CellList moves = likely_moves(position_, random);
    // The prover gets less of the budget on an open board, where it seldom succeeds, and very
    // little if there is only one move to consider.
    const bool obvious = moves.size() == 1;
    const std::int64_t share_for_proof =
        position_.empty_count() <= most_empty_for_full_proof ? work / 3 : work / 20;
    const std::int64_t for_proof = obvious ? work / 50 : share_for_proof;
    const std::int64_t for_search = obvious ? work / 50 : work - for_proof;
    std::optional<Rating> proof;
    // The prover also gets all of the budget beyond one second.
    budget.attempt(budget.left() - work + for_proof, [&] { proof = prove(budget); });

    if (!proof) {
        std::optional<Cell> guess;
        budget.attempt(for_search, [&] { guess = best_unrefuted_move(moves, budget); });
        if (guess) return {position_.square(*guess)};
    }
    if (!proof || proof->value == Value::Loss) {
        if (proof && forced_moves(position_)) return loss_rating();
        // A distant move may delay the loss longest, but a natural move is more likely to provoke a
        // mistake.
        const CellList likely(moves.begin(),
                              moves.begin() + std::min<std::ptrdiff_t>(3, std::ssize(moves)));
        return {.move = position_.square(search_within(work / 50, likely, budget).move),
                .value = proof ? proof->value : std::nullopt,
                .looks_lost = true};
    }
    // The prover's move achieves the value, but the search's move usually wins sooner or sets more
    // traps. It is preferred if it is proven to have the same value.
    const Cell guess = search_within(work / 20, moves, budget).move;
    const bool as_good = value_of(guess, work / 50, budget) == proof->value;
    return as_good ? Rating{position_.square(guess), proof->value} : *proof;
}

std::vector<Rating> Solver::rate_moves(Budget& budget) {
    std::vector<Rating> ratings;
    for (const Cell move : sorted_by_priority(position_, position_.empty_cells()))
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

Estimate Solver::estimate(Budget& budget) {
    return estimate_within(std::min(budget.left(), Budget::second), budget);
}

std::vector<Estimate> Solver::estimate_moves(Budget& budget) {
    // Half of the work is shared among all the moves. The other half goes to the few that look
    // best.
    constexpr std::ptrdiff_t favourites = 6;
    const std::int64_t half = std::min(budget.left(), Budget::second) / 2;
    std::vector<Estimate> estimates;
    for (const Cell move : sorted_by_priority(position_, position_.empty_cells()))
        estimates.push_back({position_.square(move),
                             expected_score_after(move, half / position_.empty_count(), budget)});
    const auto sort = [&] {
        std::ranges::stable_sort(estimates, std::greater{}, &Estimate::expected_score);
    };
    sort();
    Cells searched_again;
    const auto is_shallow = [&](const Estimate& each) {
        return !searched_again.has(position_.cell(each.move));
    };
    for (auto left = std::min(favourites, std::ssize(estimates)); left > 0 && budget.left() > 0;
         --left) {
        Estimate& favourite = *std::ranges::find_if(estimates, is_shallow);
        const Cell move = position_.cell(favourite.move);
        favourite.expected_score = expected_score_after(move, half / favourites, budget);
        searched_again.insert(move);
    }
    if (position_.empty_cells().size() == position_.size()) prefer_centre(position_, estimates);
    sort();
    // A move that wins at once goes before the moves that win later.
    std::ranges::stable_partition(
        estimates, [&](const Estimate& each) { return position_.wins(position_.cell(each.move)); });
    return estimates;
}

Estimate Solver::estimate_within(std::int64_t work, Budget& budget) {
    // These cases need no search, so they are right even if no work is left.
    const std::optional<Cells> forced = forced_moves(position_);
    if (forced && forced->empty()) return {loss_rating().move, 0};
    const CellList moves = likely_moves(position_, Random(0));
    if (position_.tactic(position_.turn(), moves.front()) >= Tactic::Fork)
        return {position_.square(moves.front()), full_score};

    const std::int64_t reserved_for_caller = budget.left() - work;
    if (const auto proof = quick_proof(work, budget))
        return {proof->move, expected_score_of(*proof->value)};
    SearchResult guess;
    budget.attempt(std::min(work, budget.left() - reserved_for_caller),
                   [&] { guess = steady_search(position_, moves, search_table_, budget); });
    return {position_.square(guess.move), expected_score(position_, guess)};
}

int Solver::expected_score_after(Cell move, std::int64_t work, Budget& budget) {
    if (position_.wins(move)) return full_score;
    if (position_.empty_count() == 1) return expected_score_of(Value::Draw);
    const TrialMove trial(position_, move);
    return full_score - estimate_within(work, budget).expected_score;
}

std::optional<Rating> Solver::quick_proof(std::int64_t work, Budget& budget) {
    if (position_.empty_count() <= most_empty_for_full_proof) {
        std::optional<Rating> proof;
        budget.attempt(work / 3, [&] { proof = prove(budget); });
        return proof;
    }
    // On an open board, only a sequence of threats can be proven quickly.
    const Claim win =
        test_claim(work / 5, budget, [&] { return prover_.winning_move(Scope::Threats, budget); });
    if (win.status == Claim::Proven) return Rating{position_.square(win.move), Value::Win};
    const Claim defence = test_claim(
        work / 4, budget, [&] { return prover_.defending_move(Scope::Threats, budget); });
    return defence.status == Claim::Refuted ? std::optional(loss_rating()) : std::nullopt;
}

std::optional<Rating> Solver::prove_within(std::int64_t slice, Budget& budget) {
    const auto can_win = [&](Scope scope, std::int64_t work) {
        return test_claim(work, budget, [&] { return prover_.winning_move(scope, budget); });
    };
    const auto can_avoid_loss = [&](Scope scope, std::int64_t work) {
        return test_claim(work, budget, [&] { return prover_.defending_move(scope, budget); });
    };
    const auto won = [&](Claim win) { return Rating{position_.square(win.move), Value::Win}; };

    const bool drawish = prover_.is_drawish();
    for (const Scope scope : {Scope::Threats, Scope::QuietStart}) {
        const std::int64_t work = drawish && scope == Scope::QuietStart ? slice / 32 : slice;
        if (const Claim win = can_win(scope, work); win.status == Claim::Proven) return won(win);
        if (can_avoid_loss(scope, work / 4).status == Claim::Refuted) return loss_rating();
    }
    const std::int64_t work = drawish ? slice : slice / 4;
    const Claim win = can_win(Scope::Everything, work);
    if (win.status == Claim::Proven) return won(win);
    // Until a win is ruled out, avoiding a loss does not decide the value, so this run gets little
    // work.
    const Claim defence =
        can_avoid_loss(Scope::Everything, win.status == Claim::Refuted ? work : work / 32);
    if (defence.status == Claim::Refuted) return loss_rating();
    if (win.status == Claim::Refuted && defence.status == Claim::Proven)
        return Rating{position_.square(defence.move), Value::Draw};
    return std::nullopt;
}

std::optional<Value> Solver::value_of(Cell move, std::int64_t slice, Budget& budget) {
    if (position_.wins(move)) return Value::Win;
    if (position_.empty_count() == 1) return Value::Draw;
    const TrialMove trial(position_, move);
    const std::optional<Rating> reply = prove_within(slice, budget);
    return reply ? std::optional(-*reply->value) : std::nullopt;
}

Rating Solver::loss_rating() const {
    return {.move = position_.square(best_losing_move(position_)),
            .value = Value::Loss,
            .looks_lost = true};
}

SearchResult Solver::search_within(std::int64_t work, const CellList& moves, Budget& budget) {
    SearchResult guess{moves.front()};
    if (moves.size() > 1)
        budget.attempt(
            work, [&] { guess = iterative_deepening(position_, moves, search_table_, budget); });
    return guess;
}

std::optional<Cell> Solver::best_unrefuted_move(CellList moves, Budget& budget) {
    const std::int64_t for_check = budget.left() / 24;
    SearchResult guess = search_within(budget.left() - 2 * for_check, moves, budget);
    while (!guess.looks_lost()) {
        // The prover follows a sequence of threats much deeper than the search does, so it checks
        // the search's move.
        const auto refutation = [&] {
            const TrialMove trial(position_, guess.move);
            return prover_.winning_move(Scope::Threats, budget);
        };
        if (test_claim(for_check, budget, refutation).status != Claim::Proven) return guess.move;
        std::erase(moves, guess.move);
        if (moves.empty()) break;
        guess = search_within(budget.left() / 3, moves, budget);
    }
    return std::nullopt;
}

}  // namespace tictactoe::ai::classic
