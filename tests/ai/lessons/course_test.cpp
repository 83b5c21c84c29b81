#include "ai/lessons/course.hpp"

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::test {
namespace {

using lessons::Course;
using lessons::Lesson;

/// Returns the exercise's moves that keep its value, or those that lose value if `keep_value` is
/// false.
std::vector<Square> moves_that(bool keep_value, const Course& course) {
    static Minimax minimax;
    const Game game = played(to_string(course.exercise().moves()), {}, course.exercise().opener());
    std::vector<Square> moves = game.legal_moves();
    std::erase_if(moves, [&](Square move) {
        return (minimax.of(game, move).value == minimax.of(game).value) != keep_value;
    });
    return moves;
}

}  // namespace

TEST_CASE("any best move is right, and fifteen of them pass the course") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        ai::Random random(seed);
        Course course(Lesson::Win, ai::Random(seed));
        std::set<std::string> seen;
        for (int count = 1; count <= 15; ++count) {
            REQUIRE_FALSE(course.over());
            REQUIRE(course.exercise().turn() == Player::X);
            seen.insert(to_string(course.exercise().moves()));
            const lessons::Attempt attempt = course.answer(random.pick(moves_that(true, course)));
            REQUIRE_FALSE(attempt.mistake);
            REQUIRE(attempt.passes_lesson == (count % 3 == 0));
        }
        CHECK(course.over());
        CHECK(course.passed_count() == 5);
        CHECK(seen.size() == 15);
    }
}

TEST_CASE("a wrong move is punished, keeps the exercise, and ends the streak") {
    for (const Lesson lesson : lessons::all_lessons) {
        Course course(lesson, ai::Random(3));
        course.answer(moves_that(true, course).front());
        CHECK(course.streak() == 1);
        const AnyGame exercise = course.exercise();
        for (const Square wrong : moves_that(false, course)) {
            const lessons::Attempt attempt = course.answer(wrong);
            REQUIRE(attempt.mistake);
            AnyGame punished = attempt.game;
            for (const Square reply : attempt.punishment) punished.play(reply);
            REQUIRE_FALSE(attempt.punishment.empty());
            if (lesson >= Lesson::StopFork) REQUIRE(punished.winner() == Player::O);
            REQUIRE(course.exercise() == exercise);
        }
        course.answer(moves_that(true, course).front());
        CHECK(course.streak() == 0);
        CHECK_FALSE(course.exercise() == exercise);
    }
}

TEST_CASE("a move made after a tip does not count towards the streak") {
    Course course(Lesson::Fork, ai::Random(4));
    CHECK_FALSE(course.answer(course.tip().move).mistake);
    CHECK(course.streak() == 0);
}

TEST_CASE("any lesson can be chosen or skipped") {
    Course course(Lesson::Opening, ai::Random(5));
    course.skip();
    CHECK(course.lesson() == Lesson::Win);
    for (int count = 0; count < 4; ++count) course.skip();
    CHECK(course.over());
    CHECK(course.passed_count() == 0);
    course.choose(Lesson::Block);
    CHECK_FALSE(course.over());
    CHECK(course.lesson() == Lesson::Block);
}

}  // namespace tictactoe::test
