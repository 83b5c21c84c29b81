#pragma once

#include <map>
#include <string>

#include "helpers/temp_folder.hpp"
#include "session/history/history_folder.hpp"

namespace tictactoe::bench {

/// A LargeHistory is a temporary database with 10,000 matches and 100,000 games. Every match is
/// between the same two players, so their all-time record has to add up all of them.
class LargeHistory {
public:
    LargeHistory() {
        const Date now = current_date();
        const std::string moves = "b2 a1 c3 b1 c1 a3 c2";
        SavedGames games;
        for (int round = 1; round <= games_per_match; ++round)
            games.push_back(
                {.round = round, .moves = moves, .result = GameState::XWon, .played = now});
        const Record record{{Field::Moves, moves},
                            {Field::Score, to_string(Score{games_per_match - 1, 0, 0})},
                            {Field::XName, "Ada"},
                            {Field::OName, "Bob"}};
        const SavedMatch match{
            .state = *read_record(record), .round = games_per_match, .played = now};

        Store store = HistoryFolder(state_.path() + "/tictactoe").open_for_writing({});
        for (int count = 0; count < matches; ++count) {
            const std::int64_t id = store.write_match(match, Store::Place::First);
            for (const SavedGame& game : games) store.write_round(id, game.round, games);
        }
        store.commit();
    }

    /// Returns the variables that make the program use this database.
    std::map<std::string, std::string> environment() const {
        return {{"XDG_STATE_HOME", state_.path()}};
    }

private:
    static constexpr int matches = 10'000;
    static constexpr int games_per_match = 10;

    test::TempFolder state_;
};

}  // namespace tictactoe::bench
