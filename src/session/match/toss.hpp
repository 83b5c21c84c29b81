#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "rules/per_player.hpp"

namespace tictactoe {

/// Each hand beats the one listed before it, and Rock beats Scissors.
enum class Hand : std::uint8_t { Rock, Paper, Scissors };

inline constexpr std::array hands{Hand::Rock, Hand::Paper, Hand::Scissors};

/// Returns "rock", "paper" or "scissors".
std::string to_string(Hand hand);
/// Returns the winner of a round, or nullopt for a tie.
std::optional<Player> round_winner(PerPlayer<Hand> picks);

/// The toss is a game of rock-paper-scissors that decides who moves first. X picks before O.
struct Toss {
    static constexpr int rounds_to_win = 2;

    PerPlayer<int> wins;
    /// Holds X's pick until O has picked too. It must never be displayed.
    std::optional<Hand> hidden;

    Player picker() const { return hidden ? Player::O : Player::X; }
    std::optional<Player> winner() const;
    /// Records the next player's pick. Returns both picks if this completes a round.
    std::optional<PerPlayer<Hand>> pick(Hand hand);

    friend bool operator==(const Toss&, const Toss&) = default;
};

}  // namespace tictactoe
