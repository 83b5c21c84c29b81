#pragma once

#include <cstdint>
#include <string>

#include "session/match/state.hpp"

namespace tictactoe {

/// Describes why a bot gave no legal move, with the details that its author needs to fix it.
struct BotFault {
    enum class Kind : std::uint8_t {
        NotStarted,
        Exited,
        Late,
        NotASquare,
        Illegal,
        ExtraOutput,
        Flood,  ///< The bot kept printing without ever ending its line.
    };

    Kind kind;
    Bot bot;
    std::string sent;
    std::string answer;
    /// Holds the end of the bot's standard error, or the reason why it could not be started.
    std::string errors;
    int exit_status = 0;
};

}  // namespace tictactoe
