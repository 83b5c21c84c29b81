#include "engine/classic/position.hpp"

#include <algorithm>

#include "engine/random.hpp"

namespace tictactoe::engine::classic {
namespace {

constexpr std::uint64_t turn_key = Random(0).next();

std::uint64_t mark_key(Cell cell, Player player) {
    return Random(2 * cell + (player == Player::X ? 1 : 2)).next();
}

}  // namespace

Position::Position(const Board& board, Player turn)
    : rules_(board.rules()),
      turn_(turn),
      hash_(turn == Player::X ? 0 : turn_key),
      empty_count_(rules_.cols() * rules_.rows()),
      marks_(static_cast<std::size_t>(empty_count_)),
      lines_through_(size()) {
    for (Side& side : sides_) side.tallies.resize(size());
    add_lines();
    for (Cell each = 0; each < size(); ++each)
        if (const auto player = board.at(square(each))) mark(each, *player, 1);
}

Cell Position::cell(Square square) const {
    const int flat = square.row * rules_.cols() + square.col;
    return static_cast<Cell>(flat);
}

Square Position::square(Cell cell) const {
    return {static_cast<int>(cell) % rules_.cols(), static_cast<int>(cell) / rules_.cols()};
}

Cells Position::empty_cells() const {
    Cells cells;
    cells.reserve(static_cast<std::size_t>(empty_count_));
    for (Cell each = 0; each < size(); ++each)
        if (empty(each)) cells.push_back(each);
    return cells;
}

void Position::play(Cell cell) {
    mark(cell, turn_, 1);
    pass();
}

void Position::undo(Cell cell) {
    pass();
    mark(cell, turn_, -1);
}

void Position::pass() {
    turn_ = opponent(turn_);
    hash_ ^= turn_key;
}

std::optional<int> Position::lacks(const Line& line, Player player) const {
    if (line.marks[index(opponent(player))] > 0) return std::nullopt;
    return rules_.win_length() - line.marks[index(player)];
}

bool Position::in_one_line(Cell one, Cell other) const {
    const int across = std::abs(square(one).col - square(other).col);
    const int down = std::abs(square(one).row - square(other).row);
    return std::max(across, down) < rules_.win_length() &&
           (across == 0 || down == 0 || across == down);
}

Cells Position::cells_in(Player player, int lacking, int lines) const {
    Cells cells;
    if (count(player, lacking) < lines) return cells;
    for (Cell each = 0; each < size(); ++each)
        if (count(player, lacking, each) >= lines && empty(each)) cells.push_back(each);
    return cells;
}

Cells Position::threats_from(Player player, Cell cell) const {
    Cells cells;
    for (const std::size_t line : lines_through_[cell]) {
        if (lacks(lines_[line], player) != 2) continue;
        for (const Cell other : lines_[line].cells)
            if (other != cell && empty(other) && std::ranges::count(cells, other) == 0)
                cells.push_back(other);
    }
    return cells;
}

Cells Position::forks(Player player) const {
    Cells cells = cells_in(player, 2, 2);
    // Two lines along one row may lack the same two squares, which is a single threat.
    std::erase_if(cells, [&](Cell each) { return threats_from(player, each).size() < 2; });
    return cells;
}

int Position::weight(Cell cell) const {
    // Each mark in a line multiplies its worth, and building counts for a little more than
    // blocking.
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
            Line line;
            for (int n = 0; n < length; ++n) {
                line.cells.push_back(cell(along(n)));
                lines_through_[line.cells.back()].push_back(lines_.size());
            }
            for (const Player player : {Player::X, Player::O})
                recount(line, player, std::nullopt, length);
            lines_.push_back(std::move(line));
        }
    }
}

void Position::mark(Cell cell, Player player, int change) {
    marks_[cell] = change > 0 ? std::optional(player) : std::nullopt;
    empty_count_ -= change;
    hash_ ^= mark_key(cell, player);
    const Player other = opponent(player);
    for (const std::size_t each : lines_through_[cell]) {
        Line& line = lines_[each];
        const auto own_before = lacks(line, player);
        const auto other_before = lacks(line, other);
        line.marks[index(player)] += change;
        recount(line, player, own_before, lacks(line, player));
        recount(line, other, other_before, lacks(line, other));
    }
}

void Position::recount(const Line& line, Player player, std::optional<int> from,
                       std::optional<int> to) {
    if (from == to) return;
    Side& side = sides_[index(player)];
    const auto move = [&](std::optional<int> lacking, int change) {
        if (!lacking) return std::uint64_t{0};
        const auto bucket = static_cast<std::size_t>(std::min(*lacking, farthest));
        side.counts[bucket] += change;
        return std::uint64_t{1} << (8 * bucket);
    };
    const std::uint64_t change = move(to, 1) - move(from, -1);
    for (const Cell each : line.cells) side.tallies[each] += change;
}

Cells by_weight(const Position& position, Cells cells, std::size_t most) {
    std::vector<std::pair<int, Cell>> weighed(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i)
        weighed[i] = {-position.weight(cells[i]), cells[i]};
    cells.resize(std::min(cells.size(), most));
    std::ranges::partial_sort(weighed, weighed.begin() + std::ssize(cells));
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = weighed[i].second;
    return cells;
}

}  // namespace tictactoe::engine::classic
