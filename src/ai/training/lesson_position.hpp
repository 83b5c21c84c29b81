#pragma once

#include "ai/training/lesson.hpp"

namespace tictactoe::lessons {

/// Returns whether the position is a fair test of this lesson. The lesson's rule must be the first
/// that applies, every move that it allows must be right, and some other move must be wrong.
bool is_exercise_for(Lesson lesson, ai::Engine& engine, const AnyGame& game);

/// Returns a random position for the lesson, with X to move. It does not resemble any of the
/// `recent` ones.
AnyGame draw_position(Lesson lesson, ai::Engine& engine, ai::Random& random,
                      const std::vector<AnyGame>& recent);

}  // namespace tictactoe::lessons
