#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/messages/training.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::test {
namespace {

struct Learner {
    Learner() {
        fixture.type("m");
        fixture.click("Lessons");
    }

    void answer(bool rightly) {
        ai::Budget none(0);
        const auto ratings =
            ai::make_engine(GameKind::Classic)->rate_moves(fixture.trainer().exercise().game, none);
        const Square move = (rightly ? ratings.front() : ratings.back()).move;
        fixture.type(std::to_string(digit_for_square(move, Digits::ReadingOrder)));
    }

    ScreenFixture fixture{after("b2")};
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
    SECTION("closing leaves the game as it was") {
        learner.fixture.handle(ui::Key::Escape);
        CHECK_CONTAINS(learner.fixture.picture(), "O to move");
        CHECK(learner.fixture.game() == game_after("b2"));
    }
    SECTION("taking the last lesson again ends with the same offer") {
        learner.fixture.type("\x1b");
        learner.fixture.type(":learn\r55");
        for (int count = 1; count <= 3; ++count) {
            learner.answer(true);
            learner.fixture.handle(ui::Key::Enter);
        }
        CHECK_CONTAINS(learner.fixture.picture(), "Play the computer");
    }
    SECTION("a game against Auto is offered") {
        learner.fixture.click("Play the computer");
        CHECK(learner.fixture.session.state().setup.is_auto(Player::O));
        CHECK_CONTAINS(learner.fixture.picture(), "Level 2");
    }
}

TEST_CASE("a wrong move is played out, and then tried again") {
    Learner learner;
    learner.fixture.handle(ui::Key::Enter);
    const ai::Exercise exercise = learner.fixture.trainer().exercise();
    learner.answer(false);
    CHECK_CONTAINS(learner.fixture.picture(), "Not that one. That misses a win");
    CHECK_FALSE(contains(learner.fixture.picture(), "1st"));
    REQUIRE(learner.fixture.wake());
    CHECK_CONTAINS(learner.fixture.picture(), "What could follow: 1 of");
    CHECK_CONTAINS(learner.fixture.picture(), "::: imagined");
    learner.fixture.handle(ui::Key::Enter);
    CHECK(learner.fixture.trainer().exercise() == exercise);
    CHECK_CONTAINS(learner.fixture.picture(), "You are X. Win the game.");
    learner.answer(true);
    CHECK_CONTAINS(learner.fixture.picture(), "Now get one right at the first try.");
}

TEST_CASE("a window that fits the game but not a lesson says so") {
    ScreenFixture fixture(after("", {.variant = classic(rules_of(4, 3, 3))}), {60, 7});
    fixture.type(":learn\r\r");
    CHECK_CONTAINS(fixture.picture(), "too small. It needs 20x8. Esc goes back.");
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

TEST_CASE("a large puzzle takes keys while it is found, and plays out the refutation") {
    ScreenFixture fixture;
    fixture.screen.run({ui::open_training(
        fixture.screen.context(), Puzzles{.variant = classic(rules_of(15, 15, 5)), .seed = 2})});
    fixture.type("hjt");
    fixture.finish_thinking();
    const ai::Exercise puzzle = fixture.trainer().exercise();
    fixture.handle(at("a1"));
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "Wrong: O answers");
    REQUIRE(fixture.wake());
    CHECK_CONTAINS(fixture.picture(), "What could follow: 1 of");
    fixture.click("Try again");
    CHECK(fixture.trainer().exercise() == puzzle);
    CHECK_CONTAINS(fixture.picture(), "You are X. Win in ");
}

}  // namespace tictactoe::test
