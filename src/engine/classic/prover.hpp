#pragma once

#include "engine/classic/blockade.hpp"

namespace tictactoe::engine::classic {

/// Answers one question, whether the attacker can force a win, which is much cheaper than telling
/// three results apart. It spends from the budget, so it runs inside Budget::attempt().
class Prover {
public:
    /// A reach that puts no limit on the attacker, so that "no" is a proof too.
    static constexpr int exact = UINT8_MAX;
    /// Longer combinations than this are too rare to look for.
    static constexpr int longest_combination = 20;

    Prover(Position& position, Budget& budget)
        : position_(position), budget_(budget), blockade_(budget) {}

    /// A move that wins for the player to move. With a lesser `reach` this is a threat search: it
    /// finds only wins by that many moves or fewer, each of which threatens a win or a fork.
    std::optional<Cell> winning_move(int reach) { return attack({reach}); }

    /// A move that the opponent cannot beat within that reach.
    std::optional<Cell> holding_move(int reach) { return defend({reach}); }

private:
    struct Memo {
        std::optional<std::uint16_t> winning_move;
        std::uint8_t reach = 0;  ///< Without a winning move, how far was looked for one.
    };

    struct Scope {
        int reach;
        /// The attacker's last two threats. A combination goes on from one of them, which loses few
        /// wins and lets the search go several times deeper.
        std::optional<Cell> last;
        std::optional<Cell> before_last;
    };

    std::optional<Cell> attack(Scope scope);
    std::optional<Cell> defend(Scope scope);
    std::optional<Cell> try_every_move();
    std::optional<Cell> try_threats(Scope scope);
    CellList threatening_moves(Scope scope) const;

    Position& position_;
    Budget& budget_;
    Blockade blockade_;
    TranspositionTable<Memo> table_;
};

}  // namespace tictactoe::engine::classic
