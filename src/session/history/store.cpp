#include "session/history/store.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>

#include "session/history/schema.hpp"
#include "session/match/record.hpp"

namespace tictactoe {
namespace {

using sqlite::Error;

constexpr std::array<std::string_view, 3> role_names{"local", "host", "guest"};
constexpr std::array<std::string_view, 4> result_names{"unfinished", "x", "o", "draw"};
constexpr std::array<std::string_view, 2> player_names{"x", "o"};

template <class Enum>
std::string name_of(Enum value, const auto& names) {
    return std::string(names.at(static_cast<std::size_t>(value)));
}

template <class Enum>
Enum value_named(const std::string& name, const auto& names) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) throw Error(Error::Cause::Damaged, "unknown value");
    return static_cast<Enum>(index);
}

/// These columns of a match are written as they would be on the command line.
constexpr auto text_columns = std::to_array<std::pair<const char*, Field>>({
    {"game", Field::Game},
    {"size", Field::Size},
    {"win", Field::Win},
    {"x", Field::X},
    {"x_name", Field::XName},
    {"o", Field::O},
    {"o_name", Field::OName},
    {"time", Field::Time},
    {"first", Field::First},
    {"new_first", Field::NewFirst},
    {"toss", Field::Toss},
    {"moves", Field::Moves},
    {"score_before", Field::Score},
});
constexpr PerPlayer<const char*> folder_column{"x_folder", "o_folder"};

std::int64_t number_of(Id id) {
    return static_cast<std::int64_t>(id);
}

std::string select_matches(const std::string& which) {
    return "SELECT *, EXISTS (SELECT 1 FROM games WHERE match_id = id AND result != 'unfinished')"
           " OR EXISTS (SELECT 1 FROM results_without_games WHERE match_id = id) AS has_results"
           " FROM matches " +
           which;
}

Parsed<SavedMatch> read_match(const sqlite::Statement& row) {
    Record record;
    for (const auto& [column, field] : text_columns) record[field] = row.text(column);
    if (row.integer("alternate") != 0) record[Field::Alternate] = "";

    // The row has every field, but a record has only those that apply to its match.
    if (record[Field::First] != to_string(First::Toss)) record.erase(Field::Toss);
    if (const auto kind = parse_choice(record[Field::Game], game_kinds);
        kind && has_fixed_grid(*kind)) {
        record.erase(Field::Size);
        record.erase(Field::Win);
    }
    const Parsed<MatchState> state = read_record(record);
    if (!state || std::ranges::count(role_names, row.text("role")) == 0)
        return Problem{"The match with id " + row.text("id") + " is damaged at its " +
                       (state ? "role" : state.problem().part) + "."};

    SavedMatch match{
        .id = Id{row.integer("id")},
        .state = *state,
        .current_game = Id{row.integer("current_game")},
        .digits = row.integer("numpad") != 0 ? Digits::Numpad : Digits::ReadingOrder,
        .venue = {value_named<Role>(row.text("role"), role_names), row.integer("code_digest")},
        .has_results = row.integer("has_results") != 0,
        .played = Date(std::chrono::seconds(row.integer("played")))};
    for (const Player player : both_players)
        if (auto* const bot = std::get_if<Bot>(&match.state.setup.players[player].kind))
            bot->folder = row.text(folder_column[player]);
    return match;
}

std::optional<SavedMatch> first_match(sqlite::Statement rows) {
    while (rows.next_row())
        if (const Parsed<SavedMatch> match = read_match(rows)) return *match;
    return std::nullopt;
}

SavedGame read_game(const sqlite::Statement& row) {
    SavedGame game{
        .id = Id{row.integer("game_id")},
        .opener = value_named<Player>(row.text("opener"), player_names),
        .moves = row.text("moves"),
        .result = value_named<GameState>(row.text("result"), result_names),
        .undone = row.integer("undone") != 0,
        .counted = row.integer("counted") != 0,
        .against_auto = {.helped = row.integer("helped") != 0, .rated = row.integer("rated") != 0},
        .played = Date(std::chrono::seconds(row.integer("played")))};
    if (const std::int64_t level = row.integer("level"); level >= 1 && level <= Level::count)
        game.against_auto.level = Level(static_cast<int>(level));
    if (const std::int64_t digest = row.integer("code_digest"); digest != 0)
        game.venue = {row.integer("as_guest") != 0 ? Role::Guest : Role::Host, digest};
    return game;
}

/// A game's result_order, number and result.
using OrderedResult = std::tuple<std::int64_t, std::int64_t, GameState>;

/// Runs a query in which `theirs` has the ids of the matches with these players in these seats.
sqlite::Statement query_matches_of(const Setup& setup, const std::string& sql,
                                   const sqlite::Database& database) {
    const auto& [x, o] = setup.players;
    const auto [game, size, win] = key_of(setup.variant);
    return database.query(
        "WITH theirs AS (SELECT id FROM matches"
        " WHERE (x_name, o_name, game, size, win, x, o) = (?, ?, ?, ?, ?, ?, ?)) " +
            sql,
        x.name, o.name, game, size, win, to_string(x.kind), to_string(o.kind));
}

/// Adds the results of these players in these seats to the record, whose X played `mark` in them.
/// Returns the latest few of those results.
std::vector<OrderedResult> add_results(const Setup& setup, Player mark, Score& record,
                                       const sqlite::Database& database) {
    const auto result_named = [&](const std::string& name) {
        if (name == "draw") return GameState::Draw;
        return value_named<Player>(name, player_names) == mark ? GameState::XWon : GameState::OWon;
    };
    const auto add = [&](const std::string& name, std::int64_t count) {
        record.add(result_named(name),
                   static_cast<int>(std::clamp<std::int64_t>(count, 0, Score::limit)));
        record = record.within_limits();
    };
    sqlite::Statement without_games = query_matches_of(
        setup, "SELECT result, count FROM results_without_games WHERE match_id IN theirs",
        database);
    while (without_games.next_row()) add(without_games.text(0), without_games.integer(1));

    sqlite::Statement games = query_matches_of(
        setup,
        "SELECT count(*), count(*) FILTER (WHERE result = 'x'),"
        " count(*) FILTER (WHERE result = 'o') FROM counted_games JOIN theirs ON id = match_id",
        database);
    games.next_row();
    add("x", games.integer(1));
    add("o", games.integer(2));
    add("draw", games.integer(0) - games.integer(1) - games.integer(2));

    // The plus sign makes SQLite go back from the latest game, instead of sorting them all.
    sqlite::Statement rows = query_matches_of(
        setup,
        "SELECT result_order, number, result FROM counted_games WHERE +match_id IN theirs"
        " ORDER BY result_order DESC, number DESC LIMIT " +
            std::to_string(std::min(games.integer(0), AllTimeRecord::most_latest)),
        database);
    std::vector<OrderedResult> latest;
    while (rows.next_row())
        latest.emplace_back(rows.integer(0), rows.integer(1), result_named(rows.text(2)));
    return latest;
}

}  // namespace

int Store::version() const {
    return schema::version_of(database_);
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
        database_.query(select_matches("ORDER BY play_order DESC LIMIT ? OFFSET ?"),
                        as_integer(limit), as_integer(offset));
    std::vector<Parsed<SavedMatch>> found;
    while (rows.next_row()) found.push_back(read_match(rows));
    return found;
}

std::optional<SavedMatch> Store::match(Id id) const {
    return first_match(database_.query(select_matches("WHERE id = ?"), number_of(id)));
}

std::optional<SavedMatch> Store::match_at(Venue venue) const {
    return first_match(
        database_.query(select_matches("WHERE (role, code_digest) = (?, ?) AND code_digest != 0 "
                                       "AND x = 'human' AND o = 'human'"),
                        name_of(venue.role, role_names), venue.code_digest));
}

std::optional<SavedMatch> Store::at_game_before(Id game, Venue venue) const {
    sqlite::Statement row = database_.query(
        "SELECT match_id, game_id FROM games WHERE code_digest != 0 AND (code_digest, as_guest) ="
        " (?, ?) AND game_id != ? AND NOT undone ORDER BY result_order DESC, number DESC",
        venue.code_digest, venue.role == Role::Guest, number_of(game));
    std::optional<SavedMatch> found = row.next_row() ? match(Id{row.integer(0)}) : std::nullopt;
    if (found) found->current_game = Id{row.integer(1)};
    return found;
}

std::optional<SavedMatch> Store::match_to_host() const {
    const std::optional<SavedMatch> latest = first_match(database_.query(select_matches(
        "WHERE x = 'human' AND o = 'human' ORDER BY role = 'local', play_order DESC LIMIT 10")));
    // If both terminals saved here, the host's side goes on, so that nobody changes marks.
    const auto hosts_side =
        latest ? match_at({Role::Host, latest->venue.code_digest}) : std::nullopt;
    return hosts_side ? hosts_side : latest;
}

SavedGames Store::games(Id match) const {
    sqlite::Statement rows =
        database_.query("SELECT * FROM games WHERE match_id = ? ORDER BY number", number_of(match));
    SavedGames found;
    while (rows.next_row()) found.push_back(read_game(rows));
    return found;
}

AllTimeRecord Store::all_time_record(const Setup& setup) const {
    AllTimeRecord record;
    std::vector<OrderedResult> latest = add_results(setup, Player::X, record.score, database_);
    const auto& [x, o] = setup.players;
    if (!is_same_name(x.name, o.name) || to_string(x.kind) != to_string(o.kind))
        std::ranges::copy(add_results({setup.variant, {o, x}}, Player::O, record.score, database_),
                          std::back_inserter(latest));
    std::ranges::sort(latest, std::greater{});
    for (const auto& [order, number, result] : latest)
        if (std::ssize(record.latest) < AllTimeRecord::most_latest) record.latest.push_back(result);
    return record;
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

void Store::begin_writing(const std::function<void()>& before_migrating) {
    version();  // This throws before another program's database is given these settings.
    // The rollback journal is used because WAL mode corrupts databases in network home folders.
    // The other two settings make a commit survive a power cut.
    database_.run_script(
        "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
        " BEGIN IMMEDIATE");
    if (before_migrating && schema::needs_migration(version())) before_migrating();
    schema::bring_up_to_date(database_);
}

void Store::commit() {
    database_.run("COMMIT");
}

void Store::write_match(const SavedMatch& match, Place place) {
    const Setup& setup = match.state.setup;
    const std::int64_t play_order = database_.query_integer(
        place == Place::First ? "SELECT coalesce(max(play_order), 0) + 1 FROM matches"
                              : "SELECT coalesce(min(play_order), 1) - 1 FROM matches");
    std::vector<sqlite::Column> row{{"id", number_of(match.id)},
                                    {"play_order", play_order},
                                    {"played", match.played.time_since_epoch().count()},
                                    {"role", name_of(match.venue.role, role_names)},
                                    {"code_digest", match.venue.code_digest},
                                    {"alternate", setup.alternate},
                                    {"numpad", match.digits == Digits::Numpad},
                                    {"current_game", number_of(match.current_game)}};
    Record record = record_of(match.state);
    record[Field::Size] = to_string(setup.variant.grid());
    record[Field::Win] = std::to_string(setup.variant.rules.win_length());
    for (const auto& [column, field] : text_columns)
        row.push_back({column, text_of(record, field)});
    for (const Player player : both_players) {
        const auto* const bot = std::get_if<Bot>(&setup.players[player].kind);
        row.push_back({folder_column[player], bot ? bot->folder : ""});
    }
    // A code leads to one match on each side, which is the last that was played with it.
    database_.run(
        "UPDATE matches SET code_digest = 0"
        " WHERE code_digest != 0 AND (role, code_digest) = (?, ?)",
        name_of(match.venue.role, role_names), match.venue.code_digest);
    database_.replace("matches", row);
}

void Store::write_game(Id match, const SavedGame& game) {
    if (game.moves.empty()) {
        database_.run("DELETE FROM games WHERE game_id = ?", number_of(game.id));
        return;
    }
    std::int64_t match_id = number_of(match);
    std::int64_t number =
        database_.query_integer("SELECT max(number) FROM games WHERE match_id = ?", match_id) + 1;
    AutoNotes notes = game.against_auto;
    if (auto old = database_.query("SELECT * FROM games WHERE game_id = ?", number_of(game.id));
        old.next_row()) {
        match_id = old.integer("match_id");
        number = old.integer("number");
        notes.helped = notes.helped || old.integer("helped") != 0;
        notes.rated = notes.rated || old.integer("rated") != 0;
    }
    database_.replace(
        "games",
        {{"match_id", match_id},
         {"number", number},
         {"game_id", number_of(game.id)},
         {"result", name_of(game.result, result_names)},
         {"result_order",
          database_.query_integer("SELECT play_order FROM matches WHERE id = ?", number_of(match))},
         {"undone", game.undone},
         {"counted", game.counted},
         {"as_guest", game.venue.role == Role::Guest},
         {"code_digest", game.venue.code_digest},
         {"level", notes.level ? notes.level->number() : 0},
         {"helped", notes.helped},
         {"rated", notes.rated},
         {"played", game.played.time_since_epoch().count()},
         {"opener", name_of(game.opener, player_names)},
         {"moves", game.moves}});
}

void Store::add_results_without_games(Id match, Score results) {
    for (const auto& [result, count] :
         {std::pair{"x", results.x}, {"o", results.o}, {"draw", results.draws}})
        if (count > 0)
            database_.run("INSERT INTO results_without_games VALUES (?, ?, ?)", number_of(match),
                          result, count);
}

void Store::note_help(Id game) {
    database_.run("UPDATE games SET helped = 1 WHERE game_id = ?", number_of(game));
}

void Store::delete_match(Id id) {
    database_.run("DELETE FROM games WHERE match_id = ?", number_of(id));
    database_.run("DELETE FROM results_without_games WHERE match_id = ?", number_of(id));
    database_.run("DELETE FROM matches WHERE id = ?", number_of(id));
}

void Store::note_import(const std::string& file_name, const std::string& text) {
    database_.run("INSERT INTO imported_files VALUES (?, ?)", file_name, text);
}

}  // namespace tictactoe
