#include "session/history/schema.hpp"

namespace tictactoe::schema {
namespace {

constexpr const char* match_tables = R"(
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    play_order INTEGER NOT NULL UNIQUE,
    played INTEGER NOT NULL,
    role TEXT NOT NULL,
    code_digest INTEGER NOT NULL,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    win INTEGER NOT NULL,
    x TEXT NOT NULL,
    x_name TEXT NOT NULL COLLATE NOCASE,
    x_folder TEXT NOT NULL,
    o TEXT NOT NULL,
    o_name TEXT NOT NULL COLLATE NOCASE,
    o_folder TEXT NOT NULL,
    time TEXT NOT NULL,
    first TEXT NOT NULL,
    new_first TEXT NOT NULL,
    alternate INTEGER NOT NULL,
    numpad INTEGER NOT NULL,
    toss TEXT NOT NULL,
    moves TEXT NOT NULL,
    score_before TEXT NOT NULL,
    current_game INTEGER NOT NULL
);
CREATE INDEX matches_by_players ON matches (x_name, o_name, game, size, win, x, o);
CREATE INDEX matches_by_code ON matches (code_digest) WHERE code_digest != 0;

CREATE TABLE games (
    match_id INTEGER NOT NULL REFERENCES matches,
    number INTEGER NOT NULL,
    game_id INTEGER NOT NULL UNIQUE,
    result TEXT NOT NULL,
    result_order INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    as_guest INTEGER NOT NULL,
    code_digest INTEGER NOT NULL,
    level INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    played INTEGER NOT NULL,
    opener TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
CREATE INDEX games_by_result_order ON games (result_order, number);
CREATE INDEX games_by_code ON games (code_digest, as_guest, moves) WHERE code_digest != 0;

CREATE TABLE results_without_games (
    match_id INTEGER NOT NULL REFERENCES matches,
    result TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (match_id, result)
) WITHOUT ROWID;

-- If both terminals save here, the guest's game repeats the host's.
CREATE VIEW counted_games AS
SELECT * FROM games
WHERE result != 'unfinished' AND counted AND NOT undone AND NOT (as_guest AND EXISTS (
    SELECT 1 FROM games AS hosted WHERE hosted.code_digest != 0 AND
    (hosted.code_digest, hosted.as_guest, hosted.moves) = (games.code_digest, 0, games.moves)));
)";

/// Version 1 began each run of puzzles with that day's, so its puzzles are taken for daily ones.
constexpr const char* puzzle_tables = R"(
ALTER TABLE puzzles_solved ADD COLUMN daily INTEGER NOT NULL DEFAULT 0;
UPDATE puzzles_solved SET daily = day;

CREATE TABLE puzzle_practice (
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    win INTEGER NOT NULL,
    length INTEGER NOT NULL,
    PRIMARY KEY (game, size, win)
) WITHOUT ROWID;
)";

constexpr const char* other_tables = R"(
CREATE TABLE auto_levels (
    name TEXT NOT NULL COLLATE NOCASE,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    win INTEGER NOT NULL,
    level INTEGER NOT NULL,
    highest_beaten INTEGER NOT NULL,
    draws_in_a_row INTEGER NOT NULL,
    games_since_loss INTEGER NOT NULL,
    PRIMARY KEY (name, game, size, win)
) WITHOUT ROWID;

CREATE TABLE lessons_passed (
    lesson INTEGER PRIMARY KEY
);

CREATE TABLE puzzles_solved (
    day INTEGER NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (day, position)
) WITHOUT ROWID;

CREATE TABLE imported_files (
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (name, text)
);
)";

/// Without legacy_alter_table, a view that the user has made would follow the renamed tables.
constexpr const char* set_version_1_aside = R"(
PRAGMA legacy_alter_table = ON;
ALTER TABLE matches RENAME TO old_matches;
ALTER TABLE games RENAME TO old_games;
)";

constexpr const char* migrate_version_1 = R"(
-- Version 1 stored how many of each result a match adds to the record. That many of its latest
-- games are counted. Its earlier games were copied from another match.
INSERT INTO games
SELECT match_id, row_number() OVER (PARTITION BY match_id ORDER BY g.round, attempt),
    row_number() OVER newest_first, result, -row_number() OVER newest_first, undone,
    undone OR result = 'unfinished' OR
        row_number() OVER (PARTITION BY match_id, result, undone ORDER BY g.round DESC) <=
        CASE result WHEN 'x' THEN x_wins WHEN 'o' THEN o_wins ELSE draws END,
    0, 0,
    CASE WHEN 'auto' IN (x, o) THEN coalesce((
        SELECT level FROM auto_levels AS a WHERE (a.name, a.game, a.size, a.win) =
        (CASE x WHEN 'auto' THEN o_name ELSE x_name END, m.game, m.size, m.win)), 2) ELSE 0 END,
    helped AND g.round = m.round,
    'auto' IN (x, o) AND EXISTS (SELECT 1 FROM old_games AS other WHERE
        (other.match_id, other.round) = (g.match_id, g.round) AND other.result != 'unfinished'),
    g.played, opener, g.moves
FROM old_games AS g JOIN old_matches AS m ON id = match_id
WINDOW newest_first AS (ORDER BY g.played DESC, play_order DESC, g.round DESC, attempt DESC);

INSERT INTO results_without_games
SELECT id, result, total - (
    SELECT count(*) FROM counted_games WHERE (match_id, result) = (id, totals.result))
FROM (SELECT id, 'x' AS result, x_wins AS total FROM old_matches
    UNION ALL SELECT id, 'o', o_wins FROM old_matches
    UNION ALL SELECT id, 'draw', draws FROM old_matches) AS totals;
DELETE FROM results_without_games WHERE count <= 0;

-- The current game is the one on the board, or else one that was undone as far as the board.
INSERT INTO matches
SELECT id, play_order, played, role, 0, game, size, win, x, x_name, x_folder, o, o_name, o_folder,
    time, first, new_first, alternate, numpad, toss, moves, score_before, coalesce((
    SELECT game_id FROM games WHERE match_id = m.id AND opener = m.first
        AND number > (SELECT count(*) FROM old_games WHERE match_id = m.id AND round < m.round)
        AND number <= (SELECT count(*) FROM old_games WHERE match_id = m.id AND round <= m.round)
        AND (games.moves = m.moves OR instr(games.moves, ltrim(m.moves || ' ')) = 1)
    ORDER BY undone, number DESC), 0)
FROM old_matches AS m;

-- If the last two matches across two terminals are the two sides of one, they get the same digest,
-- so that hosting goes on with the host's side.
WITH last_two AS (SELECT * FROM old_matches WHERE role != 'local' ORDER BY play_order DESC LIMIT 2)
UPDATE matches SET code_digest = 1 WHERE id IN (SELECT id FROM last_two) AND EXISTS (
    SELECT 1 FROM last_two AS h JOIN last_two AS g USING (x_name, o_name, game, size, score_before)
    WHERE h.role = 'host' AND g.role = 'guest' AND g.x_wins + g.o_wins + g.draws = 0);

DROP TABLE old_games;
DROP TABLE old_matches;
)";

}  // namespace

int version_of(const sqlite::Database& database) {
    using sqlite::Error;
    sqlite::Statement row = database.query(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    row.next_row();
    if (row.integer(0) > current_version)
        throw Error(Error::Cause::Other, "it is from a later version of tictactoe");
    if (row.integer(0) < 1 && row.integer(1) > 0)
        throw Error(Error::Cause::Other, "it is not a tictactoe database");
    return static_cast<int>(row.integer(0));
}

void bring_up_to_date(sqlite::Database& database) {
    const int version = version_of(database);
    if (version == current_version) return;
    database.run_script(version == 1 ? set_version_1_aside : other_tables);
    database.run_script(match_tables);
    database.run_script(puzzle_tables);
    if (version == 1) database.run_script(migrate_version_1);
    database.run("PRAGMA user_version = " + std::to_string(current_version));
}

}  // namespace tictactoe::schema
