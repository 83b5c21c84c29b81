#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "ai/training/course.hpp"
#include "ai/training/puzzle_source.hpp"
#include "session/background_search.hpp"
#include "session/history/history.hpp"

namespace tictactoe {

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

/// `Next` poses another exercise, and `Skip` first moves on to the next lesson.
enum class TrainerAction : std::uint8_t { Tip, Next, Skip, Stop };

/// A Square is an answer, and must be legal. A Lesson chooses another lesson of the course.
using TrainerCommand = std::variant<Training, lessons::Lesson, Square, TrainerAction>;

/// Says what help the player has had with an exercise.
enum class Help : std::uint8_t { None, SecondTry, Tip };

/// Feedback is the Trainer's response to a command.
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
    bool has_solved_puzzle() const;
    int puzzles_solved() const { return static_cast<int>(puzzles_solved_.size()); }
    int run_of_days() const { return run_of_days_; }

    /// An answer or a request for a tip is ignored unless awaits_answer() is true.
    void handle(const TrainerCommand& command, ai::Random& random, History& history);
    /// Returns the response to the last command, once it is ready.
    std::optional<Feedback> next(History& history);

private:
    void start(const Training& training, ai::Random& random, History& history);
    void act(TrainerAction action);
    void stop_searching();
    void pose_next();
    void pose_puzzle(std::optional<int> length);
    void on_attempt(const ai::Attempt& attempt, Feedback& feedback, History& history);
    void count_puzzles(History& history);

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
