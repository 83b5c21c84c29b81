#include "session/history/match_log.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace tictactoe {

MatchLog::MatchLog(const SavedMatch& stored, SavedGames games)
    : latest_(stored),
      stored_(stored),
      games_(std::move(games)),
      last_round_(std::max(stored.round, games_.empty() ? 0 : games_.back().round)) {}

bool MatchLog::is_stored_as(const SavedMatch& match) const {
    return is_stored_with_id(match.id) && stored_->revision == match.revision &&
           stored_->state == match.state;
}

void MatchLog::record(const Match& match, Digits digits, Role role, bool helped, Date now) {
    if (!rounds_.contains(match.round())) {
        const std::optional<int> restored = restored_round(match.state());
        link_round(match, restored ? *restored : ++last_round_);
    }
    latest_.round = rounds_.at(match.round());
    latest_.state = match.state();
    latest_.digits = digits;
    latest_.helped = helped;
    is_across_terminals_ = role != Role::Local;
    if (is_across_terminals_) latest_.role = role;
    latest_.played = now;
    if (record_position(games_, latest_.round, match.state().game, now))
        unwritten_rounds_.insert(latest_.round);
}

void MatchLog::keep_latest_game() {
    for (SavedGame& game : std::ranges::equal_range(games_, latest_.round, {}, &SavedGame::round))
        game.undone = true;
    unwritten_rounds_.insert(latest_.round);
}

void MatchLog::remove(const SavedGame& game) {
    std::erase_if(games_, [&](const SavedGame& each) {
        return each.round == game.round && each.moves == game.moves;
    });
    unwritten_rounds_.insert(game.round);
}

std::optional<int> MatchLog::restored_round(const MatchState& state) const {
    if (!latest_.state.game.moves().empty() || state.score() != latest_.state.earlier)
        return std::nullopt;
    const std::string moves = to_string(state.game.moves());
    for (const auto& game : games_ | std::views::reverse)
        if (!game.undone && game.opener == state.game.opener() && game.moves == moves)
            return game.round;
    return std::nullopt;
}

void MatchLog::write_to(Store& store) {
    SavedMatch match = latest_;
    std::set<int> rounds = unwritten_rounds_;
    if (stored_) {
        const bool changed =
            match.state != stored_->state || match.round != stored_->round || !rounds.empty();
        if (changed) ++match.revision;
        const std::optional<SavedMatch> in_database = store.match(stored_->id);
        if (!in_database || !is_stored_as(*in_database)) {
            match.id = 0;
            if (in_database) match.inherited = stored_->state.score();
            for (const SavedGame& game : games_) rounds.insert(game.round);
        }
    }
    match.id = store.write_match(match, Store::Place::First);
    for (const int round : rounds) store.write_round(match.id, round, games_);
    if (is_across_terminals_) store.discount_repeats(match.state.setup);
    const std::optional<SavedMatch> written = store.match(match.id);
    if (!written) throw std::runtime_error("the match could not be read back");
    store.commit();

    // The log changes only after the commit, so a write that fails can simply be tried again.
    stored_ = latest_ = *written;
    unwritten_rounds_.clear();
}

}  // namespace tictactoe
