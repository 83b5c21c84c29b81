#include "session/history/match_log.hpp"

#include <algorithm>

#include "support/os/entropy.hpp"

namespace tictactoe {
namespace {

std::map<Id, SavedGame> by_id(const SavedGames& games) {
    std::map<Id, SavedGame> found;
    for (const SavedGame& game : games) found[game.id] = game;
    return found;
}

bool is_same_play(const SavedGame& one, const SavedGame& other) {
    return one.moves == other.moves && one.undone == other.undone;
}

}  // namespace

MatchLog::MatchLog(MatchWithGames stored)
    : match_(std::move(stored.match)), games_(std::move(stored.games)), stored_(by_id(games_)) {}

SavedGames MatchLog::games() const {
    SavedGames listed = games_;
    std::erase_if(listed, [](const SavedGame& game) { return game.moves.empty(); });
    return listed;
}

void MatchLog::record(const Match& match, Venue venue, Date now) {
    SavedGame game = match.entry().game;
    match_.state = match.state();
    match_.current_game = game.id;
    match_.has_results = match.entry().has_results;
    match_.played = game.played = now;
    game.venue = venue;
    if (venue.role != Role::Local) match_.venue = venue;

    const auto known = std::ranges::find(games_.rbegin(), games_.rend(), game.id, &SavedGame::id);
    if (known == games_.rend()) {
        if (game.counted && !game.moves.empty()) games_.push_back(game);
    } else if (known->moves == game.moves) {
        known->undone = game.undone;
        known->against_auto = game.against_auto;
    } else {
        *known = game;
    }
}

void MatchLog::write_to(Store& store, NewIds& new_ids) {
    const auto renew = [&](Id& id) {
        const Id new_id = new_ids[id] = id_from(os::random_bits());
        if (match_.current_game == id) match_.current_game = new_id;
        id = new_id;
    };
    const std::optional<SavedMatch> saved = store.match(match_.id);
    if (saved && saved->has_results && !keeps_players(saved->state.setup, match_.state.setup))
        renew(match_.id);

    GamesById rows = by_id(store.games(match_.id));
    SavedGames changed;
    for (SavedGame& game : games_) {
        const auto seen = stored_.find(game.id);
        if (seen == stored_.end() ? game.moves.empty() : seen->second == game) continue;
        // A finished game's moves never change, so only an unfinished one can be taken over.
        if (seen != stored_.end() && !seen->second.finished() &&
            (!rows.contains(game.id) || !is_same_play(rows.at(game.id), seen->second))) {
            stored_.erase(seen);
            renew(game.id);
        }
        changed.push_back(rows[game.id] = stored_[game.id] = game);
        if (game.moves.empty()) stored_.erase(game.id);
    }
    store.write_match(match_with(rows), Store::Place::First);
    for (const SavedGame& game : changed) store.write_game(match_.id, game);
}

SavedMatch MatchLog::match_with(const GamesById& rows) const {
    SavedMatch match = match_;
    match.current_game = {};
    Score& earlier = match.state.earlier;
    for (const auto& [id, row] : rows) {
        const auto own = stored_.find(id);
        const bool is_own = own != stored_.end();
        if (is_own && is_same_play(own->second, row)) {
            if (id == match_.current_game) match.current_game = id;
            continue;
        }
        // Another window has added or changed this game.
        if (is_own && !own->second.undone && id != match_.current_game)
            earlier.add(own->second.result, -1);
        if (!row.undone) earlier.add(row.result);
    }
    earlier = earlier.within_limits();
    return match;
}

}  // namespace tictactoe
