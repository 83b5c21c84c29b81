#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "session/match/record.hpp"
#include "session/net/address.hpp"
#include "session/trainer.hpp"
#include "support/strings/parsed.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::app {

/// Says whether this run saves its match, and whether it continues a saved one.
struct SaveOptions {
    bool saving = true;
    /// With --continue, this holds the options that override those of the newest saved match.
    std::optional<Record> continued;
};

struct Play {
    MatchState start;
    Digits digits;
    SaveOptions save;
    Preferences preferences;
    std::optional<std::uint64_t> seed;
};

/// These are the settings of both `learn` and `puzzle`.
struct Train {
    Training training;
    Digits digits;
    SaveOptions save;
    Preferences preferences;
    std::optional<std::uint64_t> seed;
};

struct Host {
    MatchState start;
    Digits digits;
    SaveOptions save;
    Preferences preferences;
    /// Without a host to listen at, the full screen asks who may join.
    std::optional<std::string> listen;
    std::uint16_t port;
};

struct Join {
    Digits digits;
    SaveOptions save;
    Preferences preferences;
    net::Address address;
    std::string code;
    std::string name;
};

/// Tells check and solve where to find their boards, and which rules apply.
struct Boards {
    /// If `by_moves` is set, this is the position to examine. Otherwise it only supplies the rules
    /// and the first player.
    AnyGame game;
    bool by_moves = false;
    /// These stand for X, O and an empty square, if --marks was given.
    std::vector<std::string> marks;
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
    std::variant<Bot, Level> player;
};

struct Duel {
    Variant variant;
    std::array<PlayerKind, 2> sides;
    std::optional<std::uint64_t> games;
    std::optional<std::uint64_t> seed;
    unsigned jobs = 1;
    std::optional<std::string> openings;
};

/// Holds the help or the version text that the user asked for.
struct Print {
    std::string text;
};

/// Says what the command line asks the program to do.
using Settings = std::variant<Play, Train, Host, Join, Check, Solve, Grade, Duel, Print>;

/// Parses and validates a command line. `arguments` does not include the program's name.
Parsed<Settings> parse(const std::vector<std::string>& arguments,
                       const std::string& program = "tictactoe");

}  // namespace tictactoe::app
