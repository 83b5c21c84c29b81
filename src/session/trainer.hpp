#pragma once

#include <functional>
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

/// Starts the puzzles of a game. The first is a daily puzzle if there is a `day`, and practice
/// follows.
struct Puzzles {
    Variant variant;
    std::optional<Day> day;
    /// With a seed, the practice is always the same, whatever the player has done before.
    std::optional<std::uint64_t> seed;
};

/// A Training is what the Trainer can be started with.
using Training = std::variant<Lessons, Puzzles>;

/// Says what help the player has had with an exercise.
enum class Help : std::uint8_t { None, Hint, SecondTry, Tip };

/// Feedback is the Trainer's response to what it was asked.
struct Feedback {
    struct Posed {};
    struct NoPuzzle {};
    struct OutOfMemory {};
    struct Hint {};
    /// The player has given up, and these moves would have won.
    struct Solution {
        std::vector<Square> moves;
    };

    std::variant<Posed, NoPuzzle, OutOfMemory, Hint, Solution, ai::Attempt, ai::Tip> what;
    /// This is the exercise that was posed, answered or asked about.
    ai::Exercise exercise;
    /// A puzzle has this when it is posed, hinted at, solved or given up.
    std::optional<ai::Idea> idea;
    Help help = Help::None;
    bool passes_lesson = false;
};

/// The Trainer poses the exercises of the lessons and the puzzles, judges the answers, and records
/// the player's progress. It never touches the match.
class Trainer {
public:
    using Clock = std::function<std::chrono::system_clock::time_point()>;

    Trainer(History& history, ai::Random random) : history_(history), random_(random) {}

    void set_clock(Clock clock) { clock_ = std::move(clock); }
    Day today() const { return local_day(clock_()); }

    bool running() const { return course_ || puzzles_; }
    bool busy() const { return static_cast<bool>(task_); }
    void watch(os::Poll& poll) const { search_.watch(poll); }

    /// Returns the course, which exists only while the lessons are running.
    const std::optional<lessons::Course>& course() const { return course_; }
    /// Returns the exercise as it now stands. Once it is solved, that includes the last answer.
    const ai::Exercise& exercise() const { return exercise_; }
    /// Returns whether there is an exercise, and it is waiting for an answer.
    bool awaits_answer() const { return is_open_ && !busy(); }
    /// If the puzzle is a daily one, returns the day that it was set for.
    std::optional<Day> daily() const { return daily_; }
    /// Returns whether a new day has begun since the puzzle was opened, so that the next is
    /// today's.
    bool is_new_daily_due() const;
    /// Returns the progress as it was last loaded, which happens at the start and after each solved
    /// puzzle.
    const Progress& progress() const { return progress_; }
    void load_progress();

    /// Starts the course, or poses the first puzzle.
    void start(const Training& training);
    void stop();
    /// Poses an exercise of this lesson.
    void choose(lessons::Lesson lesson);
    void pose_next();
    /// Moves on to the next lesson or puzzle. If a puzzle is unsolved, it gives its solution
    /// instead.
    void skip();
    /// These are ignored unless awaits_answer() is true. The move must be legal, and only a puzzle
    /// has a hint.
    void answer(Square move);
    void ask_for_hint();
    void ask_for_tip();
    /// Returns the response to the last of the calls above, once it is ready.
    std::optional<Feedback> next();

private:
    void stop_searching();
    void pose_puzzle(std::optional<Day> daily);
    void on_posed(const Feedback& feedback);
    void on_attempt(const ai::Attempt& attempt, Feedback& feedback);
    /// Ends the exercise. In practice, the result sets the length of the next puzzle.
    void finish();

    History& history_;
    ai::Random random_;
    Clock clock_ = std::chrono::system_clock::now;
    std::optional<lessons::Course> course_;
    /// The search for a puzzle shares this, because it may run on another thread.
    std::shared_ptr<ai::PuzzleSource> puzzles_;
    /// This is the wish for the next puzzle for practice.
    ai::Wish practice_;
    bool is_seeded_ = false;
    std::optional<Day> daily_;
    Day opened_on_;
    Progress progress_;

    ai::Exercise posed_;
    ai::Exercise exercise_;
    bool is_open_ = false;
    Help help_ = Help::None;

    BackgroundSearch<Feedback>::Task task_;
    BackgroundSearch<Feedback> search_;
};

}  // namespace tictactoe
