#include "ai/classic/position.hpp"

#include <cassert>
#include <cstdlib>

namespace tictactoe::ai::classic {
namespace {

std::size_t cost_of_move(const Rules& rules) {
    const auto length = static_cast<std::size_t>(rules.win_length());
    return rules.win_length() <= max_tabled_win_length ? 17 : 3 * length * length;
}

}  // namespace

Position::Position(const Board& board, Player turn, const PatternTable& table)
    : rules_(board.rules()),
      reach_(rules_.win_length() - 1),
      window_mask_((std::uint64_t{2} << (2 * reach_)) - 1),
      cost_(cost_of_move(rules_)),
      table_(&table),
      shape_table_(rules_.win_length() <= max_tabled_win_length
                       ? shape_table(rules_.win_length()).data()
                       : nullptr),
      geometry_(static_cast<std::size_t>(rules_.cols() * rules_.rows())) {
    build_board_lines();
    state_.empty_count = static_cast<int>(size());
    for (Cell each = 0; each < size(); ++each) {
        geometry_[each].neighbours = neighbours_of(square(each));
        state_.empty.insert(each);
        for (std::size_t direction = 0; direction < direction_count; ++direction)
            update(each, direction, geometry_[each].lines[direction]);
    }
    // The sums start at zero, so that the network sees the same numbers on a board of any size.
    state_.sums = {};
    for (Cell each = 0; each < size(); ++each)
        if (const auto player = board.at(square(each))) mark(each, *player);
    if (turn != state_.turn) change_turn();
    assert(!board.winner() && empty_count() > 0);
}

Cell Position::cell(Square square) const {
    const int flat = square.row * rules_.cols() + square.col;
    return static_cast<Cell>(flat);
}

Square Position::square(Cell cell) const {
    const auto flat = static_cast<int>(cell);
    return {flat % rules_.cols(), flat / rules_.cols()};
}

std::optional<Player> Position::at(Cell cell) const {
    if (state_.empty.has(cell)) return std::nullopt;
    const bool is_x = ((window(geometry_[cell].lines.front()).x >> reach_) & 1U) != 0;
    return is_x ? Player::X : Player::O;
}

void Position::play(Cell cell) {
    assert(state_.empty.has(cell));
    undo_stack_.push_back(state_);
    state_.last_move = cell;
    mark(cell, turn());
    change_turn();
}

void Position::undo() {
    assert(!undo_stack_.empty());
    toggle_mark(state_.last_move, opponent(turn()));
    state_ = undo_stack_.back();
    undo_stack_.pop_back();
}

Cells Position::threats_from(Player player, Cell cell) const {
    Cells cells;
    for (std::size_t direction = 0; direction < direction_count; ++direction) {
        const Shape shape = pattern(player, cell).along(direction);
        if (shape != Shape::Four && shape != Shape::OpenFour) continue;
        const Window around = window(geometry_[cell].lines[direction]);
        for (auto rest = threats_in(around, player, rules_.win_length()); rest != 0;
             rest &= rest - 1)
            cells.insert(cell_in_window(cell, direction, std::countr_zero(rest)));
    }
    return cells;
}

void Position::build_board_lines() {
    for (std::size_t direction = 0; direction < direction_count; ++direction) {
        const Square step = direction_steps[direction];
        strides_[direction] = step.row * rules_.cols() + step.col;
        for (Cell first = 0; first < size(); ++first) {
            Square next = square(first);
            if (rules_.contains({next.col - step.col, next.row - step.row})) continue;
            std::uint64_t edge = ~std::uint64_t{0};
            for (int offset = 0; rules_.contains(next); ++offset) {
                geometry_[cell(next)].lines[direction] = {board_lines_.size(), offset};
                edge ^= std::uint64_t{1} << (reach_ + offset);
                next = {next.col + step.col, next.row + step.row};
            }
            board_lines_.push_back({edge, edge});
        }
    }
}

Cells Position::neighbours_of(Square square) const {
    Cells cells;
    for (int down = -3; down <= 3; ++down) {
        for (int across = -3; across <= 3; ++across) {
            const bool close = std::abs(down) <= 2 && std::abs(across) <= 2;
            const bool in_line = down == 0 || across == 0 || std::abs(down) == std::abs(across);
            const Square other{square.col + across, square.row + down};
            if ((close || in_line) && rules_.contains(other)) cells.insert(cell(other));
        }
    }
    return cells;
}

Window Position::window(LineOffset place) const {
    const Window& line = board_lines_[place.line];
    return {(line.x >> place.offset) & window_mask_, (line.o >> place.offset) & window_mask_};
}

Cell Position::cell_in_window(Cell middle, std::size_t direction, int bit) const {
    const int flat = static_cast<int>(middle) + (bit - reach_) * strides_[direction];
    return static_cast<Cell>(flat);
}

void Position::toggle_mark(Cell cell, Player player) {
    for (const LineOffset place : geometry_[cell].lines)
        board_lines_[place.line][player] ^= std::uint64_t{1} << (reach_ + place.offset);
}

void Position::mark(Cell cell, Player player) {
    toggle_mark(cell, player);
    state_.hash ^= key(cell, player);
    state_.empty.erase(cell);
    --state_.empty_count;
    state_.neighbourhood |= geometry_[cell].neighbours;
    set_pattern(Player::X, cell, {});
    set_pattern(Player::O, cell, {});
    for (std::size_t direction = 0; direction < direction_count; ++direction)
        update_around(cell, direction);
}

void Position::update_around(Cell middle, std::size_t direction) {
    const LineOffset place = geometry_[middle].lines[direction];
    const Window marks = window(place);
    for (auto empty = ~(marks.x | marks.o) & window_mask_; empty != 0; empty &= empty - 1) {
        const int bit = std::countr_zero(empty);
        update(cell_in_window(middle, direction, bit), direction,
               {place.line, place.offset + bit - reach_});
    }
}

inline void Position::update(Cell cell, std::size_t direction, LineOffset place) {
    const Window around = window(place);
    const PerPlayer<Shape> shapes = shape_table_
                                        ? shape_table_[(around.x << (2 * reach_ + 1)) | around.o]
                                        : shapes_in(around, rules_.win_length());
    set_pattern(Player::X, cell, pattern(Player::X, cell).with(direction, shapes.x));
    set_pattern(Player::O, cell, pattern(Player::O, cell).with(direction, shapes.o));
}

inline void Position::set_pattern(Player player, Cell cell, Pattern pattern) {
    const PatternInfo& before = pattern_info(player, cell);
    const PatternInfo& after = pattern_table_[pattern.index()];
    state_.patterns[cell][player] = pattern;
    // The compiler vectorises this loop only if it works on a copy.
    Sums sums = state_.sums[player];
    for (std::size_t index = 0; index < sum_count; ++index)
        sums[index] += after.sums[index] - before.sums[index];
    state_.sums[player] = sums;
    if (after.tactic == before.tactic) return;
    state_.tactics[player][static_cast<std::size_t>(before.tactic)].erase(cell);
    state_.tactics[player][static_cast<std::size_t>(after.tactic)].insert(cell);
}

void Position::change_turn() {
    state_.turn = opponent(state_.turn);
    state_.hash ^= turn_key;
}

}  // namespace tictactoe::ai::classic
