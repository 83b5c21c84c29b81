#include "engine/classic/full_search.hpp"

#include <cassert>
#include <unordered_map>

namespace tictactoe::engine::classic {
namespace {

constexpr int factorial(int n) {
    return n <= 1 ? 1 : n * factorial(n - 1);
}

/// The moves that no other beats.
template <class Measure>
CellList best_by(CellList moves, Measure measure) {
    const auto best = measure(std::ranges::max(moves, {}, measure));
    std::erase_if(moves, [&](Cell move) { return measure(move) < best; });
    return moves;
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

        // Nothing beats winning at once, and nothing is worse than failing to block.
        CellList replies = position_.threats(position_.turn());
        if (replies.empty()) replies = position_.threats(opponent(position_.turn()));
        if (replies.empty()) replies = position_.empty_cells();
        int best = -position_.empty_count();
        for (const Cell reply : replies) best = std::max(best, score(reply));
        return scores_[position_.hash()] = -best;
    }

    CellList most_testing_moves() {
        const CellList best =
            best_by(position_.empty_cells(), [this](Cell move) { return score(move); });
        return best_by(best, [this](Cell move) { return chance(move); });
    }

private:
    /// Every count of replies divides this, in turn, so that no chance needs rounding.
    static constexpr int certain = factorial(full_search_limit);

    /// The chance, out of `certain`, of beating random replies while keeping to best moves.
    int chance(Cell move) {
        if (position_.wins(move)) return certain;
        if (position_.empty_count() <= 2) return 0;
        const TrialMove trial(position_, move);
        if (const auto known = chances_.find(position_.hash()); known != chances_.end())
            return known->second;

        int sum = 0;
        for (const Cell reply : position_.empty_cells()) {
            if (position_.wins(reply)) continue;
            const TrialMove replied(position_, reply);
            sum += chance(most_testing_moves().front());
        }
        return chances_[position_.hash()] = sum / position_.empty_count();
    }

    Position& position_;
    std::unordered_map<std::uint64_t, int> scores_;
    std::unordered_map<std::uint64_t, int> chances_;
};

}  // namespace

std::vector<Rating> rate_fully(Position position) {
    FullSearch search(position);
    CellList moves = position.empty_cells();
    std::ranges::sort(moves, {}, [&](Cell move) { return std::pair(-search.score(move), move); });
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
    std::vector<Square> squares;
    for (const Cell move : FullSearch(position).most_testing_moves())
        squares.push_back(position.square(move));
    return squares;
}

}  // namespace tictactoe::engine::classic
