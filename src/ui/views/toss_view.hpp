#pragma once

#include <utility>

#include "session/match/command.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// A TossView shows rock, paper, scissors in place of the board on the game's page.
class TossView {
public:
    static std::string what_to_press(const MatchState& state);

    /// Returns whether the toss is on the screen. Its last round stays until a key is pressed.
    bool is_shown(const MatchState& state) const { return state.toss || revealed_; }
    /// Hides the result of the last round, and returns whether one was being shown.
    bool dismiss() { return std::exchange(revealed_, std::nullopt).has_value(); }
    void follow(const Change& change, const MatchState& state);

    /// Draws the three hands and the rounds won. Returns the centre of the row for the status.
    Point draw(Frame& frame, const MatchState& state) const;
    /// Returns the hand that the input picks, if it picks one.
    std::optional<Hand> handle(Input input, const MatchState& state);

private:
    Hand selected_ = Hand::Rock;
    std::optional<PerPlayer<Hand>> revealed_;
    PerPlayer<int> wins_;
};

}  // namespace tictactoe::ui
