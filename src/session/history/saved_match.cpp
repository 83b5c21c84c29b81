#include "session/history/saved_match.hpp"

#include <algorithm>

namespace tictactoe {

bool record_position(SavedGames& games, int round, const AnyGame& game, Date now) {
    const auto old_games = std::ranges::equal_range(games, round, {}, &SavedGame::round);
    const SavedGame latest{round, game.opener(), to_string(game.moves()), game.state(), false, now};

    SavedGames new_games;
    bool needs_listing = !game.moves().empty();
    for (SavedGame each : old_games) {
        const bool same_opener = each.opener == latest.opener;
        const bool is_latest = same_opener && each.moves == latest.moves;
        if (!each.finished() && !each.undone && !is_latest) continue;
        if (is_latest || (same_opener && each.moves.starts_with(latest.moves + ' ')))
            needs_listing = false;
        each.undone = !is_latest;
        new_games.push_back(std::move(each));
    }
    if (needs_listing) new_games.push_back(latest);

    if (std::ranges::equal(old_games, new_games)) return false;
    const auto place = games.erase(old_games.begin(), old_games.end());
    games.insert(place, new_games.begin(), new_games.end());
    return true;
}

Parsed<AnyGame> replay(const SavedGame& game, const Variant& variant) {
    return parse_moves(game.moves, AnyGame(variant, game.opener));
}

}  // namespace tictactoe
