#pragma once

#include <string_view>
#include <variant>

#include "ai/training/lesson.hpp"
#include "session/match/notation.hpp"
#include "ui/controls.hpp"
#include "ui/messages/reading.hpp"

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

using ParsedLine = std::variant<BlankLine, Command, Action, HistoryAction, messages::Reading,
                                lessons::Lesson, Problem>;

/// Parses a line that was typed in line mode, or at the full screen's prompt.
ParsedLine parse_line(std::string_view line, const MatchState& state, Digits digits);
/// Returns whether a typed answer to a question agrees.
bool is_yes(std::string_view answer);

}  // namespace tictactoe
