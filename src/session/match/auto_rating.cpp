#include "session/match/auto_rating.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int games_between_suggestions = 10;

Level moved_by(int steps, Level level) {
    return Level(std::clamp(level.number() + steps, 1, Level::count));
}

}  // namespace

LevelChange rate_game(AutoRating rating, const AnyGame& game, Player player, bool helped) {
    using Reason = LevelChange::Reason;
    const Level before = rating.level;
    const AutoRating lowered{moved_by(-1, before), rating.highest_beaten};
    if (!game.over()) return {Reason::GaveUp, before, lowered};
    if (game.winner() == opponent(player)) return {Reason::Lost, before, lowered};
    if (helped) return {game.winner() ? Reason::WonWithHelp : Reason::Drew, before, rating};

    const bool is_3x3 = game.variant().is_ordinary();
    Reason reason = Reason::Drew;
    if (game.winner()) {
        reason = Reason::Won;
        rating.highest_beaten = std::max(rating.highest_beaten.value_or(before), before);
    } else if (is_3x3 && ++rating.draws_in_a_row == AutoRating::draws_for_a_win) {
        reason = Reason::DrewInARow;
    }
    if (reason != Reason::Drew) {
        rating.level = moved_by(1, before);
        rating.draws_in_a_row = 0;
    }
    ++rating.games_since_loss;
    return {reason, before, rating,
            is_3x3 && rating.games_since_loss % games_between_suggestions == 0};
}

}  // namespace tictactoe
