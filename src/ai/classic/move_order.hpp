#pragma once

#include <algorithm>
#include <span>

#include "ai/classic/position.hpp"

namespace tictactoe::ai::classic {

/// MoveOrder returns one position's moves in order of priority. Alpha-beta usually needs only the
/// first few, so each call does one step of a selection sort instead of sorting them all.
class MoveOrder {
public:
    void clear() { count_ = taken_ = 0; }
    void add(Cell move, int priority) {
        ranked_[count_++] = priority * cell_range + static_cast<int>(move);
    }

    bool exhausted() const { return taken_ == count_; }
    int taken() const { return static_cast<int>(taken_); }
    Cell take() {
        const std::span<int> rest = std::span(ranked_).subspan(taken_, count_ - taken_);
        std::iter_swap(rest.begin(), std::ranges::max_element(rest));
        ++taken_;
        return static_cast<Cell>(rest.front()) % cell_range;
    }

private:
    /// A priority and its move are packed into one integer, which makes the maximum quick to find.
    static constexpr int cell_range = 512;
    static_assert(max_cells <= cell_range);

    std::array<int, max_cells> ranked_{};
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
};

}  // namespace tictactoe::ai::classic
