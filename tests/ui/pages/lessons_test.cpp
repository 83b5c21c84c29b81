#include "ui/messages/lessons.hpp"

#include "ai/lessons/course.hpp"
#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::test {
namespace {

/// A Learner keeps its own course, which generates the same exercises as the page's course.
struct Learner {
    Learner() {
        fixture.type("m");
        fixture.click("Lessons");
    }

    void answer(bool rightly) {
        ai::Budget none(0);
        const auto ratings =
            ai::make_engine(GameKind::Classic)->rate_moves(course.exercise(), none);
        const Square move = (rightly ? ratings.front() : ratings.back()).move;
        course.answer(move);
        fixture.type(std::to_string(digit_for_square(move, Digits::ReadingOrder)));
    }

    ScreenFixture fixture{after("b2")};
    lessons::Course course{lessons::Lesson::Win, fixture.session.random()};
};

}  // namespace

TEST_CASE("the menu leads through the five lessons and back to the game") {
    Learner learner;
    for (int lesson = 1; lesson <= 5; ++lesson) {
        CHECK_CONTAINS(learner.fixture.picture(), "[" + std::to_string(lesson) + " ");
        learner.fixture.handle(ui::Key::Enter);
        for (int count = 1; count <= 3; ++count) {
            learner.answer(true);
            CHECK_CONTAINS(learner.fixture.picture(), "Right!");
            CHECK_CONTAINS(learner.fixture.picture(), std::to_string(count) + " of 3 right");
            learner.fixture.handle(ui::Key::Enter);
        }
    }
    CHECK_CONTAINS(learner.fixture.picture(), "All lessons passed.");
    learner.fixture.handle(ui::Key::Enter);
    CHECK_CONTAINS(learner.fixture.picture(), "O to move");
    CHECK(learner.fixture.game() == game_after("b2"));
}

TEST_CASE("a wrong move is played out, and then tried again") {
    Learner learner;
    learner.fixture.handle(ui::Key::Enter);
    const std::string exercise = learner.fixture.picture();
    learner.answer(false);
    CHECK_CONTAINS(learner.fixture.picture(), "Not that one. That misses a win");
    CHECK_FALSE(contains(learner.fixture.picture(), "1st"));
    REQUIRE(learner.fixture.wake());
    CHECK_CONTAINS(learner.fixture.picture(), "What could follow: 1 of");
    CHECK_CONTAINS(learner.fixture.picture(), "::: imagined");
    learner.fixture.handle(ui::Key::Enter);
    CHECK(learner.fixture.picture() == exercise);
}

TEST_CASE("a window that fits the game but not a lesson says so") {
    ScreenFixture fixture(after("", {.variant = classic(rules_of(4, 3, 3))}), {60, 7});
    fixture.type(":learn\r\r");
    CHECK_CONTAINS(fixture.picture(), "too small for a lesson");
}

TEST_CASE("a lesson can be skipped or chosen, and the menu is within reach") {
    Learner learner;
    learner.fixture.type("\r\t");
    CHECK_CONTAINS(learner.fixture.picture(), "[2 Block]");
    learner.fixture.type("4\r");
    CHECK_CONTAINS(learner.fixture.picture(), "Lesson 4 of 5");
    learner.fixture.type("mm");
    CHECK_CONTAINS(learner.fixture.picture(), "O plays");
}

TEST_CASE("the smallest window shows each lesson's whole idea") {
    for (const lessons::Lesson lesson : lessons::all_lessons) {
        ScreenFixture fixture({}, {20, 8});
        fixture.type(":learn " + std::to_string(number_of(lesson)) + "\r");
        for (const std::string& line : ui::wrap(messages::idea_of(lesson), 20))
            CHECK_CONTAINS(fixture.picture(), line);
    }
}

}  // namespace tictactoe::test
