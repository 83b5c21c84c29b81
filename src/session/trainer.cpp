#include "session/trainer.hpp"

#include <algorithm>
#include <cassert>

#include "ai/coach/forced_win.hpp"
#include "session/history/history.hpp"
#include "session/match/record.hpp"

namespace tictactoe {
namespace {

/// Returns the moves that win the puzzle from where it stands, and their idea.
Feedback solve(const ai::Exercise& puzzle, ai::Engine& engine, ai::Budget& budget) {
    const std::vector<Square> moves = ai::solution(puzzle.moves_left, engine, puzzle.game, budget);
    return {Feedback::Solution{moves}, puzzle, ai::idea_of(moves, engine, puzzle.game)};
}

}  // namespace

bool Trainer::is_new_daily_due() const {
    return puzzles_ && !is_seeded_ && today() > opened_on_ &&
           !progress_.has_solved_daily(puzzles_->variant(), today());
}

void Trainer::load_progress() {
    progress_ = history_.progress();
}

void Trainer::choose(lessons::Lesson lesson) {
    assert(course_);
    course_->choose(lesson);
    pose_next();
}

void Trainer::answer(Square move) {
    if (!awaits_answer()) return;
    task_ = [move, exercise = exercise_, start = posed_.game](ai::Engine& engine,
                                                              ai::Budget& budget) {
        const ai::Attempt attempt = ai::judge_answer(move, exercise, engine, budget);
        if (exercise.lesson || attempt.result != ai::Attempt::Result::Solved)
            return Feedback{attempt, exercise};
        // A puzzle can have two solutions, so the idea is that of the one that was played.
        const std::vector<Square>& moves = attempt.game.moves();
        return Feedback{
            attempt, exercise,
            ai::idea_of({moves.begin() + std::ssize(start.moves()), moves.end()}, engine, start)};
    };
}

std::optional<Feedback> Trainer::next() {
    if (!task_) return std::nullopt;
    const AnyGame hardest(puzzles_ ? puzzles_->variant() : Variant{});
    std::optional<Feedback> feedback =
        search_.run(hardest, ai::Budget::unlimited,
                    [task = task_, exercise = exercise_](ai::Engine& engine, ai::Budget& budget) {
                        return budget.complete([&] { return task(engine, budget); })
                            .value_or(Feedback{Feedback::OutOfMemory{}, exercise});
                    });
    if (!feedback) return std::nullopt;
    task_ = nullptr;
    const auto& what = feedback->what;
    if (std::holds_alternative<Feedback::Posed>(what)) on_posed(*feedback);
    if (std::holds_alternative<Feedback::Hint>(what)) help_ = std::max(help_, Help::Hint);
    if (std::holds_alternative<ai::Tip>(what)) help_ = Help::Tip;
    if (std::holds_alternative<Feedback::Solution>(what)) {
        help_ = Help::Tip;
        finish();
    }
    if (const auto* const attempt = std::get_if<ai::Attempt>(&what))
        on_attempt(*attempt, *feedback);
    if (course_ && help_ != Help::None) course_->end_streak();
    feedback->help = help_;
    return feedback;
}

void Trainer::start(const Training& training) {
    stop();
    load_progress();
    if (const auto* const course = std::get_if<Lessons>(&training)) {
        course_.emplace(course->first, progress_.lessons_passed, ai::Random(random_.next()));
        return;
    }
    const auto& [variant, day, seed] = std::get<Puzzles>(training);
    puzzles_ = std::make_shared<ai::PuzzleSource>(variant);
    posed_ = exercise_ = {AnyGame(variant)};
    is_seeded_ = seed.has_value();
    if (seed) {
        practice_ = {
            *seed, ai::shortest_puzzle + ai::Random(*seed).below(ai::longest_puzzle(variant) - 1)};
    } else {
        practice_ = {random_.next(), progress_.practice_length(variant)};
        for (const SolvedPuzzle& puzzle : progress_.puzzles_solved)
            if (const auto position = puzzle.position_in(variant))
                practice_.known.insert(ai::symmetric_key(*position));
    }
    pose_puzzle(day);
}

void Trainer::ask_for_hint() {
    assert(puzzles_);
    if (!awaits_answer()) return;
    task_ = [puzzle = exercise_](ai::Engine& engine, ai::Budget& budget) {
        return Feedback{Feedback::Hint{}, puzzle, solve(puzzle, engine, budget).idea};
    };
}

void Trainer::ask_for_tip() {
    if (!awaits_answer()) return;
    task_ = [exercise = exercise_](ai::Engine& engine, ai::Budget& budget) {
        return Feedback{ai::tip_for(exercise, engine, budget), exercise};
    };
}

void Trainer::skip() {
    if (puzzles_ && awaits_answer()) {
        task_ = std::bind_front(solve, exercise_);
        return;
    }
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
    is_open_ = false;
    if (course_ && !course_->over()) {
        task_ = [exercise = course_->next_exercise()](ai::Engine&, ai::Budget&) {
            return Feedback{Feedback::Posed{}, exercise};
        };
    } else if (puzzles_) {
        pose_puzzle(is_new_daily_due() ? std::optional(today()) : std::nullopt);
    }
}

void Trainer::pose_puzzle(std::optional<Day> daily) {
    daily_ = daily;
    opened_on_ = today();
    task_ = [source = puzzles_, wish = daily ? ai::daily_wish(puzzles_->variant(), *daily)
                                             : practice_](ai::Engine&, ai::Budget& budget) {
        const std::optional<ai::Puzzle> puzzle = source->find(wish, budget);
        if (puzzle) return Feedback{Feedback::Posed{}, puzzle->exercise, ai::Idea{puzzle->idea}};
        return Feedback{Feedback::NoPuzzle{}, {AnyGame(source->variant())}};
    };
    practice_.seed = ai::Random(practice_.seed).next();
}

void Trainer::on_posed(const Feedback& feedback) {
    posed_ = exercise_ = feedback.exercise;
    is_open_ = true;
    help_ = Help::None;
    if (!puzzles_) return;
    practice_.known.insert(ai::symmetric_key(posed_.game));
    // A day's puzzle does not count here, so that the first practice has the length that is due.
    if (!daily_) practice_.stale_idea = feedback.idea->kind;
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
    finish();
    if (course_) {
        feedback.passes_lesson = help_ == Help::None && course_->extend_streak();
        if (feedback.passes_lesson) history_.add_progress({.lessons_passed = {*exercise_.lesson}});
    } else if (help_ != Help::Tip) {
        history_.add_progress(
            {.puzzles_solved = {{opened_on_, position_options(posed_.game), daily_}}});
        load_progress();
    }
}

void Trainer::finish() {
    is_open_ = false;
    if (!puzzles_ || daily_) return;
    int length = practice_.length;
    if (help_ == Help::None) ++length;
    if (help_ >= Help::SecondTry) --length;
    practice_.length =
        std::clamp(length, ai::shortest_puzzle, ai::longest_puzzle(puzzles_->variant()));
    if (!is_seeded_)
        history_.add_progress(
            {.practice_lengths = {{key_of(puzzles_->variant()), practice_.length}}});
}

}  // namespace tictactoe
