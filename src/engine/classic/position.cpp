#include "engine/classic/position.hpp"

#include <algorithm>
#include <cassert>

namespace tictactoe::engine::classic {

Position::Position(const Board& board, Player turn)
    : rules_(board.rules()),
      turn_(turn),
      squares_(rules_.squares()),
      empty_count_(static_cast<int>(squares_.size())),
      marks_(squares_.size()),
      lines_through_(size()) {
    for (const Player player : both_players) counts_[player].by_cell.resize(size());
    add_lines();
    for (Cell each = 0; each < size(); ++each)
        if (const auto mark = board.at(square(each))) set(each, mark);
    assert(!board.winner() && empty_count_ > 0);
}

Cell Position::cell(Square square) const {
    const int flat = square.row * rules_.cols() + square.col;
    return static_cast<Cell>(flat);
}

CellList Position::empty_cells() const {
    CellList cells;
    cells.reserve(static_cast<std::size_t>(empty_count_));
    for (Cell each = 0; each < size(); ++each)
        if (empty(each)) cells.push_back(each);
    return cells;
}

void Position::play(Cell cell) {
    set(cell, turn_);
    turn_ = opponent(turn_);
}

void Position::undo(Cell cell) {
    turn_ = opponent(turn_);
    assert(at(cell) == turn_);
    set(cell, std::nullopt);
}

std::optional<int> Position::lacks(const WinLine& line, Player player) const {
    if (line.marks[opponent(player)] > 0) return std::nullopt;
    return rules_.win_length() - line.marks[player];
}

bool Position::in_one_line(Cell one, Cell other) const {
    const int across = std::abs(square(one).col - square(other).col);
    const int down = std::abs(square(one).row - square(other).row);
    return std::max(across, down) < rules_.win_length() &&
           (across == 0 || down == 0 || across == down);
}

CellList Position::cells_in(Player player, int lacking, int lines) const {
    CellList cells;
    if (count(player, lacking) < lines) return cells;
    for (Cell each = 0; each < size(); ++each)
        if (count(player, lacking, each) >= lines && empty(each)) cells.push_back(each);
    return cells;
}

CellList Position::threats_from(Player player, Cell cell) const {
    CellList cells;
    for (const std::size_t line : lines_through_[cell]) {
        if (lacks(lines_[line], player) != 2) continue;
        for (const Cell other : lines_[line].cells)
            if (other != cell && empty(other) && std::ranges::count(cells, other) == 0)
                cells.push_back(other);
    }
    return cells;
}

CellList Position::forks(Player player) const {
    CellList cells = cells_in(player, 2, 2);
    // Two lines along one row may lack the same two squares, which is a single threat.
    std::erase_if(cells, [&](Cell each) { return threats_from(player, each).size() < 2; });
    return cells;
}

int Position::weight(Cell cell) const {
    // Each mark in a line multiplies its worth, and building counts for more than blocking.
    constexpr std::array<int, farthest + 1> own{0, 100'000, 330, 80, 18, 4, 1};
    constexpr std::array<int, farthest + 1> theirs{0, 10'000, 220, 55, 13, 3, 1};
    int total = 0;
    for (int lacking = 1; lacking <= farthest; ++lacking) {
        const auto i = static_cast<std::size_t>(lacking);
        total += own[i] * count(turn_, lacking, cell) +
                 theirs[i] * count(opponent(turn_), lacking, cell);
    }
    return total;
}

void Position::add_lines() {
    const int length = rules_.win_length();
    for (const Square start : rules_.squares()) {
        for (const Square step : {Square{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            const auto along = [&](int n) {
                return Square{start.col + n * step.col, start.row + n * step.row};
            };
            if (!rules_.contains(along(length - 1))) continue;
            WinLine line;
            for (int n = 0; n < length; ++n) {
                line.cells.push_back(cell(along(n)));
                lines_through_[line.cells.back()].push_back(lines_.size());
            }
            for (const Player player : both_players) recount(line, player, std::nullopt, length);
            lines_.push_back(std::move(line));
        }
    }
}

void Position::set(Cell cell, std::optional<Player> mark) {
    assert(mark.has_value() == empty(cell));
    const Player player = mark ? *mark : *marks_[cell];
    const int change = mark ? 1 : -1;
    marks_[cell] = mark;
    empty_count_ -= change;
    hash_ ^= Random(2 * cell + (player == Player::X ? 1 : 2)).next();
    const Player other = opponent(player);
    for (const std::size_t each : lines_through_[cell]) {
        WinLine& line = lines_[each];
        const auto own_before = lacks(line, player);
        const auto other_before = lacks(line, other);
        line.marks[player] += change;
        recount(line, player, own_before, lacks(line, player));
        recount(line, other, other_before, lacks(line, other));
    }
}

void Position::recount(const WinLine& line, Player player, std::optional<int> from,
                       std::optional<int> to) {
    if (from == to) return;
    const auto tally = [&](int lacking, int change) {
        const auto bucket = static_cast<std::size_t>(std::min(lacking, farthest));
        counts_[player].total[bucket] += change;
        return std::uint64_t{1} << (8 * bucket);
    };
    const std::uint64_t added = to ? tally(*to, 1) : 0;
    const std::uint64_t removed = from ? tally(*from, -1) : 0;
    for (const Cell each : line.cells) counts_[player].by_cell[each] += added - removed;
}

CellList by_weight(const Position& position, CellList cells, std::size_t most) {
    std::vector<std::pair<int, Cell>> weighed(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i)
        weighed[i] = {-position.weight(cells[i]), cells[i]};
    cells.resize(std::min(cells.size(), most));
    std::ranges::partial_sort(weighed, weighed.begin() + std::ssize(cells));
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = weighed[i].second;
    return cells;
}

}  // namespace tictactoe::engine::classic
