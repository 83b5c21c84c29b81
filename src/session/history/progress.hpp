#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "ai/training/lesson.hpp"
#include "session/history/calendar.hpp"

namespace tictactoe {

/// A SolvedPuzzle is one puzzle that was solved, and counts for the day on which it was opened.
struct SolvedPuzzle {
    Day day;
    /// These are the options that set up the position, such as `--game vanishing --moves "a1 b2"`.
    std::string position;
    /// For a daily puzzle, this is the day that it was set for.
    std::optional<Day> daily;

    /// Returns the position if it is one of this game's.
    std::optional<AnyGame> position_in(const Variant& variant) const;

    friend bool operator==(const SolvedPuzzle&, const SolvedPuzzle&) = default;
};

/// A GameKey is a Variant as the database has it: the columns game, size and win.
using GameKey = std::tuple<std::string, std::string, std::int64_t>;

GameKey key_of(const Variant& variant);

/// Progress is what the player has achieved in the lessons and the puzzles.
struct Progress {
    std::set<lessons::Lesson> lessons_passed;
    std::vector<SolvedPuzzle> puzzles_solved;
    /// The length of the next puzzle for practice, in each game that has been practised.
    std::map<GameKey, int> practice_lengths;

    /// Adds what has been achieved since.
    void add(const Progress& later);
    int practice_length(const Variant& variant) const;
    int puzzles_solved_in(const Variant& variant) const;
    bool has_solved_daily(const Variant& variant, Day day) const;
    /// Returns for how many days in a row a puzzle has been solved. A run lasts until a whole day
    /// has been missed.
    int run_of_days(Day today) const;
};

}  // namespace tictactoe
