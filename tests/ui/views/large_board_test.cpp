#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::test {

TEST_CASE("19x19 fits 80x24 with its coordinates and long names") {
    const Setup setup{.variant = classic(rules_of(19, 19, 5)),
                      .players = {{.name = "Wolfeschlegelsteinha"}, {.name = "Zoë"}}};
    Desk desk(after("a1 s19", setup));
    CHECK_CONTAINS(desk.picture(), " a b c d e f g h i j k l m n o p q r s\n");
    CHECK_CONTAINS(desk.picture(), "19 · · · · · · · · · · · · · · · · · · O");
    CHECK_CONTAINS(desk.picture(), "X  Wolfeschlegelsteinha ");
    CHECK_CONTAINS(desk.picture(), "[Q Quit]");
    desk.type("5\r");
    CHECK(desk.game().moves().back() == at("j10"));
}

TEST_CASE("every square of every size can be clicked in its smallest window") {
    for (int cols = 3; cols <= 19; cols += 4) {
        for (int rows = 3; rows <= 19; rows += 2) {
            const Rules rules = rules_of(cols, rows, 3);
            const Desk desk(after("", {.variant = classic(rules)}),
                            tui::smallest_window(classic(rules)));
            const tui::Frame frame = desk.frame();
            std::vector<Square> reached;
            for (int y = 0; y < desk.window.height; ++y) {
                for (int x = 0; x < desk.window.width; ++x) {
                    const auto gesture = frame.gesture_at({x, y});
                    const Square* const square = gesture ? std::get_if<Square>(&*gesture) : nullptr;
                    if (square && (reached.empty() || reached.back() != *square))
                        reached.push_back(*square);
                }
            }
            CAPTURE(desk.picture());
            REQUIRE(reached == rules.squares());
        }
    }
}

TEST_CASE("a board too big for the window gives the size that it needs") {
    CHECK_CONTAINS(Desk(after("", {.variant = classic(rules_of(19, 19, 5))}), {80, 20}).picture(),
                   "It needs 50x23.");
}

TEST_CASE("the menu offers only boards that fit") {
    Desk desk(after("c3"), {80, 14});
    desk.type("m");
    desk.choose("Board", "9x9");
    CHECK_FALSE(contains(desk.picture(), "15x15"));
    desk.type("\rkkkkklllll\r");
    CHECK(desk.game() == game_after("i1", classic(rules_of(9, 9, 5))));
    desk.type("uu\r");  // The cursor was left on a square that 3x3 does not have.
    CHECK(desk.game() == game_after("c3 b2"));
}

TEST_CASE("the menu drops a board that a shrinking window no longer fits") {
    Desk desk(after("c3"));
    desk.type("m");
    desk.choose("Board", "19x19");
    desk.window = {40, 12};
    CHECK_FALSE(contains(desk.picture(), "19x19"));
    desk.type("\r");
    CHECK(desk.game() == game_after("c3"));
}

TEST_CASE("marks on a large board grow with the window") {
    const MatchState state = after("h8 i9 a1", {classic(rules_of(15, 15, 5))});
    CHECK_CONTAINS(Desk(state, {160, 50}).picture(), "▄▀▀▀▄");
    CHECK_CONTAINS(Desk(state, {100, 40}).picture(), "█▀█");
}

TEST_CASE("the last move is lit, even beside the cursor and without colour") {
    Desk desk(after("j10", {.variant = classic(rules_of(19, 19, 5))}));
    desk.type("h");
    CHECK_CONTAINS(desk.picture(), "·[·]X ·");
    const tui::Frame frame = desk.frame();
    CHECK(frame.at({frame.cursor.x + 2, frame.cursor.y}).style.reverse);
}

TEST_CASE("the status says so while the computer thinks") {
    Desk desk(after("j10 k11",
                    {classic(rules_of(19, 19, 5)), {.o = {.occupant = Computer{Level::Hard}}}}));
    desk.type("k\r");
    CHECK_CONTAINS(desk.picture(), "O to move (thinking)");
    desk.type("u");
    CHECK_FALSE(contains(desk.picture(), "thinking"));
}

TEST_CASE("the coach does not wipe out a tip") {
    Desk desk(after("h8 h9", {.variant = classic(rules_of(15, 15, 5))}));
    desk.type("ct");
    desk.finish_thinking();
    CHECK_CONTAINS(desk.picture(), "It looks best");
}

}  // namespace tictactoe::test
