#pragma once

#include <array>
#include <string_view>

#include "ai/engine.hpp"

namespace tictactoe::lessons {

/// Each lesson teaches one rule of 3x3. A player who follows the first rule that applies never
/// loses.
enum class Lesson : std::uint8_t { Win, Block, Fork, StopFork, Opening };

inline constexpr std::array all_lessons{Lesson::Win, Lesson::Block, Lesson::Fork, Lesson::StopFork,
                                        Lesson::Opening};

/// Returns the lesson's number as the learner sees it, starting from 1.
constexpr int number_of(Lesson lesson) {
    return static_cast<int>(lesson) + 1;
}

/// Parses a lesson number such as "3". Returns nothing if no lesson has that number.
std::optional<Lesson> parse_lesson(std::string_view text);

struct Teaching {
    Lesson lesson;
    std::vector<Square> moves;
};

/// Returns the first rule that applies to a classic 3x3 position, and every move that the rule
/// allows.
Teaching teaching_for(const ai::Engine& engine, const AnyGame& game);

/// Returns whether the position is a fair test of this lesson. The lesson's rule must be the first
/// that applies, every move that it allows must be right, and some other move must be wrong.
bool is_exercise_for(Lesson lesson, ai::Engine& engine, const AnyGame& game);

/// Returns a random position for the lesson, with X to move. It does not resemble any of the
/// `recent` ones.
AnyGame draw_position(Lesson lesson, ai::Engine& engine, ai::Random& random,
                      const std::vector<AnyGame>& recent);

}  // namespace tictactoe::lessons
