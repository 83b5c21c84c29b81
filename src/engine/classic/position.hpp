#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/board.hpp"

namespace tictactoe::engine::classic {

/// A square's index in reading order.
using Cell = std::size_t;
using Cells = std::vector<Cell>;

/// The board as every search sees it: lines of win_length squares, and how many marks each player
/// lacks in each. A line is live for a player while the opponent has no mark in it.
class Position {
public:
    struct Line {
        Cells cells;
        std::array<int, 2> marks{};
    };

    /// Lines that lack more marks than this are counted with those that lack this many.
    static constexpr int farthest = 6;

    Position(const Board& board, Player turn);

    const Rules& rules() const { return rules_; }
    Player turn() const { return turn_; }
    /// Stands for the marks and the turn.
    std::uint64_t hash() const { return hash_; }
    std::size_t size() const { return marks_.size(); }
    Cell cell(Square square) const;
    Square square(Cell cell) const;
    std::optional<Player> at(Cell cell) const { return marks_[cell]; }
    bool empty(Cell cell) const { return !marks_[cell]; }
    /// What a search is charged for one look at this position.
    std::size_t cost() const { return 8 + size() / 12; }
    int empty_count() const { return empty_count_; }
    Cells empty_cells() const;

    /// For the player whose turn it is.
    void play(Cell cell);
    /// `cell` is the last one played.
    void undo(Cell cell);

    const std::vector<Line>& lines() const { return lines_; }
    /// How many marks the player lacks in the line; nothing if it is dead for them.
    std::optional<int> lacks(const Line& line, Player player) const;
    /// The player's live lines that lack this many marks. Lacking none, they have won.
    int count(Player player, int lacking) const {
        return sides_[index(player)].counts[static_cast<std::size_t>(lacking)];
    }
    /// Likewise, those through one cell.
    int count(Player player, int lacking, Cell cell) const {
        return static_cast<int>(sides_[index(player)].tallies[cell] >> (8 * lacking) & 0xFFU);
    }

    /// The two are in one row, column or diagonal, and near enough to be part of one win.
    bool in_one_line(Cell one, Cell other) const;

    /// The empty cells that lie in at least `lines` of the player's lines that lack `lacking`.
    Cells cells_in(Player player, int lacking, int lines = 1) const;
    /// Where the player would win at once.
    Cells threats(Player player) const { return cells_in(player, 1); }
    /// The threats that the player would add by marking this cell.
    Cells threats_from(Player player, Cell cell) const;
    /// Where the player would make two threats with one mark.
    Cells forks(Player player) const;
    /// How much a mark here would do for the mover's lines and against the opponent's.
    int weight(Cell cell) const;

private:
    struct Side {
        std::array<int, farthest + 1> counts{};
        /// For each cell, a byte for each count, so that one addition moves a line between two.
        std::vector<std::uint64_t> tallies;
    };

    static std::size_t index(Player player) { return static_cast<std::size_t>(player); }
    void add_lines();
    void pass();
    void mark(Cell cell, Player player, int change);
    void recount(const Line& line, Player player, std::optional<int> from, std::optional<int> to);

    Rules rules_;
    Player turn_;
    std::uint64_t hash_ = 0;
    int empty_count_;
    std::vector<std::optional<Player>> marks_;
    std::vector<Line> lines_;
    std::vector<std::vector<std::size_t>> lines_through_;
    std::array<Side, 2> sides_;
};

/// Plays a move for as long as it lives.
class Trial {
public:
    Trial(Position& position, Cell cell) : position_(position), cell_(cell) { position.play(cell); }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial() { position_.undo(cell_); }

private:
    Position& position_;
    Cell cell_;
};

/// Up to `most` of the cells, heaviest first, and in reading order among equals.
Cells by_weight(const Position& position, Cells cells, std::size_t most = SIZE_MAX);

}  // namespace tictactoe::engine::classic
