#pragma once

#include <optional>
#include <vector>

#include "ai/coach/review.hpp"
#include "ai/training/lesson.hpp"

namespace tictactoe::ai {

/// An Exercise is a position with X to move, and a goal. In a lesson, the goal is one move that
/// keeps the game's value. In a puzzle, it is to win within a number of moves.
struct Exercise {
    AnyGame game;
    int moves_left = 1;
    std::optional<lessons::Lesson> lesson;

    friend bool operator==(const Exercise&, const Exercise&) = default;
};

/// An Attempt is the judgement of one answer to an exercise.
struct Attempt {
    enum class Result : std::uint8_t { Wrong, Right, Solved };

    Result result;
    AnyGame game;  ///< This is the position just after the answer.
    /// After a wrong answer, these moves refute it. After a right one, this is the one reply.
    std::vector<Square> replies;
    /// In a lesson, this says what is wrong with a wrong answer.
    std::optional<Mistake> mistake;
    /// In the lesson on forks, these are the threats that the answer made.
    Tactics made;
    /// In a puzzle, this says that a wrong answer is proven to win, only too slowly.
    bool wins_later = false;
};

// Call these two inside Budget::attempt().
/// Judges a legal move.
Attempt judge_answer(Square move, const Exercise& exercise, Engine& engine, Budget& budget);
/// Returns a right answer, and the reason for it.
Tip tip_for(const Exercise& exercise, Engine& engine, Budget& budget);

}  // namespace tictactoe::ai
