#pragma once

#include <array>
#include <string_view>

#include "ai/engine.hpp"

namespace tictactoe::lessons {

/// Each teaches one rule of 3x3. A player who follows the first rule that applies never loses.
enum class Lesson : std::uint8_t { Win, Block, Fork, StopFork, Opening };

inline constexpr std::array all_lessons{Lesson::Win, Lesson::Block, Lesson::Fork, Lesson::StopFork,
                                        Lesson::Opening};

/// Counted from 1, as a learner sees it.
constexpr int number_of(Lesson lesson) {
    return static_cast<int>(lesson) + 1;
}

/// From a number, like "3".
std::optional<Lesson> parse_lesson(std::string_view text);

struct Teaching {
    Lesson lesson;
    std::vector<Square> moves;
};

/// The first rule that applies to a classic 3x3 game, and every move that it allows.
Teaching teaching_for(const ai::Engine& engine, const AnyGame& game);

}  // namespace tictactoe::lessons
