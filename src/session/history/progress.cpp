#include "session/history/progress.hpp"

#include <algorithm>

#include "ai/training/puzzle.hpp"
#include "session/history/store.hpp"
#include "session/match/record.hpp"

namespace tictactoe {
namespace {

/// The database can be edited by hand, so a number is brought into its range.
int in_range(std::int64_t number, int lowest, int highest) {
    return static_cast<int>(std::clamp<std::int64_t>(number, lowest, highest));
}

/// Returns the options that come before the moves, which say what the game is.
std::string_view game_options(std::string_view position) {
    return position.substr(0, position.find("--moves"));
}

}  // namespace

std::optional<AnyGame> SolvedPuzzle::position_in(const Variant& variant) const {
    const std::vector<std::string_view> parts = strings::split(position, "\"");
    if (game_options(position) != game_options(position_options(AnyGame(variant))) ||
        parts.size() < 2)
        return std::nullopt;
    const Parsed<AnyGame> game = parse_moves(parts[1], AnyGame(variant));
    return game ? std::optional(*game) : std::nullopt;
}

GameKey key_of(const Variant& variant) {
    return {to_string(variant.kind), to_string(variant.grid()), variant.rules.win_length()};
}

void Progress::add(const Progress& later) {
    for (const lessons::Lesson lesson : later.lessons_passed) lessons_passed.insert(lesson);
    for (const SolvedPuzzle& puzzle : later.puzzles_solved)
        if (std::ranges::count(puzzles_solved, puzzle) == 0) puzzles_solved.push_back(puzzle);
    for (const auto& [game, length] : later.practice_lengths) practice_lengths[game] = length;
}

int Progress::practice_length(const Variant& variant) const {
    const auto found = practice_lengths.find(key_of(variant));
    if (found == practice_lengths.end()) return ai::shortest_puzzle;
    return std::clamp(found->second, ai::shortest_puzzle, ai::longest_puzzle(variant));
}

int Progress::puzzles_solved_in(const Variant& variant) const {
    const std::string empty = position_options(AnyGame(variant));
    return static_cast<int>(std::ranges::count_if(puzzles_solved, [&](const SolvedPuzzle& each) {
        return game_options(each.position) == game_options(empty);
    }));
}

bool Progress::has_solved_daily(const Variant& variant, Day day) const {
    return std::ranges::any_of(puzzles_solved, [&](const SolvedPuzzle& each) {
        return each.daily == day && each.position_in(variant);
    });
}

int Progress::run_of_days(Day today) const {
    constexpr std::chrono::days one_day{1};
    std::set<Day> days;
    // A change of time zone can set the date back by two days. Only a wrong clock does more.
    for (const SolvedPuzzle& puzzle : puzzles_solved)
        if (puzzle.day <= today + 2 * one_day) days.insert(puzzle.day);
    int run = 0;
    int current_run = 0;
    for (const Day day : days) {
        run = days.contains(day - one_day) ? run + 1 : 1;
        if (day + one_day >= today) current_run = std::max(current_run, run);
    }
    return current_run;
}

// These are the Store's queries about the players' progress. Those about matches are in store.cpp.

AutoRating Store::rating_of(const RatedPlayer& player) const {
    const auto [game, size, win] = key_of(player.variant);
    sqlite::Statement row = database_.query(
        "SELECT level, highest_beaten, draws_in_a_row, games_since_loss"
        " FROM auto_levels WHERE (name, game, size, win) = (?, ?, ?, ?)",
        player.participant.name, game, size, win);
    if (!row.next_row()) return {};
    const int beaten = in_range(row.integer(1), 0, Level::count);
    return {.level = Level(in_range(row.integer(0), 1, Level::count)),
            .highest_beaten = beaten > 0 ? std::optional(Level(beaten)) : std::nullopt,
            .draws_in_a_row = in_range(row.integer(2), 0, AutoRating::draws_for_a_win - 1),
            .games_since_loss = in_range(row.integer(3), 0, Score::limit)};
}

void Store::write_rating(const RatedPlayer& player, const AutoRating& rating) {
    const auto [game, size, win] = key_of(player.variant);
    const std::optional<Level>& beaten = rating.highest_beaten;
    database_.run("REPLACE INTO auto_levels VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  player.participant.name, game, size, win, rating.level.number(),
                  beaten ? beaten->number() : 0, rating.draws_in_a_row, rating.games_since_loss);
}

Progress Store::progress() const {
    Progress found;
    for (const lessons::Lesson lesson : lessons::all_lessons)
        if (database_.query("SELECT 1 FROM lessons_passed WHERE lesson = ?", number_of(lesson))
                .next_row())
            found.lessons_passed.insert(lesson);
    sqlite::Statement rows = database_.query("SELECT day, position, daily FROM puzzles_solved");
    const auto day_in = [&](int column) {
        return Day(std::chrono::days(in_range(rows.integer(column), 0, INT32_MAX / 2)));
    };
    while (rows.next_row())
        found.puzzles_solved.push_back(
            {day_in(0), rows.text(1),
             day_in(2) == Day{} ? std::nullopt : std::optional(day_in(2))});
    sqlite::Statement practice =
        database_.query("SELECT game, size, win, length FROM puzzle_practice");
    while (practice.next_row())
        found.practice_lengths[{practice.text(0), practice.text(1), practice.integer(2)}] =
            in_range(practice.integer(3), 0, INT32_MAX);
    return found;
}

void Store::add_progress(const Progress& progress) {
    for (const lessons::Lesson lesson : progress.lessons_passed)
        database_.run("REPLACE INTO lessons_passed VALUES (?)", number_of(lesson));
    for (const auto& [day, position, daily] : progress.puzzles_solved)
        database_.run(
            "INSERT INTO puzzles_solved VALUES (?, ?, ?) ON CONFLICT (day, position) DO UPDATE SET "
            "daily = max(daily, excluded.daily)",
            day.time_since_epoch().count(), position,
            daily.value_or(Day{}).time_since_epoch().count());
    for (const auto& [key, length] : progress.practice_lengths) {
        const auto& [game, size, win] = key;
        database_.run("REPLACE INTO puzzle_practice VALUES (?, ?, ?, ?)", game, size, win, length);
    }
}

}  // namespace tictactoe
