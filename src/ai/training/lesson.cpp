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

/// Returns the numbers of marks that this lesson's positions may have. They are small, because
/// people fall into traps early in the game.
std::vector<std::size_t> mark_counts(Lesson lesson) {
    switch (lesson) {
        case Lesson::Win: return {4, 5};
        case Lesson::Block: return {3, 4, 5};
        case Lesson::Fork: return {4};
        case Lesson::StopFork: return {3};
        case Lesson::Opening: break;
    }
    return {1};
}

/// Returns a summary of the position that is equal for its rotations and reflections.
std::vector<std::pair<Player, SquareKind>> outline_of(const AnyGame& game) {
    std::vector<std::pair<Player, SquareKind>> marks;
    marks.reserve(game.moves().size());
    for (const Square move : game.moves()) marks.emplace_back(*game.at(move), kind_of(move));
    std::ranges::sort(marks);
    return marks;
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

bool is_exercise_for(Lesson lesson, ai::Engine& engine, const AnyGame& game) {
    if (game.over()) return false;
    const Teaching teaching = teaching_for(engine, game);
    if (teaching.lesson != lesson) return false;
    ai::Budget none(0);
    const std::vector<ai::Rating> ratings = engine.rate_moves(game, none);
    if (ratings.back().value == ratings.front().value) return false;
    // The first three lessons ask for one specific kind of move, so no other move may happen to be
    // right.
    const bool is_exact = lesson < Lesson::StopFork;
    return std::ranges::all_of(ratings, [&](const ai::Rating& rating) {
        const bool right = rating.value == ratings.front().value;
        return std::ranges::count(teaching.moves, rating.move) > 0 ? right : !(right && is_exact);
    });
}

AnyGame draw_position(Lesson lesson, ai::Engine& engine, ai::Random& random,
                      const std::vector<AnyGame>& recent) {
    while (true) {
        const std::size_t marks = random.pick(mark_counts(lesson));
        AnyGame game({}, marks % 2 == 0 ? Player::X : Player::O);
        while (game.moves().size() < marks && !game.over())
            game.play(random.pick(game.legal_moves()));
        if (std::ranges::count(recent, outline_of(game), outline_of) == 0 &&
            is_exercise_for(lesson, engine, game))
            return game;
    }
}

}  // namespace tictactoe::lessons
