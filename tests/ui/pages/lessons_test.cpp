#include "ui/messages/lessons.hpp"

#include "ai/lessons/course.hpp"
#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::test {
namespace {

/// The page's course and this one draw the same positions, and so stay in step.
struct Pupil {
    Pupil() {
        desk.type("m");
        desk.click("Lessons");
    }

    void answer(bool rightly) {
        engine::Budget none(0);
        const auto ratings =
            engine::make_engine(GameKind::Classic)->rate_moves(course.exercise(), none);
        const Square move = (rightly ? ratings.front() : ratings.back()).move;
        course.answer(move);
        desk.type(std::to_string(digit_for_square(move, Digits::ReadingOrder)));
    }

    Desk desk{after("b2")};
    lessons::Course course{lessons::Lesson::Win, desk.session.random()};
};

}  // namespace

TEST_CASE("the menu leads through the five lessons and back to the game") {
    Pupil pupil;
    for (int lesson = 1; lesson <= 5; ++lesson) {
        CHECK_CONTAINS(pupil.desk.picture(), "[" + std::to_string(lesson) + " ");
        pupil.desk.type("\r");
        for (int count = 1; count <= 3; ++count) {
            pupil.answer(true);
            CHECK_CONTAINS(pupil.desk.picture(), "Right!");
            CHECK_CONTAINS(pupil.desk.picture(), std::to_string(count) + " of 3 right");
            pupil.desk.type("\r");
        }
    }
    CHECK_CONTAINS(pupil.desk.picture(), "All lessons passed.");
    pupil.desk.type("\r");
    CHECK_CONTAINS(pupil.desk.picture(), "O to move");
    CHECK(pupil.desk.game() == game_after("b2"));
}

TEST_CASE("a wrong move is played out in ghost marks, and then tried again") {
    Pupil pupil;
    pupil.desk.type("\r");
    const std::string exercise = pupil.desk.picture();
    pupil.answer(false);
    CHECK_CONTAINS(pupil.desk.picture(), "Not that one. That misses a win");
    CHECK_CONTAINS(pupil.desk.picture(), "1st");
    pupil.desk.type("\r");
    CHECK(pupil.desk.picture() == exercise);
}

TEST_CASE("a window that fits the game but not a lesson says so") {
    Desk desk(after("", {.variant = classic(rules_of(4, 3, 3))}), {60, 7});
    desk.type(":learn\r\r");
    CHECK_CONTAINS(desk.picture(), "too small for a lesson");
}

TEST_CASE("a lesson can be skipped or chosen, and the menu is within reach") {
    Pupil pupil;
    pupil.desk.type("\r\t");
    CHECK_CONTAINS(pupil.desk.picture(), "[2 Block]");
    pupil.desk.type("4\r");
    CHECK_CONTAINS(pupil.desk.picture(), "Lesson 4 of 5");
    pupil.desk.type("mm");
    CHECK_CONTAINS(pupil.desk.picture(), "O plays");
}

TEST_CASE("the smallest window shows each lesson's whole idea") {
    for (const lessons::Lesson lesson : lessons::all_lessons) {
        Desk desk({}, {20, 8});
        desk.type(":learn " + std::to_string(number_of(lesson)) + "\r");
        for (const std::string& line : tui::wrap(wording::idea_of(lesson), 20))
            CHECK_CONTAINS(desk.picture(), line);
    }
}

}  // namespace tictactoe::test
