#pragma once

#include <string>

#include "rules/ultimate_game.hpp"
#include "session/match/notation.hpp"
#include "ui/messages/phrases.hpp"

// These functions name the parts of Ultimate, for its view and for the coach's facts about it.
namespace tictactoe::messages {

/// Returns the digit that stands for a small board, or for a square within one.
std::string digit_for_place(std::size_t place, Digits digits);
/// Names some of Ultimate's small boards: "d4-f6" in line mode, and "the centre board" on the
/// screen, which calls a whole line "the three boards of the top row".
std::string which_boards(Nine boards, Naming naming);
/// Returns whether the game is Ultimate, and the player to move has a choice of boards.
bool has_free_move(const AnyGame& game);
/// Describes one of Ultimate's small boards, such as "Board d4-f6: X on e5, O on d4 f6."
std::string small_board_in_words(const UltimateGame& game, std::size_t board);

}  // namespace tictactoe::messages
