#pragma once

#include <map>
#include <string>

#include "helpers/temp_folder.hpp"
#include "support/sqlite.hpp"

namespace tictactoe::bench {

/// A LargeHistory is a temporary database of version 1, with 10,000 matches and 100,000 games.
/// Every match is between the same two nameless players, so their all-time record has to count
/// every game. A tenth of the matches were hosted, and a tenth joined.
class LargeHistory {
public:
    LargeHistory() {
        const std::string path =
            state_.write("tictactoe/history.db",
                         test::contents_of(TICTACTOE_SOURCE_DIR
                                           "/tests/end_to_end/released/history-version-1.db"));
        sqlite::Database(path, {}).run_script(R"(
            BEGIN;
            DELETE FROM games;
            DELETE FROM matches;
            WITH ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 10000)
            INSERT INTO matches SELECT id, id, 1700000000 + 3600 * id, 1,
                CASE id % 10 WHEN 1 THEN 'host' WHEN 2 THEN 'guest' ELSE 'local' END,
                'classic', '3x3', 3, 'human', '', '', 'human', '', '', '10', 'x', 'x', 0, 0, '0,0',
                10, 'b2 a1 c3 b1 c1 a3 c2', '9,0,0', '0,0,0', 10, 0, 0, 0 FROM ids;
            WITH rounds (round) AS (SELECT 1 UNION ALL SELECT round + 1 FROM rounds WHERE round < 10)
            INSERT INTO games SELECT id, rounds.round, 1, 'x', moves, 'x', 0, played
                FROM matches, rounds;
            COMMIT)");
    }

    /// Returns the variables that make the program use this database.
    std::map<std::string, std::string> environment() const {
        return {{"XDG_STATE_HOME", state_.path()}};
    }

private:
    test::TempFolder state_;
};

}  // namespace tictactoe::bench
