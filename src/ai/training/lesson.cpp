#include "ai/training/lesson.hpp"

#include <algorithm>
#include <cassert>

#include "rules/three_by_three.hpp"

namespace tictactoe::lessons {
namespace {

/// Returns the moves that make a threat which the opponent must block outside these squares.
std::vector<Square> threats_away_from(const std::vector<Square>& squares, const ai::Engine& engine,
                                      const AnyGame& game) {
    std::vector<Square> moves;
    for (const Square move : game.legal_moves()) {
        const auto made = engine.tactics(game.after(move)).of(game.turn()).threats;
        if (!made.empty() && std::ranges::count(squares, made.front().square) == 0)
            moves.push_back(move);
    }
    return moves;
}

/// Returns the centre if it is free, or else the free corners, or else the free edges.
std::vector<Square> best_placed(const AnyGame& game) {
    std::vector<Square> moves = game.legal_moves();
    const SquareKind best = kind_of(std::ranges::min(moves, {}, kind_of));
    std::erase_if(moves, [&](Square move) { return kind_of(move) != best; });
    return moves;
}

}  // namespace

std::optional<Lesson> parse_lesson(std::string_view text) {
    for (const Lesson lesson : all_lessons)
        if (text == std::to_string(number_of(lesson))) return lesson;
    return std::nullopt;
}

Teaching teaching_for(const ai::Engine& engine, const AnyGame& game) {
    assert(game.variant().is_ordinary() && !game.over());
    const ai::Tactics own = engine.tactics(game).of(game.turn());
    const ai::Tactics theirs = engine.tactics(game).of(opponent(game.turn()));
    if (!own.threats.empty()) return {Lesson::Win, squares_of(own.threats)};
    if (!theirs.threats.empty()) return {Lesson::Block, squares_of(theirs.threats)};
    if (!own.forks.empty()) return {Lesson::Fork, squares_of(own.forks)};
    std::vector<Square> answers = squares_of(theirs.forks);
    if (answers.size() > 1) answers = threats_away_from(answers, engine, game);
    if (!answers.empty()) return {Lesson::StopFork, answers};
    return {Lesson::Opening, best_placed(game)};
}

}  // namespace tictactoe::lessons
