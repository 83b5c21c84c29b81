#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/random.hpp"
#include "games/per_player.hpp"
#include "tictactoe/board.hpp"

namespace tictactoe::engine::classic {

/// A square's index in reading order.
using Cell = std::size_t;
using CellList = std::vector<Cell>;

/// The board as every search sees it: lines of win_length squares, and how many marks each player
/// lacks in each. A line is live for a player while the opponent has no mark in it.
class Position {
public:
    struct WinLine {
        CellList cells;
        PerPlayer<int> marks;
    };

    /// Lines that lack more marks than this are counted with those that lack this many.
    static constexpr int farthest = 6;
    /// Of the largest board that Rules allows.
    static constexpr std::size_t longest_side = 19;

    Position(const Board& board, Player turn);

    const Rules& rules() const { return rules_; }
    Player turn() const { return turn_; }
    /// A Zobrist hash of the marks and the turn.
    std::uint64_t hash() const { return turn_ == Player::X ? hash_ : hash_ ^ turn_key; }
    std::size_t size() const { return marks_.size(); }
    Cell cell(Square square) const;
    Square square(Cell cell) const { return squares_[cell]; }
    std::optional<Player> at(Cell cell) const { return marks_[cell]; }
    bool empty(Cell cell) const { return !marks_[cell]; }
    /// What a search is charged for one look at this position.
    std::size_t cost() const { return 8 + size() / 12; }
    int empty_count() const { return empty_count_; }
    CellList empty_cells() const;

    void play(Cell cell);
    void undo(Cell cell);

    const std::vector<WinLine>& lines() const { return lines_; }
    /// How many marks the player lacks in the line; nothing if it is dead for them.
    std::optional<int> lacks(const WinLine& line, Player player) const;
    /// The player's live lines that lack this many marks. Lacking none, they have won.
    int count(Player player, int lacking) const {
        return counts_[player].total[static_cast<std::size_t>(lacking)];
    }
    /// Likewise, those through one cell.
    int count(Player player, int lacking, Cell cell) const {
        return static_cast<int>((counts_[player].by_cell[cell] >> (8 * lacking)) & 0xFFU);
    }

    /// The two are in one row, column or diagonal, and near enough to be part of one win.
    bool in_one_line(Cell one, Cell other) const;

    /// The empty cells that lie in at least `lines` of the player's lines that lack `lacking`.
    CellList cells_in(Player player, int lacking, int lines = 1) const;
    bool wins(Cell move) const { return count(turn_, 1, move) > 0; }
    bool has_threat(Player player) const { return count(player, 1) > 0; }
    /// Where the player would win at once.
    CellList threats(Player player) const { return cells_in(player, 1); }
    /// The threats that the player would add by marking this cell.
    CellList threats_from(Player player, Cell cell) const;
    /// Where the player would make two threats with one mark.
    CellList forks(Player player) const;
    /// How much a mark here would do for the mover's lines and against the opponent's.
    int weight(Cell cell) const;

private:
    static constexpr std::uint64_t turn_key = Random(0).next();

    struct LineCounts {
        std::array<int, farthest + 1> total{};
        /// For each cell, a byte for each count, so that one addition moves a line between two.
        std::vector<std::uint64_t> by_cell;
        static_assert(farthest < sizeof(std::uint64_t));
    };

    void add_lines();
    void set(Cell cell, std::optional<Player> mark);
    void recount(const WinLine& line, Player player, std::optional<int> from,
                 std::optional<int> to);

    Rules rules_;
    Player turn_;
    std::uint64_t hash_ = 0;
    std::vector<Square> squares_;
    int empty_count_;
    std::vector<std::optional<Player>> marks_;
    std::vector<WinLine> lines_;
    std::vector<std::vector<std::size_t>> lines_through_;
    PerPlayer<LineCounts> counts_;
};

/// Plays a move for as long as it lives.
class TrialMove {
public:
    TrialMove(Position& position, Cell cell) : position_(position), cell_(cell) {
        position.play(cell);
    }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { position_.undo(cell_); }

private:
    Position& position_;
    Cell cell_;
};

/// Up to `most` of the cells, heaviest first, and in reading order among equals.
CellList by_weight(const Position& position, CellList cells, std::size_t most = SIZE_MAX);

}  // namespace tictactoe::engine::classic
