#pragma once

#include "ai/lessons/course.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {

/// Returns a title such as "Make a fork".
std::string title(lessons::Lesson lesson);
/// Returns a heading such as "Lesson 3 of 5: Make a fork".
std::string heading(lessons::Lesson lesson);
/// Explains what the lesson teaches, in two sentences.
std::string idea_of(lessons::Lesson lesson);
/// Says what to look for in an exercise.
std::string task(lessons::Lesson lesson);
std::string sentence(const lessons::Attempt& attempt, Voice voice);
/// Returns text such as "2 of 3 right".
std::string progress(int streak);
/// Says how many lessons of a finished course were passed, such as "All lessons passed."
std::string conclusion(const lessons::Course& course);

}  // namespace tictactoe::messages
