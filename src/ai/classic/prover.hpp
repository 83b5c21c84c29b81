#pragma once

#include "ai/classic/blockade.hpp"

namespace tictactoe::ai::classic {

/// The Prover decides whether the attacker can force a win, which is much cheaper than telling a
/// win, a draw and a loss apart. It uses depth-first proof-number search (df-pn), which always
/// expands the line that seems closest to a proof or a disproof, however deep that line is. Call it
/// inside Budget::attempt(). If the budget stops it, the next call resumes from the transposition
/// table.
class Prover {
public:
    /// A Scope limits which moves the attacker may try. A win found in any scope is a real win.
    enum class Scope : std::uint8_t {
        /// In this threat-space search, each attacking move must threaten a win or a fork.
        Threats,
        /// The attacker's first few moves are unrestricted, and the later ones must be threats.
        QuietStart,
        /// Every move is tried, so only this scope can prove that there is no win. The defender
        /// also tries a Blockade.
        Everything,
    };

    explicit Prover(Position& position) : position_(position), blockade_(position) {}

    /// Returns a move that forces a win for the player to move, or nothing if the scope has none.
    std::optional<Cell> winning_move(Scope scope, Budget& budget);
    /// Returns a move after which the opponent has no win within the scope, or nothing if every
    /// move loses.
    std::optional<Cell> defending_move(Scope scope, Budget& budget);
    /// Returns whether the mover has so few open lines that a draw is more likely to be proven than
    /// a win.
    bool is_drawish() const { return blockade_.potential() < line_potential * 5 / 2; }

private:
    /// The proof number estimates how many more positions must be solved to show that the player to
    /// move reaches their goal. The disproof number estimates how many it takes to show that they
    /// do not. The attacker's goal is to win, and the defender's is to prevent that.
    struct ProofNumbers {
        std::uint32_t proof = 1;
        std::uint32_t disproof = 1;
    };

    struct Entry {
        ProofNumbers numbers;
        std::uint16_t move = 0;
    };

    struct Child {
        Cell move;
        ProofNumbers numbers;
    };

    static constexpr std::uint32_t infinity = 1'000'000'000;
    static constexpr ProofNumbers proven{0, infinity};
    static constexpr ProofNumbers disproven{infinity, 0};

    std::optional<Cell> solve(Player attacker, Scope scope, Budget& budget);
    /// Searches the current position until its proof or disproof number reaches the limit.
    Entry search(ProofNumbers limit);
    Entry search_children(std::size_t first, ProofNumbers limit);
    /// Returns the current position's disproof number. Its children start at index `first`.
    std::uint32_t disproof_number(std::size_t first) const;
    /// Returns the result if the position is decided without searching its moves.
    std::optional<Entry> immediate_result();
    Cells moves() const;
    void add_children(const Cells& moves);
    /// Estimates how hard it is to prove that this attacking move wins.
    int difficulty_of(Cell attack) const;
    std::uint64_t key(std::uint64_t hash) const;

    Position& position_;
    Blockade blockade_;
    TranspositionTable<Entry> table_;
    /// This stack holds the children of every position from the root to the current one.
    std::vector<Child> children_;

    Player attacker_ = Player::X;
    Scope scope_ = Scope::Threats;
    /// Once fewer cells than this are empty, every attacking move must be a threat.
    int quiet_until_ = 0;
    Budget* budget_ = nullptr;
};

}  // namespace tictactoe::ai::classic
