#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "rules/per_player.hpp"

namespace tictactoe {

/// Each beats the one before it, and the first beats the last.
enum class Hand : std::uint8_t { Rock, Paper, Scissors };

inline constexpr std::array hands{Hand::Rock, Hand::Paper, Hand::Scissors};

/// "rock", "paper" or "scissors".
std::string to_string(Hand hand);
/// Nothing for a tie.
std::optional<Player> round_winner(PerPlayer<Hand> picks);

/// Rock-paper-scissors for the right to open. X picks first, in secret.
struct Toss {
    static constexpr int rounds_to_win = 2;

    PerPlayer<int> wins;
    /// X's pick, while O has yet to make one. Nothing may show it.
    std::optional<Hand> hidden;

    Player picker() const { return hidden ? Player::O : Player::X; }
    std::optional<Player> winner() const;
    /// Gives both picks when this one ends a round.
    std::optional<PerPlayer<Hand>> pick(Hand hand);

    friend bool operator==(const Toss&, const Toss&) = default;
};

}  // namespace tictactoe
