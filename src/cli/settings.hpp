#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "match/preferences.hpp"
#include "match/state.hpp"

namespace tictactoe::cli {

struct Play {
    MatchState start;
    Preferences preferences;
};

/// Where check and solve find their boards, and the game that they are from.
struct Boards {
    Rules rules;
    Player opener = Player::X;
    std::vector<std::string> arguments;
    std::optional<std::string> file;
};

struct Check {
    Boards boards;
};

/// The help or the version was asked for.
struct Print {
    std::string text;
};

/// What the command line asks the program to do.
using Settings = std::variant<Play, Check, Print>;

}  // namespace tictactoe::cli
