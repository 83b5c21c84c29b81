#pragma once

#include <array>

#include "session/trainer.hpp"
#include "ui/messages/phrases.hpp"

// These functions write the sentences of the lessons and the puzzles.
namespace tictactoe::messages {

/// Returns a title such as "Make a fork".
std::string title(lessons::Lesson lesson);
/// Returns a heading such as "Lesson 3 of 5: Make a fork".
std::string heading(lessons::Lesson lesson);
/// Explains what the lesson teaches, in sentences for a young child.
std::string idea_of(lessons::Lesson lesson);
/// Returns the paragraphs that `?` shows during the lessons.
std::vector<std::string> lessons_help();
/// Says what to do in an exercise, such as "You are X. Win in 3 moves."
std::string goal(const ai::Exercise& exercise);
/// Says whether an answer was right, and why not. `feedback` must hold an Attempt.
std::string judgement(const Feedback& feedback, Naming naming);
/// Returns text such as "2 of 3 right".
std::string progress(int streak);
/// Says how many lessons of a finished course were passed, such as "All lessons passed."
std::string conclusion(const lessons::Course& course);
std::string no_puzzles(const Variant& variant);
inline constexpr const char* out_of_memory =
    "That could not be judged, because memory ran out. Try again.";

// These functions write the sentences about a puzzle's idea, its day, and the player's progress.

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
