#include "tictactoe/rules.hpp"

#include <algorithm>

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
    return square.col >= 0 && square.col < cols_ && square.row >= 0 && square.row < rows_;
}

std::vector<Square> Rules::squares() const {
    std::vector<Square> all;
    all.reserve(static_cast<std::size_t>(cols_) * static_cast<std::size_t>(rows_));
    for (int row = 0; row < rows_; ++row)
        for (int col = 0; col < cols_; ++col) all.push_back({col, row});
    return all;
}

}  // namespace tictactoe
