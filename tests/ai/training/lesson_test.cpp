#include "ai/training/lesson.hpp"

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::test {
namespace {

using Moves = std::vector<Square>;

Board marked(Board board, Square square, Player player) {
    REQUIRE(board.place(square, player) == MoveResult::Ok);
    return board;
}

template <class Condition>
Moves free_where(const Board& board, Condition condition) {
    Moves moves = empty_squares(board);
    std::erase_if(moves, std::not_fn(condition));
    return moves;
}

/// Returns whether the move makes a fork, which is two threats at once.
bool forks(const Board& board, Square square, Player player) {
    return winning_moves(marked(board, square, player), player).size() >= 2;
}

/// Returns every move that the text of the five lessons allows. It does not use the engine.
Moves moves_allowed_by_lessons(const Game& game) {
    const Board& board = game.board();
    const Player you = game.turn();
    const Player other = opponent(you);
    // "If you have two in a line and its third square is free, play there."
    if (Moves wins = winning_moves(board, you); !wins.empty()) return wins;
    // "If you cannot win, block your opponent's threat."
    if (Moves blocks = winning_moves(board, other); !blocks.empty()) return blocks;
    // "If there is nothing to win or to block, make a fork."
    if (Moves own = free_where(board, [&](Square s) { return forks(board, s, you); }); !own.empty())
        return own;
    // "If your opponent can fork on one square, take it."
    Moves theirs = free_where(board, [&](Square s) { return forks(board, s, other); });
    if (theirs.size() == 1) return theirs;
    // "If on more, make a threat that they must block somewhere else."
    Moves threats = free_where(board, [&](Square s) {
        const Moves blocks = winning_moves(marked(board, s, you), you);
        return !blocks.empty() && !forks(board, blocks.front(), other);
    });
    if (!theirs.empty() && !threats.empty()) return threats;
    // "Take the centre. If it is gone take a corner, and if those are gone too, any square."
    if (!board.at(at("b2"))) return {at("b2")};
    const Moves corners = free_where(board, [](Square s) { return s.col != 1 && s.row != 1; });
    return corners.empty() ? empty_squares(board) : corners;
}

/// Plays every move that the lessons allow against every reply, and returns the number of games.
/// The test fails if the pupil loses one.
int games_without_a_loss(const Game& game, Player pupil) {
    if (game.board().winner() == opponent(pupil))
        FAIL("the pupil lost " << to_string(game.moves()));
    if (game.state() != GameState::Playing) return 1;
    int games = 0;
    for (const Square move :
         game.turn() == pupil ? moves_allowed_by_lessons(game) : game.legal_moves())
        games += games_without_a_loss(with_move(game, move), pupil);
    return games;
}

}  // namespace

TEST_CASE("a player who knows only the five lessons never loses") {
    for (const Player pupil : {Player::X, Player::O})
        CHECK(games_without_a_loss(Game(), pupil) > 100);
}

TEST_CASE("the course teaches the rules as they are worded") {
    const auto engine = ai::make_engine(GameKind::Classic);
    for (const Game& game : every_position()) {
        if (game.state() != GameState::Playing) continue;
        CAPTURE(key_of(game));
        REQUIRE(lessons::teaching_for(*engine, as_any_game(game)).moves ==
                moves_allowed_by_lessons(game));
    }
}

TEST_CASE("the classic trap is among the exercises") {
    const auto engine = ai::make_engine(GameKind::Classic);
    const AnyGame trap = game_after("a1 b2 c3", {}, Player::O);
    CHECK(lessons::is_exercise_for(lessons::Lesson::StopFork, *engine, trap));
    CHECK_FALSE(lessons::is_exercise_for(lessons::Lesson::Block, *engine, trap));
    CHECK_FALSE(lessons::is_exercise_for(lessons::Lesson::Opening, *engine, AnyGame()));
}

}  // namespace tictactoe::test
