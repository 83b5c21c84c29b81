#include "ai/classic/full_search.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Traps are set for an opponent who wins or blocks when that is called for, this often.
constexpr double attention = 0.9;

/// The moves that none beats by more than the margin.
template <class Measure>
CellList best_by(CellList moves, Measure measure, double margin) {
    const double best = measure(std::ranges::max(moves, {}, measure));
    std::erase_if(moves, [&](Cell move) { return measure(move) < best - margin; });
    return moves;
}

/// Nothing beats winning at once, and nothing is worse than failing to block.
CellList attentive_moves(const Position& position) {
    const Cells urgent = win_or_block(position);
    return (urgent.empty() ? position.empty_cells() : urgent).list();
}

class FullSearch {
public:
    explicit FullSearch(Position& position) : position_(position) {
        assert(position.empty_count() <= full_search_limit);
    }

    /// Zero for a draw. A win scores one more than the squares left empty, and a loss the opposite.
    int score(Cell move) {
        if (position_.wins(move)) return position_.empty_count();
        if (position_.empty_count() == 1) return 0;
        const TrialMove trial(position_, move);
        if (const auto known = scores_.find(position_.hash()); known != scores_.end())
            return known->second;

        int best = -position_.empty_count();
        for (const Cell reply : attentive_moves(position_)) best = std::max(best, score(reply));
        return scores_[position_.hash()] = -best;
    }

    /// Of the best moves, those whose chance of winning is within the margin of the highest.
    CellList most_testing_moves(double margin) {
        const CellList best =
            best_by(position_.empty_cells().list(), [this](Cell move) { return score(move); }, 0);
        return best_by(best, [this](Cell move) { return chance(move); }, margin);
    }

private:
    /// Of beating that opponent while keeping to best moves.
    double chance(Cell move) {
        if (position_.wins(move)) return 1;
        if (position_.empty_count() <= 2) return 0;
        const TrialMove trial(position_, move);
        if (const auto known = chances_.find(position_.hash()); known != chances_.end())
            return known->second;
        const double mean = attention * mean_chance(attentive_moves(position_)) +
                            (1 - attention) * mean_chance(position_.empty_cells().list());
        return chances_[position_.hash()] = mean;
    }

    double mean_chance(const CellList& replies) {
        double sum = 0;
        for (const Cell reply : replies) {
            if (position_.wins(reply)) continue;
            const TrialMove replied(position_, reply);
            sum += chance(most_testing_moves(0).front());
        }
        return sum / static_cast<double>(replies.size());
    }

    Position& position_;
    std::unordered_map<std::uint64_t, int> scores_;
    std::unordered_map<std::uint64_t, double> chances_;
};

}  // namespace

std::vector<Rating> rate_fully(Position position) {
    FullSearch search(position);
    CellList moves = position.empty_cells().list();
    // Against two threats every move loses as fast, but a learner should still see a block.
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

std::vector<Square> most_testing_moves(Position position) {
    constexpr double rounding = 1e-9;
    constexpr double nearly = 0.1;
    constexpr std::size_t extra_entries = 5;
    FullSearch search(position);
    std::vector<Square> squares;
    for (const Cell move : search.most_testing_moves(rounding))
        squares.insert(squares.end(), extra_entries, position.square(move));
    for (const Cell move : search.most_testing_moves(nearly))
        squares.push_back(position.square(move));
    return squares;
}

}  // namespace tictactoe::ai::classic
