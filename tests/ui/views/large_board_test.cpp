#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::test {

TEST_CASE("19x19 fits 80x24 with its coordinates and long names") {
    const Setup setup{.variant = classic(rules_of(19, 19, 5)),
                      .players = {{.name = "Wolfeschlegelsteinha"}, {.name = "Zoë"}}};
    ScreenFixture fixture(after("a1 s19", setup));
    CHECK_CONTAINS(fixture.picture(), " a b c d e f g h i j k l m n o p q r s\n");
    CHECK_CONTAINS(fixture.picture(), "19 · · · · · · · · · · · · · · · · · · O");
    CHECK_CONTAINS(fixture.picture(), "X  Wolfeschlegelsteinha ");
    CHECK_CONTAINS(fixture.picture(), "[Q Quit]");
    fixture.type("\r");
    CHECK(fixture.game().moves().back() == at("j10"));
}

TEST_CASE("every square of every size can be clicked in its smallest window") {
    for (int cols = 3; cols <= 19; cols += 4) {
        for (int rows = 3; rows <= 19; rows += 2) {
            const Rules rules = rules_of(cols, rows, 3);
            const ScreenFixture fixture(after("", {.variant = classic(rules)}),
                                        ui::smallest_window(classic(rules)));
            const ui::Frame frame = fixture.frame();
            std::vector<Square> reached;
            for (int y = 0; y < fixture.window.height; ++y) {
                for (int x = 0; x < fixture.window.width; ++x) {
                    const auto input = frame.input_at({x, y});
                    const Square* const square = input ? std::get_if<Square>(&*input) : nullptr;
                    if (square && (reached.empty() || reached.back() != *square))
                        reached.push_back(*square);
                }
            }
            CAPTURE(fixture.picture());
            REQUIRE(reached == rules.squares());
        }
    }
}

TEST_CASE("a board too big for the window gives the size that it needs") {
    CHECK_CONTAINS(
        ScreenFixture(after("", {.variant = classic(rules_of(19, 19, 5))}), {80, 20}).picture(),
        "It needs 50x23.");
}

TEST_CASE("the menu offers only boards that fit") {
    ScreenFixture fixture(after("c3"), {80, 14});
    fixture.type("m");
    fixture.choose("Board", "9x9");
    CHECK_FALSE(contains(fixture.picture(), "15x15"));
    fixture.type("\rkkkkklllll\r");
    CHECK(fixture.game() == game_after("i1", classic(rules_of(9, 9, 5))));
    fixture.type("uu\r");  // The cursor was left on a square that 3x3 does not have.
    CHECK(fixture.game() == game_after("c3 b2"));
}

TEST_CASE("the menu drops a board that a shrinking window no longer fits") {
    ScreenFixture fixture(after("c3"));
    fixture.type("m");
    fixture.choose("Board", "19x19");
    fixture.window = {40, 12};
    CHECK_FALSE(contains(fixture.picture(), "19x19"));
    fixture.handle(ui::Key::Enter);
    CHECK(fixture.game() == game_after("c3"));
}

TEST_CASE("in a larger window, lines keep the marks apart and frame the cursor") {
    const MatchState state = after("h8 i9 i8 a1", {classic(rules_of(15, 15, 5))});
    const std::string letters = ScreenFixture(state, {120, 40}).picture();
    CHECK_CONTAINS(letters, "┼───┏━━━┓───┼");
    CHECK_CONTAINS(letters, "│   ┃ X ┃ X │");
    const std::string pictures = ScreenFixture(state, {200, 60}).picture();
    CHECK_CONTAINS(pictures, "┃ ▀▄▄▀ ┃ ▀▄▄▀ │");
    CHECK_CONTAINS(pictures, "1  ░░▄▀▀▄░░");
    CHECK_CONTAINS(ScreenFixture(state, {120, 40}, ui::Charset::Ascii).picture(), "# X # X |");
}

TEST_CASE("a larger window never gives a large board smaller cells") {
    for (const int side : {4, 9, 15, 19}) {
        const Variant variant = classic(rules_of(side, side, 4));
        for (ui::Size window{60, 24}; window.height < 90; ++window.height) {
            for (window.width = 60; window.width < 260; window.width += 5) {
                const int width = ui::lay_out(variant, window, 12).cell.width;
                REQUIRE(ui::lay_out(variant, {window.width + 5, window.height}, 12).cell.width >=
                        width);
                REQUIRE(ui::lay_out(variant, {window.width, window.height + 1}, 12).cell.width >=
                        width);
            }
        }
    }
}

TEST_CASE("the last move is highlighted, even beside the cursor and without colour") {
    ScreenFixture fixture(after("j10", {.variant = classic(rules_of(19, 19, 5))}));
    fixture.type("h");
    CHECK_CONTAINS(fixture.picture(), "·[·]X ·");
    const ui::Frame frame = fixture.frame();
    CHECK(frame.at({frame.cursor.x + 2, frame.cursor.y}).style.reverse);
}

TEST_CASE("the status says so while the computer thinks") {
    ScreenFixture fixture(
        after("j10 k11", {classic(rules_of(19, 19, 5)), {.o = {.kind = Computer{levels::hard}}}}));
    fixture.type("k\r");
    CHECK_CONTAINS(fixture.picture(), "Computer (O) to move (thinking)");
    fixture.type("u");
    CHECK_FALSE(contains(fixture.picture(), "thinking"));
}

TEST_CASE("the coach does not wipe out a tip") {
    ScreenFixture fixture(after("h8 h9", {.variant = classic(rules_of(15, 15, 5))}));
    fixture.type("ct");
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "looks best: it");
}

}  // namespace tictactoe::test
