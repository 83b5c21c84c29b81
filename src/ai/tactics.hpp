#pragma once

#include <vector>

#include "tictactoe/player.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe::ai {

/// A player would win on this square, if it were their move.
struct Threat {
    Player by;
    Square square;
    /// The rest of the line. Empty in Ultimate, whose line is of boards.
    std::vector<Square> marks;
};

/// A player would make two threats with a mark on this square.
struct Fork {
    Player by;
    Square square;
};

/// What anyone can see on the board without a search. Each square stands once for each player.
struct Tactics {
    std::vector<Threat> threats;
    std::vector<Fork> forks;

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
