#pragma once

#include <cstdint>
#include <ostream>

#include "tools/grade/explore.hpp"

namespace tictactoe::grade {

enum class Verdict : std::uint8_t {
    Unbeatable,
    Beatable,
    Undecided,  ///< No loss was found, but some games were not played to the end.
};

/// Prints the totals, the shortest loss and any hint, and then the verdict, which it also returns.
Verdict report(const Exploration& exploration, std::ostream& out);

}  // namespace tictactoe::grade
