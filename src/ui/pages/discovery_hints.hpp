#pragma once

#include <cstdint>

#include "session/match/state.hpp"

namespace tictactoe::ui {

/// This class decides when to tell two people about a feature that they have not found yet. Each
/// hint is given only once.
class DiscoveryHints {
public:
    enum class Hint : std::uint8_t { None, OtherGames, Names };

    /// Counts a game that has just ended, and returns the hint that is due.
    Hint after_game(const MatchState& state);

private:
    int draws_in_a_row_ = 0;
    bool mentioned_games_ = false;
    bool mentioned_names_ = false;
};

}  // namespace tictactoe::ui
