#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/lessons/lesson.hpp"
#include "session/match/record.hpp"
#include "session/net/address.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::app {

/// What the saved matches have to do with this run.
struct SaveOptions {
    bool saving = true;
    /// With --continue, the options to lay over the newest match.
    std::optional<Record> continued;
};

struct Play {
    MatchState start;
    Digits digits;
    SaveOptions memory;
    Preferences preferences;
    std::optional<std::uint64_t> seed;
};

struct Learn {
    lessons::Lesson first;
    Digits digits;
    SaveOptions memory;
    Preferences preferences;
    std::optional<std::uint64_t> seed;
};

struct Host {
    MatchState start;
    Digits digits;
    SaveOptions memory;
    Preferences preferences;
    net::Address address;  ///< Its host is empty for every interface.
};

struct Join {
    Digits digits;
    SaveOptions memory;
    Preferences preferences;
    net::Address address;
    std::string code;
    std::string name;
};

/// Where check and solve find their boards, and the game that they are from.
struct Boards {
    /// After the moves, if `by_moves`. Otherwise it only gives the rules and the opener.
    AnyGame game;
    bool by_moves = false;
    std::vector<std::string> marks;  ///< X's, O's and the empty square's, or none.
    std::vector<std::string> arguments;
    std::optional<std::string> file;
};

struct Check {
    Boards boards;
};

struct Solve {
    Boards boards;
    bool every_move = false;
    std::chrono::milliseconds time;
};

struct Grade {
    Bot bot;
};

struct Duel {
    Variant variant;
    std::array<PlayerKind, 2> sides;
    std::optional<std::uint64_t> games;
    std::optional<std::uint64_t> seed;
    unsigned jobs = 1;
    std::optional<std::string> openings;
};

/// The help or the version was asked for.
struct Print {
    std::string text;
};

/// What the command line asks the program to do.
using Settings = std::variant<Play, Learn, Host, Join, Check, Solve, Grade, Duel, Print>;

}  // namespace tictactoe::app
