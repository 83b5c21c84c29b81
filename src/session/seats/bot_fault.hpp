#pragma once

#include <cstdint>
#include <string>

#include "session/match/state.hpp"

namespace tictactoe {

/// Describes why a bot gave no legal move, with the details that its author needs to fix it.
struct BotFault {
    enum class Kind : std::uint8_t {
        NotStarted,  ///< This program failed, for example by running out of descriptors.
        Exited,
        Late,
        NotASquare,
        Illegal,
        ExtraOutput,
        Flood,  ///< The bot kept printing without ever ending its line.
    };

    /// Tells what a late bot did when its input was closed, which shows why it was late.
    enum class AtEndOfInput : std::uint8_t {
        Nothing,   ///< The bot is slow or stuck.
        Answered,  ///< The bot buffers its output, or reads all of its input before it answers.
        Exited,    ///< The bot was waiting for input, and never printed or flushed an answer.
    };

    Kind kind;
    Bot bot;
    std::string sent;
    std::string answer;
    /// Holds the end of the bot's standard error, or the reason why it could not be started.
    std::string errors;
    int exit_status = 0;
    /// This is set if any process of this bot has answered an earlier question.
    bool answered_before = false;
    AtEndOfInput at_end_of_input = AtEndOfInput::Nothing;

    /// Returns whether the bot could not be started, or exited before it ever answered. A command
    /// that is not found, or whose script is missing, exits in that way.
    bool never_ran() const {
        return kind == Kind::NotStarted || (kind == Kind::Exited && !answered_before);
    }
};

}  // namespace tictactoe
