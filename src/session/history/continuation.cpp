#include "session/history/continuation.hpp"

#include <algorithm>
#include <utility>

#include "session/match/record.hpp"
#include "support/os/files.hpp"

namespace tictactoe {
namespace {

MatchState with_marks_swapped(const MatchState& state) {
    MatchState swapped = state;
    std::swap(swapped.setup.players.x, swapped.setup.players.o);
    std::swap(swapped.earlier.x, swapped.earlier.o);
    if (state.setup.first != First::Toss)
        swapped.setup.first = state.setup.first == First::X ? First::O : First::X;
    swapped.game = AnyGame(state.setup.variant, opponent(state.game.opener()));
    for (const Square move : state.game.moves()) swapped.game.play(move);
    return swapped;
}

}  // namespace

std::vector<Bot> bots_without_folder(const Setup& setup) {
    std::vector<Bot> bots;
    for (const Player player : both_players) {
        const auto* const bot = std::get_if<Bot>(&setup.players[player].kind);
        if (bot && !os::is_folder(bot->folder)) bots.push_back(*bot);
    }
    return bots;
}

MatchState with_bots_in_current_folder(MatchState state) {
    for (const Player player : both_players) {
        auto* const bot = std::get_if<Bot>(&state.setup.players[player].kind);
        if (bot && !os::is_folder(bot->folder)) bot->folder = os::current_folder();
    }
    return state;
}

bool needs_copy(const SavedMatch& saved, const SavedGames& games, const Setup& setup) {
    const bool has_results =
        saved.state.score() != saved.inherited || std::ranges::any_of(games, &SavedGame::finished);
    return std::ranges::any_of(both_players, [&](Player player) {
        const Participant& before = saved.state.setup.players[player];
        const Participant& after = setup.players[player];
        const bool is_renamed = !before.name.empty() && !is_same_name(before.name, after.name);
        return to_string(before.kind) != to_string(after.kind) || (is_renamed && has_results);
    });
}

MatchState as_hosted(const SavedMatch& saved) {
    const bool swaps = saved.role == Role::Guest;
    const Record record =
        without_toss(record_of(swaps ? with_marks_swapped(saved.state) : saved.state));
    MatchState state = *read_record(record);
    state.setup.alternate = true;
    return state;
}

}  // namespace tictactoe
