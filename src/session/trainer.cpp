#include "session/trainer.hpp"

#include <algorithm>
#include <cassert>

#include "session/history/history.hpp"
#include "session/match/record.hpp"
#include "support/overloaded.hpp"

namespace tictactoe {
namespace {

Day today() {
    return local_day(current_date());
}

}  // namespace

bool Trainer::was_ever_solved() const {
    return std::ranges::count(puzzles_solved_, position_options(posed_.game),
                              &SolvedPuzzle::position) > 0;
}

void Trainer::choose(lessons::Lesson lesson) {
    assert(course_);
    course_->choose(lesson);
    pose_next();
}

void Trainer::answer(Square move) {
    if (!awaits_answer()) return;
    task_ = [move, exercise = exercise_](ai::Engine& engine, ai::Budget& budget) {
        return Feedback{ai::judge_answer(move, exercise, engine, budget), exercise};
    };
}

std::optional<Feedback> Trainer::next() {
    if (!task_) return std::nullopt;
    const AnyGame hardest(puzzles_ ? puzzles_->variant() : Variant{});
    std::optional<Feedback> feedback = search_.run(hardest, ai::Budget::unlimited, task_);
    if (!feedback) return std::nullopt;
    task_ = nullptr;
    std::visit(Overloaded{
                   [&](Feedback::Posed) {
                       posed_ = exercise_ = feedback->exercise;
                       is_open_ = true;
                       help_ = Help::None;
                   },
                   [](Feedback::NoPuzzle) {},
                   [&](const ai::Attempt& attempt) { on_attempt(attempt, *feedback); },
                   [&](const ai::Tip&) { help_ = Help::Tip; },
               },
               feedback->what);
    if (course_ && help_ != Help::None) course_->end_streak();
    feedback->help = help_;
    return feedback;
}

void Trainer::start(const Training& training) {
    stop();
    if (const auto* const course = std::get_if<Lessons>(&training)) {
        course_.emplace(course->first, history_.progress().lessons_passed,
                        ai::Random(random_.next()));
        return;
    }
    const auto& [variant, seed] = std::get<Puzzles>(training);
    puzzles_ = std::make_shared<ai::PuzzleSource>(variant);
    puzzle_seed_ = seed.value_or(static_cast<std::uint64_t>(today().time_since_epoch().count()));
    is_todays_puzzle_ = !seed;
    posed_ = exercise_ = {AnyGame(variant)};
    count_puzzles();
    pose_puzzle(std::nullopt);
}

void Trainer::ask_for_tip() {
    if (!awaits_answer()) return;
    task_ = [exercise = exercise_](ai::Engine& engine, ai::Budget& budget) {
        return Feedback{ai::tip_for(exercise, engine, budget), exercise};
    };
}

void Trainer::skip() {
    if (course_) course_->leave_lesson();
    pose_next();
}

void Trainer::stop() {
    stop_searching();
    is_open_ = false;
    course_.reset();
    puzzles_.reset();
}

void Trainer::stop_searching() {
    search_.cancel();
    task_ = nullptr;
}

void Trainer::pose_next() {
    stop_searching();
    const bool was_solved = exercise_.game.over();
    is_open_ = false;
    if (course_ && !course_->over()) {
        task_ = [exercise = course_->next_exercise()](ai::Engine&, ai::Budget&) {
            return Feedback{Feedback::Posed{}, exercise};
        };
    } else if (puzzles_) {
        // The puzzles get longer after a clean solve, and shorter after a failure.
        const int after_clean_solve = was_solved ? 1 : 0;
        const int length = posed_.moves_left + (help_ == Help::None ? after_clean_solve : -1);
        puzzle_seed_ = ai::Random(puzzle_seed_).next();
        is_todays_puzzle_ = false;
        pose_puzzle(length);
    }
}

void Trainer::pose_puzzle(std::optional<int> length) {
    task_ = [source = puzzles_, seed = puzzle_seed_, length](ai::Engine& engine,
                                                             ai::Budget& budget) {
        const std::optional<ai::Exercise> puzzle = source->next(seed, length, engine, budget);
        if (puzzle) return Feedback{Feedback::Posed{}, *puzzle};
        return Feedback{Feedback::NoPuzzle{}, {AnyGame(source->variant())}};
    };
}

void Trainer::on_attempt(const ai::Attempt& attempt, Feedback& feedback) {
    switch (attempt.result) {
        case ai::Attempt::Result::Wrong: help_ = std::max(help_, Help::SecondTry); return;
        case ai::Attempt::Result::Right:
            exercise_ = {attempt.game.after(attempt.replies.front()), exercise_.moves_left - 1};
            return;
        case ai::Attempt::Result::Solved: break;
    }
    exercise_.game = attempt.game;
    is_open_ = false;
    if (course_) {
        feedback.passes_lesson = help_ == Help::None && course_->extend_streak();
        if (feedback.passes_lesson) history_.record(*exercise_.lesson);
    } else {
        history_.record(SolvedPuzzle{today(), position_options(posed_.game)});
        count_puzzles();
    }
}

void Trainer::count_puzzles() {
    const Progress progress = history_.progress();
    puzzles_solved_ = progress.puzzles_solved;
    run_of_days_ = progress.run_of_days(today());
}

}  // namespace tictactoe
