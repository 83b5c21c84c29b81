#pragma once

#include "match/state.hpp"
#include "tui/frame.hpp"
#include "tui/view.hpp"

namespace tictactoe::tui {

/// The whole screen, for any window size.
Frame draw(const MatchState& state, const View& view, Size window);

}  // namespace tictactoe::tui
