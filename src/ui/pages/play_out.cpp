#include "ui/pages/play_out.hpp"

namespace tictactoe::ui {

PlayOut::PlayOut(AnyGame game, const std::vector<Square>& moves, Time start) : start_(start) {
    for (const Square move : moves) {
        game.play(move);
        positions_.push_back(game);
    }
}

Scene PlayOut::scene_at(Time now, const Scene& real) const {
    const std::size_t shown = changes_by(now);
    if (shown == 0 || shown > positions_.size()) return real;
    return {.game = positions_[shown - 1],
            .cursor = real.cursor,
            .cursor_owner = real.cursor_owner,
            .digits = real.digits,
            .imagined = {.shown = shown, .total = positions_.size()}};
}

std::optional<PlayOut::Time> PlayOut::next_change(Time now) const {
    const std::size_t next = changes_by(now);
    if (empty() || next > positions_.size()) return std::nullopt;
    return time_of(next);
}

PlayOut::Time PlayOut::time_of(std::size_t index) const {
    if (index == positions_.size()) return time_of(index - 1) + time_on_last_move;
    return start_ + time_before_first_move + time_per_move * static_cast<int>(index);
}

std::size_t PlayOut::changes_by(Time now) const {
    std::size_t count = 0;
    while (!empty() && count <= positions_.size() && time_of(count) <= now) ++count;
    return count;
}

}  // namespace tictactoe::ui
