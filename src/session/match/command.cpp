#include "session/match/command.hpp"

namespace tictactoe {

void Snapshot::set_name(Player player, const std::string& name) {
    now.setup.players[player].name = name;
    if (before) before->setup = now.setup;
}

std::optional<Rewind> retry_from(const MatchState& state, std::size_t index) {
    const Player mover = state.game.mover(index);
    if (state.setup.is_person(mover) || !state.setup.is_person(opponent(mover)))
        return Rewind{index};

    // If the computer's own move were taken back, it would move again at once and overwrite the
    // rest of the game. So the person retries their reply to that move or, if there was no reply,
    // their move before it.
    const bool was_answered = index + 1 < state.game.moves().size();
    if (was_answered) return Rewind{index + 1};
    if (index > 0) return Rewind{index - 1};
    return std::nullopt;
}

}  // namespace tictactoe
