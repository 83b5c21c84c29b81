#pragma once

#include <string>
#include <vector>

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "helpers/temp_folder.hpp"
#include "session/session.hpp"

namespace tictactoe::test {

inline const std::string released_folder = TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/";
inline const Setup ada_and_alan{.players = {{"Ada"}, {"Alan"}}};
inline const std::string won_by_x = "a1 a2 b1 b2 c1";
inline const std::string won_by_o = "a1 a2 b1 b2 c3 c2";

inline Session session_in(const std::string& folder, const Setup& setup = {}) {
    return Session(new_match(setup), 0, Digits::ReadingOrder, History(folder, true));
}

inline void play_and_save(Session& session, const std::string& moves) {
    for (const std::string_view move : strings::words(moves)) session.handle(at(std::string(move)));
    session.save();
}

/// Returns the matches that a newly started program would list.
inline std::vector<SavedMatch> matches_in(const std::string& folder) {
    const PastMatches past = History(folder, true).list(1, 1000);
    REQUIRE(past.problems.empty());
    std::vector<SavedMatch> matches;
    matches.reserve(past.matches.size());
    for (const ListedMatch& listed : past.matches) matches.push_back(listed.match);
    return matches;
}

inline SavedGames games_in(const std::string& folder, const SavedMatch& match) {
    const Parsed<SavedGames> games = History(folder, true).read(&Store::games, match.id);
    REQUIRE(games);
    return *games;
}

/// Returns the games of the match that was played last, like "a1 b2; b2 (undone)".
inline std::string newest_games_in(const std::string& folder) {
    std::vector<std::string> games;
    for (const SavedGame& game : games_in(folder, matches_in(folder).at(0)))
        games.push_back(game.moves + (game.undone ? " (undone)" : ""));
    return strings::join(games, "; ");
}

/// Returns the all-time record, like "2,1,3".
inline std::string record_in(const std::string& folder, const Setup& setup = ada_and_alan) {
    const Parsed<AllTimeRecord> record = History(folder, true).read(&Store::all_time_record, setup);
    REQUIRE(record);
    return to_string(record->score);
}

}  // namespace tictactoe::test
