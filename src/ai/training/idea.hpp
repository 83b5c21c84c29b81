#pragma once

#include <vector>

#include "ai/engine.hpp"

namespace tictactoe::ai {

/// An Idea is what a forced win comes down to. A threat is a line that lacks only one mark.
struct Idea {
    enum class Kind : std::uint8_t {
        // These two arise only part of the way through a puzzle.
        Finish,
        Block,

        Fork,           ///< The first move makes two threats in different lines.
        OpenLine,       ///< The first move makes a line that can be completed at either end.
        VanishingMark,  ///< The second move wins on the square of the opponent's oldest mark.
        ThreatAndLine,  ///< The first move makes a threat, and an open line that is a mark shorter.
        TwoOpenLines,   ///< The first move makes two such open lines, and no threat.
        VacatedSquare,  ///< The first move makes a threat on the square that its player's mark
                        ///< leaves.
        CounterThreat,  ///< One of the opponent's blocks makes a threat of its own.
        RunOfThreats,   ///< The opponent has to block at every move.
        ThreatThenQuiet,  ///< The first move makes a threat, but a later one does not.
        Quiet,            ///< The first move makes no threat.

        // These are the ideas of Ultimate.
        Sacrifice,  ///< The opponent wins a board along the way.
        TwoBoards,  ///< The player wins another board before the last one.
        FreeMove,   ///< The player gets a choice of boards along the way.
        Steering,   ///< The opponent has to send the player to the last board.
    };

    Kind kind;
    /// In Ultimate, this is the small board in which the game is won.
    Nine last_board = 0;
};

/// Returns the idea of these moves, with which the player to move wins against the best defence.
Idea idea_of(const std::vector<Square>& solution, Engine& engine, const AnyGame& game);

}  // namespace tictactoe::ai
