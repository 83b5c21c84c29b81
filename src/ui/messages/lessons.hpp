#pragma once

#include "ai/lessons/course.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {

/// "Make a fork".
std::string title(lessons::Lesson lesson);
/// "Lesson 3 of 5: Make a fork".
std::string heading(lessons::Lesson lesson);
/// The rule, in two sentences.
std::string idea_of(lessons::Lesson lesson);
/// What to look for in an exercise.
std::string task(lessons::Lesson lesson);
std::string sentence(const lessons::Attempt& attempt, Voice voice);
/// "2 of 3 right".
std::string progress(int streak);
/// For a course that is over: "All lessons passed.", or how many were.
std::string conclusion(const lessons::Course& course);

}  // namespace tictactoe::messages
