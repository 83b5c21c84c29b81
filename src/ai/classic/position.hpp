#pragma once

#include <optional>

#include "ai/classic/cell_set.hpp"
#include "ai/classic/pattern.hpp"
#include "ai/classic/weights.hpp"
#include "tictactoe/board.hpp"

namespace tictactoe::ai::classic {

inline constexpr std::array<Square, direction_count> direction_steps{
    {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// The board as every search sees it. For each empty cell it keeps the pattern that either player
/// would make there, and it brings those in reach up to date with each move.
class Position {
public:
    Position(const Board& board, Player turn);

    const Rules& rules() const { return rules_; }
    std::size_t size() const { return places_.size(); }
    Cell cell(Square square) const;
    Square square(Cell cell) const;
    /// What a search is charged for one move in this position.
    std::size_t cost() const { return cost_; }

    Player turn() const { return now_.turn; }
    /// A Zobrist hash of the marks and the turn.
    std::uint64_t hash() const { return now_.hash; }
    std::uint64_t hash_after(Cell move) const { return hash() ^ key(move, turn()) ^ turn_key; }
    std::optional<Player> at(Cell cell) const;
    const Cells& empty_cells() const { return now_.empty; }
    int empty_count() const { return now_.empty_count; }
    /// The empty cells that are close to a mark, or in line with one that is not far off.
    Cells neighbourhood() const { return now_.neighbourhood & now_.empty; }

    void play(Cell cell);
    void undo();
    /// The last move that the player to move has made through play().
    std::optional<Cell> own_last_move() const {
        return earlier_.size() < 2 ? std::nullopt : std::optional(earlier_.back().last_move);
    }

    Pattern pattern(Player player, Cell cell) const { return now_.patterns[cell][player]; }
    Tactic tactic(Player player, Cell cell) const { return facts(player, cell).tactic; }
    const Cells& cells_with(Player player, Tactic tactic) const {
        return now_.tactics[player][static_cast<std::size_t>(tactic)];
    }
    /// Where the player would win at once.
    const Cells& threats(Player player) const { return cells_with(player, Tactic::Win); }
    /// Where the player would make two threats with one mark.
    const Cells& forks(Player player) const { return cells_with(player, Tactic::Fork); }
    /// Where the player would make a threat or more.
    Cells fours(Player player) const {
        return cells_with(player, Tactic::Four) | cells_with(player, Tactic::FourAndMore) |
               forks(player);
    }
    bool wins(Cell move) const { return threats(turn()).has(move); }
    /// The threats that the player would add by marking this cell.
    Cells threats_from(Player player, Cell cell) const;

    /// A guess at how well the player to move stands.
    int evaluation() const {
        return (now_.worth_to_move[turn()] - now_.worth_waiting[opponent(turn())]) / weight_scale +
               tempo;
    }
    /// A guess at how likely this is to be the best move.
    int move_priority(Cell move) const {
        return facts(turn(), move).attack_priority + facts(opponent(turn()), move).block_priority;
    }

private:
    static constexpr std::uint64_t turn_key = Random(0).next();

    /// A lane is a whole row, column or diagonal.
    struct PlaceInLane {
        std::size_t lane = 0;
        int offset = 0;
    };

    struct Place {
        std::array<PlaceInLane, direction_count> lanes;
        Cells neighbours;
    };

    /// Copying all this back is quicker than working a move out in reverse.
    struct State {
        Player turn = Player::X;
        Cell last_move = 0;
        std::uint64_t hash = 0;
        int empty_count = 0;
        Cells empty;
        Cells neighbourhood;
        PerPlayer<int> worth_to_move;
        PerPlayer<int> worth_waiting;
        PerPlayer<std::array<Cells, tactic_count>> tactics;
        std::array<PerPlayer<Pattern>, most_cells> patterns;
    };

    static std::uint64_t key(Cell cell, Player player) {
        return Random(2 * cell + (player == Player::X ? 1 : 2)).next();
    }
    const PatternFacts& facts(Player player, Cell cell) const {
        return facts_[pattern(player, cell).index()];
    }

    void lay_out_lanes();
    Cells neighbours_of(Square square) const;
    Window window(PlaceInLane place) const;
    /// The cell that this bit of a cell's window stands for.
    Cell cell_in_window(Cell middle, std::size_t direction, int bit) const;
    void toggle_mark(Cell cell, Player player);
    void mark(Cell cell, Player player);
    /// Brings the empty cells in this cell's window up to date.
    void update_around(Cell middle, std::size_t direction);
    void update(Cell cell, std::size_t direction, PlaceInLane place);
    void set_pattern(Player player, Cell cell, Pattern pattern);
    void change_turn();

    Rules rules_;
    int reach_;  ///< How far a line through a cell can stretch from it.
    std::uint64_t window_mask_;
    std::size_t cost_;
    const PatternFacts* facts_ = pattern_table().data();
    const PerPlayer<Shape>* shapes_;  ///< Null if the run is too long for a table.
    std::array<int, direction_count> strides_{};
    std::vector<Place> places_;
    /// Each has reach_ bits of edge before its first cell, so a window is one shift away.
    std::vector<Window> lanes_;
    State now_;
    std::vector<State> earlier_;
};

/// Plays a move for as long as it lives.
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
