#pragma once

#include <string>
#include <variant>

#include "match/preferences.hpp"
#include "match/state.hpp"

namespace tictactoe::cli {

struct Play {
    MatchState start;
    Preferences preferences;
};

/// The help or the version was asked for.
struct Print {
    std::string text;
};

/// What the command line asks the program to do.
using Settings = std::variant<Play, Print>;

}  // namespace tictactoe::cli
