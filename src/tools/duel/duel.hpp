#pragma once

#include <array>
#include <cstdint>
#include <ostream>

#include "session/match/state.hpp"
#include "support/strings/parsed.hpp"

namespace tictactoe::duel {

/// Many games between two programs. The first is X in odd games, and X always opens.
struct Plan {
    Variant variant;
    std::array<PlayerKind, 2> sides;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    unsigned jobs = 1;
    /// Taken in turn, each for two games.
    std::vector<AnyGame> openings;
};

/// A list of moves on each line. Throws std::runtime_error for a file that cannot be used.
std::vector<AnyGame> read_openings(const std::string& path, const Variant& variant);

/// Forfeits are explained on `errors`, which also shows the progress if it is a terminal.
void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal);

}  // namespace tictactoe::duel
