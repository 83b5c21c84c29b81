#pragma once

#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "ai/training/lesson.hpp"

namespace tictactoe {

/// A Day is a date on the player's own calendar.
using Day = std::chrono::local_days;

/// Returns the date in the player's time zone at this time.
Day local_day(std::chrono::system_clock::time_point time);

/// A SolvedPuzzle is one puzzle that was solved on one day.
struct SolvedPuzzle {
    Day day;
    /// These are the options that set up the position, such as `--game vanishing --moves "a1 b2"`.
    std::string position;

    friend bool operator==(const SolvedPuzzle&, const SolvedPuzzle&) = default;
};

/// Progress is what the player has achieved in the lessons and the puzzles.
struct Progress {
    std::set<lessons::Lesson> lessons_passed;
    std::vector<SolvedPuzzle> puzzles_solved;

    /// Returns for how many days in a row a puzzle has been solved. A run lasts until a whole day
    /// has been missed. Days after `today` count too, so a clock that is set back does not end it.
    int run_of_days(Day today) const;
};

}  // namespace tictactoe
