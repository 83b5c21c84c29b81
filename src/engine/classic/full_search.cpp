#include "engine/classic/full_search.hpp"

#include <algorithm>
#include <unordered_map>

namespace tictactoe::engine::classic {
namespace {

/// The moves that no other beats.
template <class Measure>
Cells best_by(Cells moves, Measure measure) {
    const auto best = measure(std::ranges::max(moves, {}, measure));
    std::erase_if(moves, [&](Cell move) { return measure(move) < best; });
    return moves;
}

class FullSearch {
public:
    explicit FullSearch(Position& position) : position_(position) {}

    /// Zero for a draw. A win scores one more than the squares left empty, and a loss the opposite.
    int score(Cell move) {
        if (wins(move)) return position_.empty_count();
        if (position_.empty_count() == 1) return 0;
        const Trial trial(position_, move);
        if (const auto known = scores_.find(position_.hash()); known != scores_.end())
            return known->second;

        // Nothing beats winning at once, and nothing is worse than failing to block.
        Cells replies = position_.threats(position_.turn());
        if (replies.empty()) replies = position_.threats(opponent(position_.turn()));
        if (replies.empty()) replies = position_.empty_cells();
        int best = -position_.empty_count();
        for (const Cell reply : replies) best = std::max(best, score(reply));
        return scores_[position_.hash()] = -best;
    }

    Cells most_testing_moves() {
        const Cells best =
            best_by(position_.empty_cells(), [this](Cell move) { return score(move); });
        return best_by(best, [this](Cell move) { return chance(move); });
    }

private:
    /// The factorial of the most empty squares, so that no chance needs rounding.
    static constexpr int certain = 3'628'800;

    bool wins(Cell move) const { return position_.count(position_.turn(), 1, move) > 0; }

    /// The chance, out of `certain`, of beating random replies while keeping to best moves.
    int chance(Cell move) {
        if (wins(move)) return certain;
        if (position_.empty_count() <= 2) return 0;
        const Trial trial(position_, move);
        if (const auto known = chances_.find(position_.hash()); known != chances_.end())
            return known->second;

        int sum = 0;
        for (const Cell reply : position_.empty_cells()) {
            if (wins(reply)) continue;
            const Trial replied(position_, reply);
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
    Cells moves = position.empty_cells();
    std::ranges::sort(moves, {}, [&](Cell move) { return std::pair(-search.score(move), move); });
    std::vector<Rating> ratings;
    for (const Cell move : moves) {
        const int score = search.score(move);
        ratings.push_back({position.square(move), static_cast<Value>(std::clamp(score, -1, 1)),
                           position.empty_count() + 1 - std::max(1, std::abs(score))});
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
