#pragma once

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

}  // namespace tictactoe::messages
