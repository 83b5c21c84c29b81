#include "rules/grid.hpp"

namespace tictactoe {

bool Grid::contains(Square square) const {
    return square.col >= 0 && square.col < cols && square.row >= 0 && square.row < rows;
}

std::vector<Square> Grid::squares() const {
    std::vector<Square> all;
    all.reserve(static_cast<std::size_t>(cols) * static_cast<std::size_t>(rows));
    for (int row = 0; row < rows; ++row)
        for (int col = 0; col < cols; ++col) all.push_back({col, row});
    return all;
}

std::string to_string(Grid grid) {
    return std::to_string(grid.cols) + "x" + std::to_string(grid.rows);
}

std::string to_string(const std::vector<Square>& squares) {
    std::string text;
    for (const Square square : squares) text += (text.empty() ? "" : " ") + to_string(square);
    return text;
}

}  // namespace tictactoe
