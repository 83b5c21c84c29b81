#include "ai/classic/full_search.hpp"

#include <cassert>
#include <unordered_map>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// A Probability is a fraction of `certain`. Each of the opponent's turns, which are at most four,
/// divides it by ten and by a number of replies, and `certain` is chosen so that nothing is
/// rounded.
using Probability = std::int64_t;
constexpr Probability certain = Probability{10'000} * 2520 * 420 * 60 * 6;
static_assert(full_search_limit <= 10);

/// Traps are chosen for a model opponent who notices a win or a block this many times in ten, and
/// otherwise moves at random.
constexpr int noticed_in_ten = 9;

/// Returns the moves whose measure is within `margin` of the highest.
template <class Measure>
CellList best_by(CellList moves, Measure measure, std::int64_t margin) {
    const std::int64_t best = measure(std::ranges::max(moves, {}, measure));
    std::erase_if(moves, [&](Cell move) { return measure(move) < best - margin; });
    return moves;
}

/// Returns the winning moves, or else the blocking moves, or else every move. An optimal move is
/// always among them.
CellList urgent_or_all_moves(const Position& position) {
    const Cells urgent = win_or_block(position);
    return (urgent.empty() ? position.empty_cells() : urgent).list();
}

class FullSearch {
public:
    explicit FullSearch(Position& position) : position_(position) {
        assert(position.empty_count() <= full_search_limit);
    }

    /// Returns the move's score by negamax with memoisation. A draw scores zero. A win scores one
    /// more than the number of squares left empty, so a quicker win scores higher. A loss scores
    /// the negative of that.
    int score(Cell move) {
        if (position_.wins(move)) return position_.empty_count();
        if (position_.empty_count() == 1) return 0;
        const TrialMove trial(position_, move);
        if (const auto known = scores_.find(position_.hash()); known != scores_.end())
            return known->second;

        int best = -position_.empty_count();
        for (const Cell reply : urgent_or_all_moves(position_)) best = std::max(best, score(reply));
        return scores_[position_.hash()] = -best;
    }

    /// Returns the optimal moves whose chance of beating the model opponent is within `margin` of
    /// the highest.
    CellList trap_setting_moves(Probability margin) {
        const CellList best =
            best_by(position_.empty_cells().list(), [this](Cell move) { return score(move); }, 0);
        return best_by(best, [this](Cell move) { return win_probability(move); }, margin);
    }

private:
    /// Returns the probability of beating the model opponent after this move, if all our later
    /// moves are optimal. This is an expectimax search.
    Probability win_probability(Cell move) {
        if (position_.wins(move)) return certain;
        if (position_.empty_count() <= 2) return 0;
        const TrialMove trial(position_, move);
        if (const auto known = win_probabilities_.find(position_.hash());
            known != win_probabilities_.end())
            return known->second;
        const Probability attentive = mean_win_probability(urgent_or_all_moves(position_));
        const Probability careless = mean_win_probability(position_.empty_cells().list());
        const Probability mean =
            (noticed_in_ten * attentive + (10 - noticed_in_ten) * careless) / 10;
        return win_probabilities_[position_.hash()] = mean;
    }

    Probability mean_win_probability(const CellList& replies) {
        Probability sum = 0;
        for (const Cell reply : replies) {
            if (position_.wins(reply)) continue;
            const TrialMove replied(position_, reply);
            sum += win_probability(trap_setting_moves(0).front());
        }
        return sum / std::ssize(replies);
    }

    Position& position_;
    std::unordered_map<std::uint64_t, int> scores_;
    std::unordered_map<std::uint64_t, Probability> win_probabilities_;
};

}  // namespace

std::vector<Rating> rate_fully(Position position) {
    FullSearch search(position);
    CellList moves = position.empty_cells().list();
    // Against two threats every move loses equally fast, but a block goes first because a learner
    // expects one.
    const Cells urgent = win_or_block(position);
    std::ranges::stable_sort(
        moves, {}, [&](Cell move) { return std::pair(-search.score(move), !urgent.has(move)); });
    std::vector<Rating> ratings;
    for (const Cell move : moves) {
        const int score = search.score(move);
        const auto value = static_cast<Value>(std::clamp(score, -1, 1));
        const int left_empty = value == Value::Draw ? 0 : std::abs(score) - 1;
        ratings.push_back({position.square(move), value, position.empty_count() - left_empty});
    }
    return ratings;
}

std::vector<Square> trap_setting_moves(Position position) {
    constexpr Probability near_best_margin = certain / 10;
    constexpr std::size_t extra_entries = 5;
    FullSearch search(position);
    std::vector<Square> squares;
    for (const Cell move : search.trap_setting_moves(0))
        squares.insert(squares.end(), extra_entries, position.square(move));
    for (const Cell move : search.trap_setting_moves(near_best_margin))
        squares.push_back(position.square(move));
    return squares;
}

}  // namespace tictactoe::ai::classic
