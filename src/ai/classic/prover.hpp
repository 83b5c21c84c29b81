#pragma once

#include "ai/classic/blockade.hpp"

namespace tictactoe::ai::classic {

/// Answers one question, whether the attacker can force a win, which is much cheaper than telling
/// three results apart. It is a depth-first proof-number search: it always works on the line that
/// seems closest to settling the question, however deep that is. It spends from the budget, so it
/// runs inside Budget::attempt(), and a search that was cut short goes on from where it was.
class Prover {
public:
    /// A win is a proof in any scope.
    enum class Scope : std::uint8_t {
        Threats,     ///< Each of the attacker's moves threatens a win or a fork.
        QuietStart,  ///< The attacker's first few moves may be any, and the rest are threats.
        Everything,  ///< Only here is "no" a proof too. The defender also tries a Blockade.
    };

    explicit Prover(Position& position) : position_(position), blockade_(position) {}

    /// A move that wins for the player to move.
    std::optional<Cell> winning_move(Scope scope, Budget& budget);
    /// A move that the opponent cannot beat.
    std::optional<Cell> holding_move(Scope scope, Budget& budget);
    /// Few of the mover's lines are left, so that a draw is likelier to be proven than a win.
    bool is_cramped() const { return blockade_.potential() < 2.5; }

private:
    /// Roughly how many positions must still be settled to show that the player to move gets their
    /// way, and how many to show that they do not.
    struct Numbers {
        std::uint32_t proof = 1;
        std::uint32_t disproof = 1;
    };

    struct Entry {
        Numbers numbers;
        std::uint16_t move = 0;
    };

    struct Child {
        Cell move;
        Numbers numbers;
    };

    static constexpr std::uint32_t infinity = 1'000'000'000;
    static constexpr Numbers proven{0, infinity};
    static constexpr Numbers disproven{infinity, 0};

    std::optional<Cell> settle(Player attacker, Scope scope, Budget& budget);
    /// Searches until one of the position's numbers reaches its limit.
    Entry search(Numbers limit);
    Entry search_children(std::size_t first, Numbers limit);
    std::uint32_t work_to_refute(std::size_t first) const;
    /// The outcome, if it is plain without a search.
    std::optional<Entry> at_a_glance();
    Cells moves() const;
    void add_children(const Cells& moves);
    int difficulty_of(Cell attack) const;
    std::uint64_t key(std::uint64_t hash) const;

    Position& position_;
    Blockade blockade_;
    TranspositionTable<Entry> table_;
    /// Those of every position from the root to the current one.
    std::vector<Child> children_;

    Player attacker_ = Player::X;
    Scope scope_ = Scope::Threats;
    /// With fewer empty cells than this, the attacker must keep up a threat.
    int quiet_until_ = 0;
    Budget* budget_ = nullptr;
};

}  // namespace tictactoe::ai::classic
