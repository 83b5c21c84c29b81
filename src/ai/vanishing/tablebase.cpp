#include "ai/vanishing/tablebase.hpp"

#include <algorithm>

#include "rules/per_player.hpp"
#include "rules/three_by_three.hpp"

namespace tictactoe::ai::vanishing {
namespace {

/// A MarkQueue encodes one player's marks as a decimal number. Each mark is a digit from 1 to 9,
/// and the oldest comes first.
using MarkQueue = std::uint32_t;
constexpr std::uint32_t queue_count = 1000;

constexpr std::int8_t unreached = -2;
constexpr std::int8_t drawn = -1;

/// Returns the queue with a new mark added. A fourth mark pushes out the oldest.
MarkQueue after_placing(MarkQueue marks, std::size_t place) {
    return (10 * marks + static_cast<MarkQueue>(place) + 1) % queue_count;
}

Nine squares_of(MarkQueue marks) {
    Nine squares = 0;
    for (; marks != 0; marks /= 10) squares |= bit_for(marks % 10 - 1);
    return squares;
}

std::uint32_t key_for(MarkQueue mover, MarkQueue other) {
    return mover * queue_count + other;
}

}  // namespace

const Tablebase& Tablebase::get() {
    static const Tablebase tablebase;
    return tablebase;
}

Tablebase::Tablebase()
    : positions_{key_for(0, 0)}, distances_(std::size_t{queue_count} * queue_count, unreached) {
    retrograde_analysis(build_graph());
}

/// Finds every reachable position by breadth-first search from the empty board.
Tablebase::Graph Tablebase::build_graph() {
    std::vector<std::uint32_t> successors;
    std::vector<std::size_t> starts{0};
    distances_[positions_.front()] = drawn;
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        const MarkQueue mover = positions_[index] / queue_count;
        const MarkQueue other = positions_[index] % queue_count;
        const bool lost = has_line(squares_of(other));
        if (lost) distances_[positions_[index]] = 0;
        const Nine taken = lost ? all_nine : squares_of(mover) | squares_of(other);
        for (std::size_t place = 0; place < 9; ++place) {
            if ((taken & bit_for(place)) != 0) continue;
            successors.push_back(key_for(other, after_placing(mover, place)));
            if (distances_[successors.back()] != unreached) continue;
            distances_[successors.back()] = drawn;
            positions_.push_back(successors.back());
        }
        starts.push_back(successors.size());
    }
    return {std::move(successors), std::move(starts)};
}

/// Solves the positions by retrograde analysis, which works backwards from the finished games. A
/// position is won in n moves if some move leaves the opponent lost in n - 1. It is lost in n if
/// every move leaves the opponent a win in fewer than n. The positions that remain are draws.
void Tablebase::retrograde_analysis(const Graph& graph) {
    for (int distance = 1, solved = 1; solved > 0; ++distance) {
        solved = 0;
        const auto leaves_loss = [&](std::uint32_t next) {
            return distances_[next] == distance - 1;
        };
        const auto leaves_win = [&](std::uint32_t next) { return distances_[next] % 2 == 1; };
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            if (distances_[positions_[index]] != drawn) continue;
            const std::uint32_t* const first = graph.successors.data() + graph.starts[index];
            const std::uint32_t* const last = graph.successors.data() + graph.starts[index + 1];
            if (distance % 2 == 1 ? std::none_of(first, last, leaves_loss)
                                  : !std::all_of(first, last, leaves_win))
                continue;
            distances_[positions_[index]] = static_cast<std::int8_t>(distance);
            ++solved;
        }
    }
}

std::optional<int> Tablebase::moves_to_end(const AnyGame& game) const {
    PerPlayer<MarkQueue> marks;
    for (std::size_t index = 0; index < game.moves().size(); ++index)
        marks[game.mover(index)] =
            after_placing(marks[game.mover(index)], place_of(game.moves()[index]));
    const std::int8_t distance =
        distances_[key_for(marks[game.turn()], marks[opponent(game.turn())])];
    return distance == drawn ? std::nullopt : std::optional<int>(distance);
}

}  // namespace tictactoe::ai::vanishing
