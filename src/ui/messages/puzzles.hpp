#pragma once

#include <array>

#include "session/trainer.hpp"

// These functions write the sentences about a puzzle's idea, its day, and the player's progress.
namespace tictactoe::messages {

/// Returns a sentence that points towards the idea, without naming a square.
std::string hint_for(const ai::Idea& idea, const Variant& variant);
/// Returns a sentence such as "The idea was a fork."
std::string idea_was(const ai::Idea& idea, const Variant& variant);

/// Returns a title such as "Today's puzzle" or "Tuesday's puzzle".
std::string daily_title(Day day, Day today);
/// Returns "short", "medium" or "long" for a daily puzzle.
std::string daily_length(Day day, const Variant& variant);

struct PuzzleGame {
    const char* name;
    Variant variant;
};

/// Returns the games whose progress is shown, for this many days up to today.
std::array<PuzzleGame, 4> puzzle_games();
inline constexpr int days_shown = 7;

/// Returns text such as "3 days in a row", which is empty without a run.
std::string run_of_days(const Trainer& trainer);
/// Returns a line with the totals, such as "Puzzles: 12 solved, 3 days in a row."
std::string puzzle_totals(const Trainer& trainer);
/// Returns the totals, and then a line about each game's daily puzzles.
std::string puzzle_progress(const Trainer& trainer);

}  // namespace tictactoe::messages
