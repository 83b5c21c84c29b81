#pragma once

#include <array>
#include <cstdint>
#include <ostream>

#include "session/match/state.hpp"

namespace tictactoe::duel {

/// Describes a series of games between two programs. The first program plays X in the odd-numbered
/// games, and X always moves first.
struct Plan {
    Variant variant;
    std::array<PlayerKind, 2> sides;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    unsigned jobs = 1;
    /// The games start from these positions in turn. Each position is used for two games.
    std::vector<AnyGame> openings;
};

/// Reads a file that has a list of moves on each line. Throws std::runtime_error if the file cannot
/// be used.
std::vector<AnyGame> read_openings(const std::string& path, const Variant& variant);

/// Plays the games and prints the results to `out`. Forfeits are explained on `errors`, which also
/// shows the progress if it is a terminal. If a bot cannot be started, or this program runs out of
/// a resource, it throws and prints no summary.
void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal);

}  // namespace tictactoe::duel
