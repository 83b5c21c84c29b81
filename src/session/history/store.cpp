#include "session/history/store.hpp"

#include <algorithm>
#include <array>

#include "session/match/record.hpp"

namespace tictactoe {
namespace {

using sqlite::Error;

constexpr const char* schema = R"(
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    play_order INTEGER NOT NULL,
    played INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    role TEXT NOT NULL,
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
    round INTEGER NOT NULL,
    moves TEXT NOT NULL,
    score_before TEXT NOT NULL,
    inherited_score TEXT NOT NULL,
    x_wins INTEGER NOT NULL,
    o_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    helped INTEGER NOT NULL
);
CREATE UNIQUE INDEX matches_by_play_order ON matches (play_order);
CREATE INDEX matches_by_names ON matches (x_name, o_name, game, size);

CREATE TABLE games (
    match_id INTEGER NOT NULL REFERENCES matches,
    round INTEGER NOT NULL,
    attempt INTEGER NOT NULL,
    opener TEXT NOT NULL,
    moves TEXT NOT NULL,
    result TEXT NOT NULL,
    undone INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (match_id, round, attempt)
) WITHOUT ROWID;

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

PRAGMA user_version = 1;
)";

constexpr std::array<std::string_view, 3> role_names{"local", "host", "guest"};
constexpr std::array<std::string_view, 4> result_names{"unfinished", "x", "o", "draw"};
constexpr std::array<std::string_view, 2> player_names{"x", "o"};

template <class Enum>
std::string_view name_of(Enum value, const auto& names) {
    return names.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum value_named(const std::string& name, const auto& names) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) throw Error(Error::Cause::Damaged, "unknown value");
    return static_cast<Enum>(index);
}

/// These columns of a match are written as they would be on the command line.
constexpr std::array text_fields{Field::Game,  Field::Size,     Field::Win,   Field::X,
                                 Field::XName, Field::O,        Field::OName, Field::Time,
                                 Field::First, Field::NewFirst, Field::Toss,  Field::Moves,
                                 Field::Score};

/// read_match() expects the columns in this order: first the text fields, and then the rest.
constexpr std::string_view select_match =
    "SELECT game, size, win, x, x_name, o, o_name, time, first, new_first, toss, moves,"
    " score_before, alternate, numpad, x_folder, o_folder, id, role, round, inherited_score,"
    " revision, helped, played FROM matches ";

/// When both terminals share one home folder, the guest's entry repeats the host's. The two are
/// written within moments of each other, and one of them may be a move behind.
constexpr std::string_view repeats_the_host =
    " (role = 'guest' AND EXISTS (SELECT 1 FROM matches AS host WHERE host.role = 'host' AND"
    " (host.x_name, host.o_name, host.game, host.size, host.score_before) ="
    " (matches.x_name, matches.o_name, matches.game, matches.size, matches.score_before) AND"
    " abs(host.played - matches.played) <= 60 AND"
    " (instr(host.moves, matches.moves) = 1 OR instr(matches.moves, host.moves) = 1))) ";

Parsed<SavedMatch> read_match(const sqlite::Statement& row) {
    int column = 0;
    Record record;
    for (const Field field : text_fields) record[field] = row.text(column++);
    if (row.integer(column++) != 0) record[Field::Alternate] = "";
    const Digits digits = row.integer(column++) != 0 ? Digits::Numpad : Digits::ReadingOrder;
    const PerPlayer<std::string> folders{row.text(column++), row.text(column++)};
    const std::int64_t id = row.integer(column++);

    // The row has every field, but a record has only those that apply to its match.
    if (record[Field::First] != to_string(First::Toss)) record.erase(Field::Toss);
    if (const auto kind = parse_choice(record[Field::Game], game_kinds);
        kind && has_fixed_grid(*kind)) {
        record.erase(Field::Size);
        record.erase(Field::Win);
    }
    const Parsed<MatchState> state = read_record(record);
    const std::string role = row.text(column++);
    if (!state || std::ranges::count(role_names, role) == 0)
        return Problem{"The match with id " + std::to_string(id) + " is damaged at its " +
                       (state ? "role" : state.problem().part) + "."};

    SavedMatch match{id, *state, digits, value_named<Role>(role, role_names)};
    match.round = static_cast<int>(row.integer(column++));
    if (const Parsed<Score> inherited = parse_score(row.text(column++)))
        match.inherited = *inherited;
    match.revision = row.integer(column++);
    match.helped = row.integer(column++) != 0;
    match.played = Date(std::chrono::seconds(row.integer(column)));
    for (const Player player : both_players)
        if (auto* const bot = std::get_if<Bot>(&match.state.setup.players[player].kind))
            bot->folder = folders[player];
    return match;
}

std::vector<SavedMatch> readable_matches(sqlite::Statement rows) {
    std::vector<SavedMatch> matches;
    while (rows.next_row())
        if (const Parsed<SavedMatch> match = read_match(rows)) matches.push_back(*match);
    return matches;
}

std::optional<SavedMatch> first_match(sqlite::Statement rows) {
    while (rows.next_row())
        if (const Parsed<SavedMatch> match = read_match(rows)) return *match;
    return std::nullopt;
}

std::string folder_of(const Participant& player) {
    const auto* const bot = std::get_if<Bot>(&player.kind);
    return bot ? bot->folder : "";
}

std::int64_t seconds_of(Date date) {
    return date.time_since_epoch().count();
}

}  // namespace

Store::Store(sqlite::Database database) : database_(std::move(database)) {
    sqlite::Statement row = database_.query(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    row.next_row();
    if (row.integer(0) > format_version)
        throw Error(Error::Cause::Other, "it is from a later version of tictactoe");
    if (row.integer(0) < format_version && row.integer(1) > 0)
        throw Error(Error::Cause::Other, "it is not a tictactoe database");
}

bool Store::is_blank() const {
    return database_.query_integer("PRAGMA user_version") == 0;
}

void Store::check_integrity() const {
    sqlite::Statement row = database_.query("PRAGMA quick_check(1)");
    if (!row.next_row() || row.text(0) != "ok") throw Error(Error::Cause::Damaged, row.text(0));
}

std::size_t Store::match_count() const {
    return static_cast<std::size_t>(database_.query_integer("SELECT count(*) FROM matches"));
}

std::vector<Parsed<SavedMatch>> Store::matches(std::size_t offset, std::size_t limit) const {
    const auto as_integer = [](std::size_t count) {
        return static_cast<std::int64_t>(std::min<std::size_t>(count, INT32_MAX));
    };
    sqlite::Statement rows =
        database_.query(std::string(select_match) + "ORDER BY play_order DESC LIMIT ? OFFSET ?",
                        as_integer(limit), as_integer(offset));
    std::vector<Parsed<SavedMatch>> found;
    while (rows.next_row()) found.push_back(read_match(rows));
    return found;
}

std::optional<SavedMatch> Store::match(std::int64_t id) const {
    return first_match(database_.query(std::string(select_match) + "WHERE id = ?", id));
}

std::vector<SavedMatch> Store::recent_matches_like(const Setup& setup) const {
    return readable_matches(database_.query(
        std::string(select_match) + "WHERE (x_name, x, game, size, win) = (?, ?, ?, ?, ?) ORDER BY "
                                    "play_order DESC LIMIT 50",
        setup.players.x.name, to_string(setup.players.x.kind), to_string(setup.variant.kind),
        to_string(setup.variant.grid()), setup.variant.rules.win_length()));
}

std::optional<SavedMatch> Store::match_to_host() const {
    return first_match(database_.query(
        std::string(select_match) + "WHERE x = 'human' AND o = 'human' AND NOT" +
        std::string(repeats_the_host) + "ORDER BY role = 'local', play_order DESC LIMIT 10"));
}

SavedGames Store::games(std::int64_t match_id) const {
    sqlite::Statement rows = database_.query(
        "SELECT round, opener, moves, result, undone, played FROM games WHERE match_id = ?"
        " ORDER BY round, attempt",
        match_id);
    SavedGames found;
    while (rows.next_row())
        found.push_back({static_cast<int>(rows.integer(0)),
                         value_named<Player>(rows.text(1), player_names), rows.text(2),
                         value_named<GameState>(rows.text(3), result_names), rows.integer(4) != 0,
                         Date(std::chrono::seconds(rows.integer(5)))});
    return found;
}

Score Store::all_time_record(const Setup& setup) const {
    const auto total = [&](const Participant& x, const Participant& o) {
        sqlite::Statement row = database_.query(
            "SELECT total(x_wins), total(o_wins), total(draws) FROM matches"
            " WHERE (x_name, o_name, game, size, win, x, o) = (?, ?, ?, ?, ?, ?, ?)",
            x.name, o.name, to_string(setup.variant.kind), to_string(setup.variant.grid()),
            setup.variant.rules.win_length(), to_string(x.kind), to_string(o.kind));
        row.next_row();
        const auto count = [&](int column) {
            return static_cast<int>(std::min<std::int64_t>(row.integer(column), INT32_MAX / 2));
        };
        return Score{count(0), count(1), count(2)};
    };
    const auto& [x, o] = setup.players;
    const Score as_given = total(x, o);
    if (is_same_name(x.name, o.name) && to_string(x.kind) == to_string(o.kind)) return as_given;
    const Score swapped = total(o, x);
    return {as_given.x + swapped.o, as_given.o + swapped.x, as_given.draws + swapped.draws};
}

bool Store::has_imported(const std::string& file_name, const std::string& text) const {
    return database_
        .query("SELECT 1 FROM imported_files WHERE name = ? AND text = ?", file_name, text)
        .next_row();
}

std::vector<std::string> Store::imports_named(const std::string& stem) const {
    sqlite::Statement rows = database_.query(
        "SELECT text FROM imported_files WHERE instr(name || '.', ? || '.') = 1", stem);
    std::vector<std::string> texts;
    while (rows.next_row()) texts.push_back(rows.text(0));
    return texts;
}

void Store::begin_writing() {
    // The rollback journal is used because WAL mode corrupts databases in network home folders.
    // The other two settings make a commit survive a power cut.
    database_.run_script(
        "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        " BEGIN IMMEDIATE");
    if (is_blank()) database_.run_script(schema);
}

void Store::commit() {
    database_.run("COMMIT");
}

std::int64_t Store::write_match(const SavedMatch& match, Place place) {
    const std::int64_t play_order = database_.query_integer(
        place == Place::First ? "SELECT coalesce(max(play_order), 0) + 1 FROM matches"
                              : "SELECT coalesce(min(play_order), 1) - 1 FROM matches");
    const Setup& setup = match.state.setup;
    const Record record = record_of(match.state);
    const auto text = [&](Field field) { return text_of(record, field); };
    const Score score = match.state.score();
    const auto won_here = [&](int Score::* count) {
        return std::max(0, score.*count - match.inherited.*count);
    };
    database_.run(
        "REPLACE INTO matches VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
        " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        match.id, play_order, seconds_of(match.played), match.revision,
        name_of(match.role, role_names), text(Field::Game), to_string(setup.variant.grid()),
        setup.variant.rules.win_length(), text(Field::X), text(Field::XName),
        folder_of(setup.players.x), text(Field::O), text(Field::OName), folder_of(setup.players.o),
        text(Field::Time), text(Field::First), text(Field::NewFirst), setup.alternate ? 1 : 0,
        match.digits == Digits::Numpad ? 1 : 0, text(Field::Toss), match.round, text(Field::Moves),
        text(Field::Score), to_string(match.inherited), won_here(&Score::x), won_here(&Score::o),
        won_here(&Score::draws), match.helped ? 1 : 0);
    return database_.last_inserted_id();
}

void Store::discount_repeats(const Setup& setup) {
    for (const SavedMatch& repeat : readable_matches(
             database_.query(std::string(select_match) + "WHERE (x_name, o_name) = (?, ?) AND" +
                                 std::string(repeats_the_host),
                             setup.players.x.name, setup.players.o.name)))
        database_.run(
            "UPDATE matches SET inherited_score = ?, x_wins = 0, o_wins = 0, draws = 0 WHERE id = "
            "?",
            to_string(repeat.state.score()), repeat.id);
}

void Store::write_round(std::int64_t match_id, int round, const SavedGames& games) {
    database_.run("DELETE FROM games WHERE match_id = ? AND round = ?", match_id, round);
    int attempt = 0;
    for (const SavedGame& game : std::ranges::equal_range(games, round, {}, &SavedGame::round))
        database_.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", match_id, round,
                      ++attempt, name_of(game.opener, player_names), game.moves,
                      name_of(game.result, result_names), game.undone ? 1 : 0,
                      seconds_of(game.played));
}

void Store::delete_match(std::int64_t id) {
    database_.run("DELETE FROM games WHERE match_id = ?", id);
    database_.run("DELETE FROM matches WHERE id = ?", id);
}

void Store::note_import(const std::string& file_name, const std::string& text) {
    database_.run("INSERT INTO imported_files VALUES (?, ?)", file_name, text);
}

}  // namespace tictactoe
