#include "ui/pages/discovery_hints.hpp"

#include <utility>

namespace tictactoe::ui {

DiscoveryHints::Hint DiscoveryHints::after_game(const MatchState& state) {
    const Setup& setup = state.setup;
    if (!setup.is_person(Player::X) || !setup.is_person(Player::O)) return Hint::None;

    const bool ordinary_draw = setup.variant.is_ordinary() && !state.game.winner();
    draws_in_a_row_ = ordinary_draw ? draws_in_a_row_ + 1 : 0;
    if (draws_in_a_row_ == 3 && !std::exchange(mentioned_games_, true)) return Hint::OtherGames;

    const bool nameless = setup.players.x.name.empty() && setup.players.o.name.empty();
    if (nameless && !std::exchange(mentioned_names_, true)) return Hint::Names;
    return Hint::None;
}

}  // namespace tictactoe::ui
