#include "ai/training/exercise.hpp"

#include <cassert>

#include "ai/coach/forced_win.hpp"

namespace tictactoe::ai {
namespace {

using Result = Attempt::Result;

Attempt judge_in_lesson(const AnyGame& game, lessons::Lesson lesson, Engine& engine,
                        Budget& budget) {
    const std::optional<Mistake> mistake = judge_last_move(engine, game, budget).mistake;
    if (!mistake) {
        Attempt attempt{Result::Solved, game};
        if (lesson == lessons::Lesson::Fork) attempt.made.threats = engine.tactics(game).threats;
        return attempt;
    }
    if (!mistake->danger)
        return {Result::Wrong, game, {engine.best_move(game, budget).move}, mistake};
    return {Result::Wrong, game, principal_variation(engine, game, game.turn(), budget), mistake};
}

/// Returns whether a short search proves that the player to move loses. It first looks for a loss
/// in this many moves, which is the quickest to find.
bool is_lost(int moves, Engine& engine, const AnyGame& game, Budget& budget) {
    // Most wrong answers throw the win away, which a glance shows without keeping the player
    // waiting.
    int chances = 0;
    budget.attempt(Budget::second / 500,
                   [&] { chances = engine.estimate(game, budget).expected_score; });
    if (chances > full_score / 4) return false;

    bool lost = false;
    budget.attempt(Budget::second / 20,
                   [&] { lost = engine.wins_within(moves, opponent(game.turn()), game, budget); });
    if (lost) return true;
    budget.attempt(Budget::second / 10, [&] {
        const std::optional<Rating> proof = engine.prove(game, budget);
        lost = proof && proof->value == Value::Loss;
    });
    return lost;
}

Attempt judge_in_puzzle(Square move, const Exercise& puzzle, Engine& engine, Budget& budget) {
    const AnyGame game = puzzle.game.after(move);
    const int moves_left = puzzle.moves_left - 1;
    if (game.winner()) return {Result::Solved, game};
    if (!engine.move_wins_within(puzzle.moves_left, move, puzzle.game, budget)) {
        Attempt wrong{Result::Wrong, game, refutation(moves_left, engine, game, budget)};
        if (!game.over()) wrong.wins_later = is_lost(moves_left + 1, engine, game, budget);
        return wrong;
    }
    // No defence lasts for all the moves that are left, so the search for one can stop earlier.
    return {Result::Right, game, {best_defence(moves_left - 1, engine, game, budget)}};
}

}  // namespace

Attempt judge_answer(Square move, const Exercise& exercise, Engine& engine, Budget& budget) {
    assert(exercise.game.is_legal(move));
    if (exercise.lesson)
        return judge_in_lesson(exercise.game.after(move), *exercise.lesson, engine, budget);
    return judge_in_puzzle(move, exercise, engine, budget);
}

Tip tip_for(const Exercise& exercise, Engine& engine, Budget& budget) {
    if (exercise.lesson) return tip(engine, exercise.game, budget);
    const Square move = engine.winning_moves(exercise.moves_left, 1, exercise.game, budget).at(0);
    Tip found = explain(engine, exercise.game, {move, Value::Win});
    // The plan and the expected moves of an ordinary tip need not be those of the solution.
    found.facts.clear();
    found.principal_variation.clear();
    return found;
}

}  // namespace tictactoe::ai
