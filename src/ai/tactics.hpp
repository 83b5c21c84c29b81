#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/three_by_three.hpp"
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

/// A Fact is something that a move does. It can be checked on the board without a search.
///
/// Marks are "in a line" if they can still be part of one winning line, even with gaps between
/// them. Such a line is "open" if it can grow into one that threatens to win at both ends.
struct Fact {
    enum class Kind : std::uint8_t {
        // These describe a move on a large board.
        MakesThreats,    ///< The player can now win on each of `squares`, and could not before.
        MakesOpenLine,   ///< The move makes `count` open lines from the marks on `squares`.
        MakesLine,       ///< The move makes `count` lines from the marks on `squares`.
        BlocksOpenLine,  ///< The opponent's `count` lines on `squares` are no longer open.
        BlocksLine,      ///< The opponent's `count` lines on `squares` can no longer win.
        LiesOnLines,     ///< The square is on `count` winning lines that the player can still use.
        RulesOutLines,   ///< The square was on `count` winning lines that the opponent could use.

        /// In Ultimate, winning `boards` would complete the player's most promising line of boards.
        /// The set is empty if they have no line left.
        NeedsBoards,

        // These are what a move in Ultimate gains, from the most valuable to the least. Those that
        // start with "LeadsTo" come about after `moves`.
        WinsBoard,
        LeadsToBoard,
        LeadsToFreeMove,
        BlocksInBoard,   ///< The opponent could have won the board on this square.
        ThreatensBoard,  ///< The move makes two in a row in the board, and the third is empty.
        LeadsToThreat,
        MarksNeededBoard,
        GivesNothing,  ///< The opponent must play in the board, and cannot win it at once.

        // These are what it costs.
        GivesBoard,  ///< The opponent can win the board with their reply.
        GivesFreeMove,
    };

    Kind kind;
    int count = 0;
    /// This is the number of marks in each line.
    int length = 0;
    /// The squares are in reading order.
    std::vector<Square> squares;
    /// This is one small board, or none, except for NeedsBoards.
    Nine boards = 0;
    /// These are the moves that the engine expects, starting with this one.
    std::vector<Square> moves;

    bool is_cost() const { return kind == Kind::GivesBoard || kind == Kind::GivesFreeMove; }
};

}  // namespace tictactoe::ai
