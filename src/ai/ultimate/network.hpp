#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/ultimate/bitboards.hpp"

// Ultimate is evaluated by an efficiently updatable neural network (NNUE). Its inputs are features
// that a position either has or lacks, such as "side 0 can win the centre board at its top left".
// Each hidden unit adds up its weights for the features that are present. A move changes only a few
// features, so the sums are updated rather than computed again.
namespace tictactoe::ai::ultimate {

/// For each side, a board has nine features for its marks, nine for the places that would win it,
/// and one for whether it can no longer win it. The last feature says that the board is closed.
inline constexpr std::size_t features_per_side = 19;
inline constexpr std::size_t features_per_board = 2 * features_per_side + 1;
/// The large board, whose marks are the boards that have been won, comes after the nine small ones.
inline constexpr std::size_t large_board = 9;

/// Every unit has a copy for each of the two sides and the eight symmetries. The copies share their
/// weights, which leaves far fewer to learn and to store.
inline constexpr std::size_t copies = 16;
inline constexpr std::size_t distinct_units = 16;
inline constexpr std::size_t unit_count = copies * distinct_units;

// The network is a table with a column for each unit. The rows of the features come first. They are
// followed by the biases, and by two kinds of row that exist for each side to move and each of the
// ten values of Bitboards::in_play: see exit_row() and output_row().
inline constexpr std::size_t bias_row = (large_board + 1) * features_per_board;
inline constexpr std::size_t row_count = bias_row + 1 + 40;

/// Weights and sums are integers, in which this number stands for 1.
inline constexpr int one = 128;
/// With weights up to this size, nothing in the network can overflow.
inline constexpr int max_weight = 255;
inline constexpr int points_per_log_odds = 256;
/// No evaluation is further from zero than this.
inline constexpr int max_evaluation = 10'000;

using Weights = std::array<std::int16_t, distinct_units * row_count>;

/// Returns which of the Weights goes in this row and column.
std::size_t weight_index(std::size_t row, std::size_t unit);

/// Returns a bit for each of the board's features. feature_row() gives the row of the lowest one.
std::uint64_t features_of(const Bitboards& position, std::size_t board);
constexpr std::size_t feature_row(std::size_t board, std::uint64_t features) {
    return board * features_per_board + static_cast<std::size_t>(std::countr_zero(features));
}

/// Returns the open boards that the player to move can send the opponent to, or none after a free
/// move. They change with every move, so their rows are added only when a position is evaluated.
Nine exits_of(const Bitboards& position);
constexpr std::size_t exit_row(std::size_t side, std::size_t board) {
    return bias_row + 1 + 10 * side + board;
}

/// Returns the row that weighs the units for the result.
constexpr std::size_t output_row(const Bitboards& position) {
    return bias_row + 21 + std::size_t{10} * position.turn + position.in_play;
}

class Network {
public:
    using Row = std::array<std::int16_t, unit_count>;

    /// A Node is a position together with the sums of its features' rows.
    struct Node {
        alignas(16) Row sums;
        Bitboards position;
    };

    explicit Network(const Weights& weights);

    Node node_for(const Bitboards& position) const;
    Node after(const Node& node, Move move) const;
    /// Returns the static evaluation of an unfinished game for the player to move.
    int evaluate(const Node& node) const;

private:
    void update(Row& sums, std::size_t board, std::uint64_t before, std::uint64_t after) const;

    std::vector<Row> rows_;
    /// For each side to move, the sum of the rows of every set of exits.
    std::array<std::vector<Row>, 2> exit_sums_;
};

}  // namespace tictactoe::ai::ultimate
