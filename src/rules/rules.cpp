#include "tictactoe/rules.hpp"

#include <algorithm>

#include "rules/grid.hpp"

namespace tictactoe {

std::optional<Rules> Rules::make(int cols, int rows, int win_length) {
    const auto [shorter, longer] = std::minmax(cols, rows);
    if (shorter < 3 || longer > 19 || win_length < 3 || win_length > longer) return std::nullopt;
    Rules rules;
    rules.cols_ = cols;
    rules.rows_ = rows;
    rules.win_length_ = win_length;
    return rules;
}

bool Rules::contains(Square square) const {
    return grid_of(*this).contains(square);
}

std::vector<Square> Rules::squares() const {
    return grid_of(*this).squares();
}

}  // namespace tictactoe
