#include "session/match/command.hpp"

namespace tictactoe {

void Snapshot::name(Player player, const std::string& name) {
    now.setup.players[player].name = name;
    if (before) before->setup = now.setup;
}

std::optional<Rewind> retry_from(const MatchState& state, std::size_t index) {
    const Player mover = state.game.mover(index);
    if (state.setup.is_person(mover) || !state.setup.is_person(opponent(mover)))
        return Rewind{index};

    // The computer would play its move anew, and so wipe out the game. The person gets to answer
    // that move again instead, or else to change the move that led to it.
    const bool was_answered = index + 1 < state.game.moves().size();
    if (was_answered) return Rewind{index + 1};
    if (index > 0) return Rewind{index - 1};
    return std::nullopt;
}

}  // namespace tictactoe
