#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "tictactoe/square.hpp"

namespace tictactoe::ai {

/// A Value is the result for one player when both sides play perfectly.
enum class Value : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// Returns the same result from the other player's point of view.
constexpr Value operator-(Value value) {
    if (value == Value::Draw) return value;
    return value == Value::Win ? Value::Loss : Value::Win;
}

/// A Rating says how good a move is for the player who makes it.
struct Rating {
    Square move;
    /// The value is set only if it has been proven.
    std::optional<Value> value;
    /// This counts the moves to the end of the game, including this one, if the winner wins as fast
    /// as possible and the loser delays. It is set only if the whole game tree was searched.
    std::optional<int> length;
    /// This is true if the search found no move that avoids a loss, even if the loss is unproven.
    bool looks_lost = false;
};

/// An expected score counts a win as 1 and a draw as one half, and is given in thousandths.
inline constexpr int full_score = 1000;

constexpr int expected_score_of(Value value) {
    return (static_cast<int>(value) + 1) * full_score / 2;
}

/// Returns an expected score in percent. Only a certain result is rounded to 0 or 100.
constexpr int percent_of(int expected_score) {
    const int percent = (expected_score * 100 + full_score / 2) / full_score;
    const bool is_certain = expected_score == 0 || expected_score == full_score;
    return is_certain ? percent : std::clamp(percent, 1, 99);
}

/// Returns whether neither player is ahead by enough to mention.
constexpr bool is_even(int expected_score) {
    return percent_of(expected_score) >= 45 && percent_of(expected_score) <= 55;
}

/// An Estimate is the score that the player who makes a move can expect, if both sides then play as
/// the engine does. It is a guess, and never a proof.
struct Estimate {
    Square move;
    int expected_score;
};

/// Returns a sort key that is higher for a better move. An unproven move comes between a win and a
/// draw.
constexpr int rank_of(const Rating& rating) {
    return rating.value ? 2 * static_cast<int>(*rating.value) : 1;
}

/// A ScoreCurve turns a search's score into an expected score. A network is trained to give log
/// odds, and the curve says how games really end when they are 0, 0.5, 1 and so on.
using ScoreCurve = std::array<int, 12>;

/// Returns the expected score for a search's score that is not a win or a loss.
constexpr int expected_score_on(const ScoreCurve& curve, int score, int points_per_log_odds) {
    if (score < 0) return full_score - expected_score_on(curve, -score, points_per_log_odds);
    const auto below = static_cast<std::size_t>(2 * score / points_per_log_odds);
    if (below + 1 >= curve.size()) return curve.back();
    const int remainder = 2 * score % points_per_log_odds;
    return curve[below] + (curve[below + 1] - curve[below]) * remainder / points_per_log_odds;
}

}  // namespace tictactoe::ai
