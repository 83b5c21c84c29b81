#pragma once

#include <optional>

#include "ai/classic/cell_set.hpp"
#include "ai/classic/pattern.hpp"
#include "tictactoe/board.hpp"

namespace tictactoe::ai::classic {

inline constexpr std::array<Square, direction_count> direction_steps{
    {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// Position is the board representation that all the classic searches use. For each empty cell it
/// stores the pattern that each player would make there. A move updates only the cells in line with
/// it, so the evaluation and the sets of threats are incremental.
class Position {
public:
    /// The table must outlive the position.
    Position(const Board& board, Player turn, const PatternTable& table = fitted_pattern_table());

    const Rules& rules() const { return rules_; }
    const PatternTable& table() const { return *table_; }
    std::size_t size() const { return geometry_.size(); }
    Cell cell(Square square) const;
    Square square(Cell cell) const;
    /// Returns the units of work that a search spends from its Budget for one move.
    std::size_t cost() const { return cost_; }

    Player turn() const { return state_.turn; }
    /// Returns the Zobrist hash of the marks and the turn.
    std::uint64_t hash() const { return state_.hash; }
    std::uint64_t hash_after(Cell move) const { return hash() ^ key(move, turn()) ^ turn_key; }
    std::optional<Player> at(Cell cell) const;
    const Cells& empty_cells() const { return state_.empty; }
    int empty_count() const { return state_.empty_count; }
    /// Returns the empty cells within two steps of a mark, or within three along a row, column or
    /// diagonal.
    Cells neighbourhood() const { return state_.neighbourhood & state_.empty; }

    void play(Cell cell);
    void undo();
    /// Returns the last move that was made through play().
    Cell last_move() const { return state_.last_move; }
    /// Returns the previous move of the player to move, if it was made through play().
    std::optional<Cell> own_last_move() const {
        return undo_stack_.size() < 2 ? std::nullopt : std::optional(undo_stack_.back().last_move);
    }

    Pattern pattern(Player player, Cell cell) const { return state_.patterns[cell][player]; }
    Tactic tactic(Player player, Cell cell) const { return pattern_info(player, cell).tactic; }
    const Cells& cells_with(Player player, Tactic tactic) const {
        return state_.tactics[player][static_cast<std::size_t>(tactic)];
    }
    /// Returns the cells where the player would win at once.
    const Cells& threats(Player player) const { return cells_with(player, Tactic::Win); }
    /// Returns the cells where the player would make two threats with one mark.
    const Cells& forks(Player player) const { return cells_with(player, Tactic::Fork); }
    /// Returns the cells where the player would make at least one threat.
    Cells fours(Player player) const {
        return cells_with(player, Tactic::Four) | cells_with(player, Tactic::FourAndMore) |
               forks(player);
    }
    bool wins(Cell move) const { return threats(turn()).has(move); }
    /// Returns the threats that the player would create by marking this cell.
    Cells threats_from(Player player, Cell cell) const;

    /// Returns the static evaluation, which is higher the better the position looks for the player
    /// to move.
    int evaluation() const {
        return table_->weights.network.evaluate(state_.sums[turn()], state_.sums[opponent(turn())]);
    }
    /// Returns a score for move ordering, which is higher the more likely the move is to be the
    /// best.
    int move_priority(Cell move) const {
        return pattern_info(turn(), move).attack_priority +
               pattern_info(opponent(turn()), move).block_priority;
    }

private:
    static constexpr std::uint64_t turn_key = Random(0).next();

    /// A LineOffset locates a cell within a board line, which is a whole row, column or diagonal.
    struct LineOffset {
        std::size_t line = 0;
        int offset = 0;
    };

    struct CellGeometry {
        std::array<LineOffset, direction_count> lines;
        Cells neighbours;
    };

    /// State holds what undo() restores. Copying it back is faster than reversing a move's updates.
    struct State {
        Player turn = Player::X;
        Cell last_move = 0;
        std::uint64_t hash = 0;
        int empty_count = 0;
        Cells empty;
        Cells neighbourhood;
        PerPlayer<Sums> sums;
        PerPlayer<std::array<Cells, tactic_count>> tactics;
        std::array<PerPlayer<Pattern>, max_cells> patterns;
    };

    static std::uint64_t key(Cell cell, Player player) {
        return Random(2 * cell + (player == Player::X ? 1 : 2)).next();
    }
    const PatternInfo& pattern_info(Player player, Cell cell) const {
        return pattern_table_[pattern(player, cell).index()];
    }

    void build_board_lines();
    Cells neighbours_of(Square square) const;
    Window window(LineOffset place) const;
    /// Returns the cell that corresponds to this bit of the window around `middle`.
    Cell cell_in_window(Cell middle, std::size_t direction, int bit) const;
    void toggle_mark(Cell cell, Player player);
    void mark(Cell cell, Player player);
    /// Updates the patterns of the empty cells in the window around `middle`.
    void update_around(Cell middle, std::size_t direction);
    void update(Cell cell, std::size_t direction, LineOffset place);
    void set_pattern(Player player, Cell cell, Pattern pattern);
    void change_turn();

    Rules rules_;
    int reach_;  ///< A winning line through a cell extends at most this far from it.
    std::uint64_t window_mask_;
    std::size_t cost_;
    const PatternTable* table_;
    /// This points into table_, which saves a load in the innermost loop.
    const PatternInfo* pattern_table_ = table_->patterns.data();
    /// This is null if the win length is too long for a lookup table.
    const PerPlayer<Shape>* shape_table_;
    std::array<int, direction_count> strides_{};
    std::vector<CellGeometry> geometry_;
    /// Each board line is a bitboard with reach_ bits of padding before its first cell, so one
    /// shift and one mask extract any window.
    std::vector<Window> board_lines_;
    State state_;
    std::vector<State> undo_stack_;
};

/// A TrialMove plays a move when it is constructed, and undoes the move when it is destroyed.
class TrialMove {
public:
    TrialMove(Position& position, Cell cell) : position_(position) { position.play(cell); }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { position_.undo(); }

private:
    Position& position_;
};

}  // namespace tictactoe::ai::classic
