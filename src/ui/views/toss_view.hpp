#pragma once

#include <utility>

#include "session/match/outcome.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// The toss, which stands in the board's place on the game's page.
class TossView {
public:
    static std::string what_to_press(const MatchState& state);

    /// The last round stays up until a key is pressed.
    bool is_shown(const MatchState& state) const { return state.toss || revealed_; }
    /// Gives whether there was a round to put away.
    bool dismiss() { return std::exchange(revealed_, std::nullopt).has_value(); }
    void follow(const Change& change, const MatchState& state);

    /// The three hands and the rounds won. Gives the middle of the row for the status.
    Point draw(Frame& frame, const MatchState& state) const;
    /// Gives the hand that the input picks, if it picks one.
    std::optional<Hand> handle(Input input, const MatchState& state);

private:
    Hand selected_ = Hand::Rock;
    std::optional<PerPlayer<Hand>> revealed_;
    PerPlayer<int> wins_;
};

}  // namespace tictactoe::ui
