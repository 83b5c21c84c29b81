#pragma once

#include <vector>

#include "tictactoe/player.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe::ai {

/// A Threat is a square on which a player would win if it were their move.
struct Threat {
    Player by;
    Square square;
    /// These are the other squares of the winning line. Ultimate leaves the list empty, because its
    /// winning line consists of boards.
    std::vector<Square> marks;
};

/// A Fork is a square on which a player would make two threats with one mark.
struct Fork {
    Player by;
    Square square;
};

/// Tactics lists the threats and forks that can be seen without a search. A square appears at most
/// once for each player in each list.
struct Tactics {
    std::vector<Threat> threats;
    std::vector<Fork> forks;

    /// Returns only this player's threats and forks.
    Tactics of(Player player) const {
        Tactics own = *this;
        std::erase_if(own.threats, [&](const Threat& each) { return each.by != player; });
        std::erase_if(own.forks, [&](const Fork& each) { return each.by != player; });
        return own;
    }
};

template <class ThreatsOrForks>
std::vector<Square> squares_of(const ThreatsOrForks& items) {
    std::vector<Square> squares;
    squares.reserve(items.size());
    for (const auto& item : items) squares.push_back(item.square);
    return squares;
}

}  // namespace tictactoe::ai
