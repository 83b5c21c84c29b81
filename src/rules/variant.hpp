#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "rules/grid.hpp"

namespace tictactoe {

enum class GameKind : std::uint8_t { Classic, Vanishing, Ultimate };

inline constexpr std::array game_kinds{GameKind::Classic, GameKind::Vanishing, GameKind::Ultimate};

/// Returns "classic", "vanishing" or "ultimate".
std::string to_string(GameKind kind);
/// Returns whether the game is always played on the same grid, so that its size cannot be chosen.
bool has_fixed_grid(GameKind kind);
/// Returns whether the grid consists of nine small boards.
bool has_small_boards(GameKind kind);

/// Returns the rules for a board of this size, with the usual number of marks in a row to win.
/// Returns nothing if no board can have that size.
std::optional<Rules> usual_rules(Grid grid);

/// A Variant says which game is played, and on what board.
struct Variant {
    GameKind kind = GameKind::Classic;
    /// These are the rules of each Board in the game. With a fixed grid they are always 3x3.
    Rules rules;

    Grid grid() const;
    /// Returns whether this is ordinary tic-tac-toe: the classic game on 3x3.
    bool is_ordinary() const { return *this == Variant{}; }

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// Returns the classic game on 15x15, which the menu offers as a game of its own.
Variant five_in_a_row_variant();

}  // namespace tictactoe
