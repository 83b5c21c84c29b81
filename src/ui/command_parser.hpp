#pragma once

#include <string_view>
#include <variant>

#include "ai/training/lesson.hpp"
#include "session/match/notation.hpp"
#include "ui/controls.hpp"

namespace tictactoe {

struct BlankLine {};

/// A HistoryAction is a line that asks for something to be done with saved matches or games.
struct HistoryAction {
    enum class Kind : std::uint8_t {
        ListAll,
        ContinueMatch,
        ForgetMatch,
        ContinueGame,
        ReviewGame
    };

    Kind kind;
    /// This is a match's number in the list of past matches, or a game's number in this match.
    std::size_t number = 1;
};

/// A Reading is a line that asks to hear a part of the board.
struct Reading {
    enum class Kind : std::uint8_t { Row, Column, Look, Threats };

    Kind kind;
    Square square;  ///< This is a square in the row or the column, or the one to look around.
};

using ParsedLine =
    std::variant<BlankLine, Command, Action, HistoryAction, Reading, lessons::Lesson, Problem>;

/// Parses a line that was typed in line mode, or at the full screen's prompt.
ParsedLine parse_line(std::string_view line, const MatchState& state, Digits digits);

}  // namespace tictactoe
