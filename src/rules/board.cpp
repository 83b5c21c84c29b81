#include "tictactoe/board.hpp"

#include <algorithm>

#include "rules/lines.hpp"

namespace tictactoe {
namespace {

std::size_t index(const Rules& rules, Square square) {
    const int flat = square.row * rules.cols() + square.col;
    return static_cast<std::size_t>(flat);
}

}  // namespace

Board::Board(Rules rules) : rules_(rules), marks_(index(rules, {0, rules.rows()})) {}

std::optional<Player> Board::at(Square square) const {
    return rules_.contains(square) ? marks_[index(rules_, square)] : std::nullopt;
}

std::optional<Player> Board::winner() const {
    const auto lines = complete_lines(*this);
    if (lines.empty()) return std::nullopt;
    return lines.front().owner;
}

std::vector<Square> Board::winning_squares() const {
    const auto lines = complete_lines(*this);
    std::vector<Square> squares = rules_.squares();
    std::erase_if(squares, [&](Square square) {
        return std::ranges::none_of(lines, [&](const auto& line) { return line.contains(square); });
    });
    return squares;
}

bool Board::full() const {
    return std::ranges::all_of(marks_, [](auto mark) { return mark.has_value(); });
}

MoveResult Board::place(Square square, Player player) {
    if (!rules_.contains(square)) return MoveResult::OffBoard;
    if (at(square)) return MoveResult::Taken;
    marks_[index(rules_, square)] = player;
    return MoveResult::Ok;
}

void Board::reset() {
    std::ranges::fill(marks_, std::nullopt);
}

}  // namespace tictactoe
