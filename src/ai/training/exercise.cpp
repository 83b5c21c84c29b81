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

Attempt judge_in_puzzle(Square move, const Exercise& puzzle, Engine& engine, Budget& budget) {
    const AnyGame game = puzzle.game.after(move);
    const int moves_left = puzzle.moves_left - 1;
    if (game.winner()) return {Result::Solved, game};
    if (!move_wins_within(puzzle.moves_left, move, engine, puzzle.game, budget))
        return {Result::Wrong, game, refutation(moves_left, engine, game, budget)};
    // No defence lasts for all the moves that are left, so the search for one can stop earlier.
    return {Result::Right, game, {best_defence(moves_left - 1, engine, game, budget)}};
}

}  // namespace

Attempt judge_answer(Square move, const Exercise& exercise, Engine& engine, Budget& budget) {
    assert(exercise.game.is_legal(move));
    if (exercise.lesson)
        return judge_in_lesson(exercise.game.after(move), *exercise.lesson, engine, budget);
    Attempt attempt{Result::Wrong, exercise.game.after(move)};
    budget.attempt(budget.left(),
                   [&] { attempt = judge_in_puzzle(move, exercise, engine, budget); });
    return attempt;
}

Tip tip_for(const Exercise& exercise, Engine& engine, Budget& budget) {
    if (exercise.lesson) return tip(engine, exercise.game, budget);
    Square move = exercise.game.legal_moves().front();
    budget.attempt(budget.left(), [&] {
        move = winning_moves(exercise.moves_left, 1, engine, exercise.game, budget).at(0);
    });
    return explain(engine, exercise.game, {move, Value::Win});
}

}  // namespace tictactoe::ai
