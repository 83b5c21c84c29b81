#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "session/match/record.hpp"
#include "session/net/invitation.hpp"
#include "session/trainer.hpp"
#include "support/strings/parsed.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::app {

/// The settings of every subcommand in which a person plays.
struct Playing {
    Preferences preferences;
    Digits digits;
    std::optional<std::uint64_t> seed;
    bool saving;
    /// With --continue, the options that override those of the newest saved match.
    std::optional<Record> continued;
};

struct Play : Playing {
    MatchState start;
};

/// The settings of both `learn` and `puzzle`.
struct Train : Playing {
    Training training;
};

struct Host : Playing {
    MatchState start;
    /// Without a host to listen at, the full screen asks who may join.
    std::optional<std::string> listen;
    std::uint16_t port;
};

struct Join : Playing {
    net::Invitation invitation;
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
