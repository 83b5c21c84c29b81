#include "session/history/progress.hpp"

#include <algorithm>
#include <ctime>

#include "session/history/store.hpp"

namespace tictactoe {
namespace {

/// The database can be edited by hand, so a number is brought into its range.
int in_range(std::int64_t number, int lowest, int highest) {
    return static_cast<int>(std::clamp<std::int64_t>(number, lowest, highest));
}

}  // namespace

Day local_day(std::chrono::system_clock::time_point time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm local{};
    localtime_r(&seconds, &local);
    return Day(std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday);
}

int Progress::run_of_days(Day today) const {
    constexpr std::chrono::days one_day{1};
    std::set<Day> days;
    for (const SolvedPuzzle& puzzle : puzzles_solved) days.insert(puzzle.day);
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
    const auto& [participant, variant] = player;
    sqlite::Statement row = database_.query(
        "SELECT level, highest_beaten, draws_in_a_row, games_since_loss"
        " FROM auto_levels WHERE (name, game, size, win) = (?, ?, ?, ?)",
        participant.name, to_string(variant.kind), to_string(variant.grid()),
        variant.rules.win_length());
    if (!row.next_row()) return {};
    const int beaten = in_range(row.integer(1), 0, Level::count);
    return {.level = Level(in_range(row.integer(0), 1, Level::count)),
            .highest_beaten = beaten > 0 ? std::optional(Level(beaten)) : std::nullopt,
            .draws_in_a_row = in_range(row.integer(2), 0, AutoRating::draws_for_a_win - 1),
            .games_since_loss = in_range(row.integer(3), 0, Score::limit)};
}

void Store::write_rating(const RatedPlayer& player, const AutoRating& rating) {
    const auto& [participant, variant] = player;
    const std::optional<Level>& beaten = rating.highest_beaten;
    database_.run("REPLACE INTO auto_levels VALUES (?, ?, ?, ?, ?, ?, ?, ?)", participant.name,
                  to_string(variant.kind), to_string(variant.grid()), variant.rules.win_length(),
                  rating.level.number(), beaten ? beaten->number() : 0, rating.draws_in_a_row,
                  rating.games_since_loss);
}

Progress Store::progress() const {
    Progress found;
    for (const lessons::Lesson lesson : lessons::all_lessons)
        if (database_.query("SELECT 1 FROM lessons_passed WHERE lesson = ?", number_of(lesson))
                .next_row())
            found.lessons_passed.insert(lesson);
    sqlite::Statement rows = database_.query("SELECT day, position FROM puzzles_solved");
    while (rows.next_row())
        found.puzzles_solved.push_back(
            {Day(std::chrono::days(in_range(rows.integer(0), 0, INT32_MAX / 2))), rows.text(1)});
    return found;
}

void Store::add_passed(lessons::Lesson lesson) {
    database_.run("REPLACE INTO lessons_passed VALUES (?)", number_of(lesson));
}

void Store::add_solved(const SolvedPuzzle& puzzle) {
    database_.run("REPLACE INTO puzzles_solved VALUES (?, ?)",
                  puzzle.day.time_since_epoch().count(), puzzle.position);
}

}  // namespace tictactoe
