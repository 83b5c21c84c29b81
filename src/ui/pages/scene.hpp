#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "session/net/link.hpp"
#include "support/os/poll.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {

/// Draws the board and the title, and returns the legend for the board. Across two terminals, the
/// state of the link takes the title's place.
Legend draw_board(Frame& frame, const Layout& layout, const std::string& title, const Scene& scene,
                  const std::optional<Link>& link);

/// This is the room that a scene leaves for text.
struct CaptionRoom {
    Point middle;  ///< This is the middle of the status row.
    Rect beside;   ///< A caption that is too long for the rows under the board may go here.
};

/// Draws the title, the board, and the score, legend and notes beside it.
CaptionRoom draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                       const MatchState& state, const std::optional<Link>& link,
                       const std::vector<std::string>& under_score = {});

/// A PlayOut shows what could follow a position, one move at a time, on copies of the game. It
/// starts and ends on the real position. What it shows depends only on the time.
class PlayOut {
public:
    using Time = os::Clock::time_point;

    static constexpr std::chrono::milliseconds time_before_first_move{1200};
    static constexpr std::chrono::milliseconds time_per_move{900};
    static constexpr std::chrono::milliseconds time_on_last_move{3000};
    /// This key starts a play-out again, on the pages that offer that.
    static constexpr char key = 'p';

    /// Makes a play-out that shows nothing.
    PlayOut() = default;
    /// The moves must be legal, one after another, from `game`.
    PlayOut(AnyGame game, const std::vector<Square>& moves, Time start);

    bool empty() const { return positions_.empty(); }
    void restart(Time start) { start_ = start; }

    /// Returns the scene to draw at this time, which is `real` itself before and after the moves.
    Scene scene_at(Time now, const Scene& real) const;
    /// Returns when the picture next changes, or nothing if the play-out has ended.
    std::optional<Time> next_change(Time now) const;

private:
    /// Returns when the position with this index appears. One past the last index is the end.
    Time time_of(std::size_t index) const;
    std::size_t changes_by(Time now) const;

    std::vector<AnyGame> positions_;  ///< There is one position after each move.
    Time start_;
};

}  // namespace tictactoe::ui
