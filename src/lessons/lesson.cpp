#include "lessons/lesson.hpp"

#include <algorithm>
#include <cassert>

#include "games/three_by_three.hpp"

namespace tictactoe::lessons {
namespace {

/// The threats whose block does not leave the other player with two threats of their own.
std::vector<Square> safe_threats(const engine::Engine& engine, const AnyGame& game) {
    std::vector<Square> moves;
    for (const Square move : game.legal_moves()) {
        const AnyGame next = game.after(move);
        const auto made = engine.tactics(next).of(game.turn()).threats;
        if (made.empty()) continue;
        const AnyGame blocked = next.after(made.front().square);
        if (blocked.over() || engine.tactics(blocked).of(next.turn()).threats.size() < 2)
            moves.push_back(move);
    }
    return moves;
}

/// The centre, else the corners, else the edges.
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

Teaching teaching_for(const engine::Engine& engine, const AnyGame& game) {
    assert(game.variant() == Variant{} && !game.over());
    const engine::Tactics own = engine.tactics(game).of(game.turn());
    const engine::Tactics theirs = engine.tactics(game).of(opponent(game.turn()));
    if (!own.threats.empty()) return {Lesson::Win, squares_of(own.threats)};
    if (!theirs.threats.empty()) return {Lesson::Block, squares_of(theirs.threats)};
    if (!own.forks.empty()) return {Lesson::Fork, squares_of(own.forks)};
    if (theirs.forks.empty()) return {Lesson::Opening, best_placed(game)};
    const std::vector<Square> threats = safe_threats(engine, game);
    return {Lesson::StopFork, threats.empty() ? squares_of(theirs.forks) : threats};
}

}  // namespace tictactoe::lessons
