#pragma once

#include "ai/lessons/lesson.hpp"

namespace tictactoe::lessons {

/// Whether the position tests this lesson fairly: the lesson's rule is the first to apply, what it
/// allows is right, and some other move is wrong.
bool is_exercise_for(Lesson lesson, ai::Engine& engine, const AnyGame& game);

/// A position with X to move, drawn at random, that is not much like any of the `recent` ones.
AnyGame draw_exercise(Lesson lesson, ai::Engine& engine, ai::Random& random,
                      const std::vector<AnyGame>& recent);

}  // namespace tictactoe::lessons
