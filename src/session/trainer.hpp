#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "ai/training/course.hpp"
#include "ai/training/puzzle.hpp"
#include "session/background_search.hpp"
#include "session/history/progress.hpp"

namespace tictactoe {

class History;

/// Starts the course at this lesson, or else at the first that has not been passed.
struct Lessons {
    std::optional<lessons::Lesson> first;
};

/// Starts the puzzles of a game. Without a seed, the first is today's puzzle.
struct Puzzles {
    Variant variant;
    std::optional<std::uint64_t> seed;
};

/// A Training is what the Trainer can be started with.
using Training = std::variant<Lessons, Puzzles>;

/// Says what help the player has had with an exercise.
enum class Help : std::uint8_t { None, SecondTry, Tip };

/// Feedback is the Trainer's response to what it was asked.
struct Feedback {
    struct Posed {};
    struct NoPuzzle {};

    std::variant<Posed, NoPuzzle, ai::Attempt, ai::Tip> what;
    /// This is the exercise that was posed, answered or asked about.
    ai::Exercise exercise;
    Help help = Help::None;
    bool passes_lesson = false;
};

/// The Trainer poses the exercises of the lessons and the puzzles, judges the answers, and records
/// the player's progress. It never touches the match.
class Trainer {
public:
    Trainer(History& history, ai::Random random) : history_(history), random_(random) {}

    bool running() const { return course_ || puzzles_; }
    bool busy() const { return static_cast<bool>(task_); }
    void watch(os::Poll& poll) const { search_.watch(poll); }

    /// Returns the course, which exists only while the lessons are running.
    const std::optional<lessons::Course>& course() const { return course_; }
    /// Returns the exercise as it now stands. Once it is solved, that includes the last answer.
    const ai::Exercise& exercise() const { return exercise_; }
    /// Returns whether there is an exercise, and it is waiting for an answer.
    bool awaits_answer() const { return is_open_ && !busy(); }
    bool is_todays_puzzle() const { return is_todays_puzzle_; }
    /// Returns whether the player has solved this puzzle, now or at any earlier time.
    bool was_ever_solved() const;
    int puzzles_solved() const { return static_cast<int>(puzzles_solved_.size()); }
    int run_of_days() const { return run_of_days_; }

    /// Starts the course, or poses the first puzzle.
    void start(const Training& training);
    void stop();
    /// Poses an exercise of this lesson.
    void choose(lessons::Lesson lesson);
    void pose_next();
    /// Moves on to the next lesson, or to the next puzzle.
    void skip();
    /// These two are ignored unless awaits_answer() is true. The move must be legal.
    void answer(Square move);
    void ask_for_tip();
    /// Returns the response to the last of the calls above, once it is ready.
    std::optional<Feedback> next();

private:
    void stop_searching();
    void pose_puzzle(std::optional<int> length);
    void on_attempt(const ai::Attempt& attempt, Feedback& feedback);
    void count_puzzles();

    History& history_;
    ai::Random random_;
    std::optional<lessons::Course> course_;
    /// The search for a puzzle shares this, because it may run on another thread.
    std::shared_ptr<ai::PuzzleSource> puzzles_;
    std::uint64_t puzzle_seed_ = 0;
    bool is_todays_puzzle_ = false;
    std::vector<SolvedPuzzle> puzzles_solved_;
    int run_of_days_ = 0;

    ai::Exercise posed_;
    ai::Exercise exercise_;
    bool is_open_ = false;
    Help help_ = Help::None;

    BackgroundSearch<Feedback>::Task task_;
    BackgroundSearch<Feedback> search_;
};

}  // namespace tictactoe
