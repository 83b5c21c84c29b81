#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {
namespace {

/// Opens the page of puzzles on Wednesday 3 February 2027, with the vanishing game selected.
void open_puzzles(ScreenFixture& fixture) {
    using namespace std::chrono_literals;
    fixture.date = std::chrono::sys_days(2027y / 2 / 3) + 12h;
    if (local_day(fixture.date) != Day(2027y / 2 / 3)) fixture.date -= 12h;
    fixture.type("m");
    fixture.click("Vanishing");
    fixture.click("Puzzles");
}

void solve(ScreenFixture& fixture) {
    while (fixture.trainer().awaits_answer()) {
        const ai::Exercise& puzzle = fixture.trainer().exercise();
        ai::Budget budget;
        fixture.handle(ai::tip_for(puzzle, *ai::make_engine(puzzle.game.kind()), budget).move);
    }
}

}  // namespace

TEST_CASE("the page of puzzles shows the week, starts any day's, and leaves the match alone") {
    ScreenFixture fixture(after("b2"));
    open_puzzles(fixture);
    fixture.handle(ui::Key::Enter);
    CHECK_CONTAINS(fixture.picture(), "Today's puzzle ");
    CHECK_CONTAINS(fixture.picture(), "Wednesday: medium");
    CHECK_CONTAINS(fixture.picture(), "2nd");
    solve(fixture);
    CHECK_CONTAINS(fixture.picture(), "Solved, without a slip!   ★");
    CHECK_CONTAINS(fixture.picture(), "The idea was ");
    CHECK_CONTAINS(fixture.picture(), "Today's puzzle, solved");
    fixture.type("\x1b");
    fixture.type("jjjhh\r");
    CHECK_CONTAINS(fixture.picture(), "Monday's puzzle");
    solve(fixture);
    fixture.click("Puzzles");
    CHECK(fixture.picture() == R"(
  Puzzles                                                       1 day in a row




                   Thu   Fri   Sat   Sun   Mon   Tue  Today            Solved

  Vanishing         ·     ·     ·     ·     ·     ·     ★   Practice        1

  Ultimate          ·     ·     ·     ·     ·     ·     ·   Practice        0

  Five in a row     ·     ·     ·     ·     ·     ·     ·   Practice        0

  3x3               ·     ·     ·     ·    [★]    ·     ·   Practice        1


               Monday's puzzle is a win in 2. You have solved it.






                      [Enter Start]  [Esc Close]  [Q Quit]
)");

    fixture.click("Practice");
    CHECK_CONTAINS(fixture.picture(), "You are X. Win in 2 moves.");
    fixture.type("\x1b");
    fixture.type("\x1b");
    CHECK(fixture.session.state() == after("b2"));
    CHECK_CONTAINS(fixture.picture(), "O to move");
}

TEST_CASE("the first T gives a hint, and a puzzle whose move was shown earns nothing") {
    ScreenFixture fixture;
    open_puzzles(fixture);
    fixture.type("\rt");
    CHECK_CONTAINS(fixture.picture(), "Hint: ");
    const bool shows_move = GENERATE(false, true);
    if (shows_move) fixture.type("t");
    CHECK(contains(fixture.picture(), "Play the ") == shows_move);
    solve(fixture);
    CHECK(contains(fixture.picture(), "not counted") == shows_move);
    CHECK(contains(fixture.picture(), "★") == !shows_move);
    CHECK_CONTAINS(fixture.picture(), shows_move ? "0 solved" : "1 solved");
}

TEST_CASE("skipping a puzzle shows its solution first") {
    ScreenFixture fixture;
    open_puzzles(fixture);
    fixture.type("\r\t");
    CHECK_CONTAINS(fixture.picture(), "The solution starts with");
    REQUIRE(fixture.wake());
    CHECK_CONTAINS(fixture.picture(), "What could follow: 1 of 5");
    fixture.type("\t");
    CHECK_CONTAINS(fixture.picture(), "Practice");
    CHECK_CONTAINS(fixture.picture(), "0 solved");
}

TEST_CASE("a puzzle that is left open overnight is no longer today's, and the new one is offered") {
    ScreenFixture fixture;
    open_puzzles(fixture);
    fixture.handle(ui::Key::Enter);
    solve(fixture);
    REQUIRE(fixture.wake());
    CHECK_CONTAINS(fixture.picture(), "Wednesday's puzzle, solved");
    CHECK_CONTAINS(fixture.picture(), "Today's puzzle is");
    fixture.handle(ui::Key::Enter);
    CHECK_CONTAINS(fixture.picture(), "Today's puzzle  ");
    CHECK_CONTAINS(fixture.picture(), "Thursday: medium");
}

TEST_CASE("the page of puzzles shows every game and day in any window") {
    ScreenFixture fixture;
    open_puzzles(fixture);
    for (const int width : {20, 30, 40, 60, 76, 200}) {
        for (const int height : {8, 12, 18, 60}) {
            fixture.window = {width, height};
            const std::string shown = fixture.picture();
            CAPTURE(shown);

            std::set<std::pair<std::size_t, std::size_t>> cells;
            const ui::Frame frame = fixture.frame();
            for (int y = 0; y < height; ++y)
                for (int x = 0; x < width; ++x)
                    if (const auto input = frame.input_at({x, y});
                        input && std::holds_alternative<ui::ListItem>(*input))
                        cells.emplace(std::get<ui::ListItem>(*input).row,
                                      std::get<ui::ListItem>(*input).option);
            REQUIRE(cells.size() == 32);
            REQUIRE(contains(shown, "Esc"));
        }
    }
}

}  // namespace tictactoe::test
