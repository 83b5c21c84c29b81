#include "ai/ultimate/network.hpp"

#include <algorithm>

namespace tictactoe::ai::ultimate {
namespace {

std::uint64_t side_features(Nine marks, Nine empty) {
    const std::uint64_t threats = completing_places[marks] & empty;
    const std::uint64_t cannot_win = has_line(marks | empty) ? 0 : 1;
    return marks | threats << 9U | cannot_win << 18U;
}

std::uint64_t board_features(Nine first, Nine second, Nine empty) {
    // The marks in a closed board no longer matter.
    if (empty == 0) first = second = 0;
    const std::uint64_t closed = empty == 0 ? 1 : 0;
    return side_features(first, empty) | side_features(second, empty) << features_per_side |
           closed << (2 * features_per_side);
}

/// Returns where a symmetry takes a place or a board. The large board and any_board stay put.
std::size_t image_of(std::size_t place, std::size_t symmetry) {
    return place == 9 ? place : place_of(Grid{}.image_of(square_at(place), symmetry));
}

/// Returns the row as one copy of a unit sees it: turned by a symmetry, and from one side.
std::size_t row_as_seen(std::size_t row, std::size_t symmetry, std::size_t side) {
    if (row == bias_row) return row;
    if (row > bias_row) {
        const std::size_t index = row - bias_row - 1;
        return bias_row + 1 + 10 * (index / 10 ^ side) + image_of(index % 10, symmetry);
    }
    const std::size_t first = image_of(row / features_per_board, symmetry) * features_per_board;
    const std::size_t owner = row % features_per_board / features_per_side;
    std::size_t feature = row % features_per_board % features_per_side;
    if (owner == 2) return first + 2 * features_per_side;
    if (feature < 18) feature = feature / 9 * 9 + image_of(feature % 9, symmetry);
    return first + (owner ^ side) * features_per_side + feature;
}

/// At -O2, g++ vectorises this loop only if it is told that the rows do not overlap.
template <int Sign>
void add(Network::Row& __restrict sums, const Network::Row& __restrict weights) {
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < unit_count; ++unit)
        sums[unit] = static_cast<std::int16_t>(sums[unit] + Sign * weights[unit]);
}

}  // namespace

std::size_t weight_index(std::size_t row, std::size_t unit) {
    return unit / copies * row_count + row_as_seen(row, unit % 8, unit / 8 % 2);
}

std::uint64_t features_of(const Bitboards& position, std::size_t board) {
    if (board == large_board)
        return board_features(position.won[0], position.won[1], all_nine ^ position.closed);
    return board_features(position.marks[0][board], position.marks[1][board],
                          position.empty_places(board));
}

Nine exits_of(const Bitboards& position) {
    if (position.in_play == Bitboards::any_board) return 0;
    return position.empty_places(position.in_play) & (all_nine ^ position.closed);
}

Network::Network(const Weights& weights) : rows_(row_count) {
    for (std::size_t row = 0; row < row_count; ++row)
        for (std::size_t unit = 0; unit < unit_count; ++unit)
            rows_[row][unit] = weights[weight_index(row, unit)];
    for (std::size_t side = 0; side < 2; ++side) {
        std::vector<Row>& sums = exit_sums_.at(side);
        sums.resize(all_nine + 1);
        for (unsigned exits = 1; exits <= all_nine; ++exits) {
            sums[exits] = sums[exits & (exits - 1)];
            add<1>(sums[exits], rows_[exit_row(side, first_in(exits))]);
        }
    }
}

Network::Node Network::node_for(const Bitboards& position) const {
    Node node{rows_[bias_row], position};
    for (std::size_t board = 0; board <= large_board; ++board)
        update(node.sums, board, 0, features_of(position, board));
    return node;
}

Network::Node Network::after(const Node& node, Move move) const {
    Node next{node.sums, node.position.after(move)};
    const auto follow = [&](std::size_t board) {
        update(next.sums, board, features_of(node.position, board),
               features_of(next.position, board));
    };
    follow(move / 9);
    if (next.position.closed != node.position.closed) follow(large_board);
    return next;
}

void Network::update(Row& sums, std::size_t board, std::uint64_t before,
                     std::uint64_t after) const {
    for (std::uint64_t gained = after & ~before; gained != 0; gained &= gained - 1)
        add<1>(sums, rows_[feature_row(board, gained)]);
    for (std::uint64_t lost = before & ~after; lost != 0; lost &= lost - 1)
        add<-1>(sums, rows_[feature_row(board, lost)]);
}

int Network::evaluate(const Node& node) const {
    const Bitboards& position = node.position;
    const Row& exits = exit_sums_[position.turn][exits_of(position)];
    const Row& weights = rows_[output_row(position)];
    int total = 0;
    // Each unit's sum is clipped to the range from 0 to 1, and squared. The arithmetic stays within
    // 16 bits until the last product, so that one instruction handles eight units.
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
        const auto sum = static_cast<std::int16_t>(node.sums[unit] + exits[unit]);
        const auto clipped = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), one);
        total += static_cast<std::int16_t>(clipped * weights[unit]) * clipped;
    }
    // A player who can no longer complete a line cannot be ahead.
    return std::clamp(total / (one * one * one / points_per_log_odds),
                      position.can_still_win(position.other()) ? -max_evaluation : 0,
                      position.can_still_win(position.turn) ? max_evaluation : 0);
}

}  // namespace tictactoe::ai::ultimate
