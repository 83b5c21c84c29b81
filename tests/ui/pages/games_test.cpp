#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {

TEST_CASE("the menu changes the game, and undo brings the last one back") {
    Desk desk(after("b2"));
    desk.type("m");
    desk.choose("Game", "Ultimate");
    desk.type("\r");
    CHECK(desk.game() == AnyGame(ultimate_game));
    desk.type("u");
    CHECK(desk.game() == game_after("b2"));
}

TEST_CASE("in Ultimate digits pick a board if there is a choice, and then a square") {
    Desk desk(after("", {.variant = ultimate_game}));
    desk.type("53");
    CHECK(desk.game() == game_after("f4", ultimate_game));
    desk.type("7");
    CHECK(desk.game() == game_after("f4 g3", ultimate_game));
}

TEST_CASE("in Ultimate the cursor starts each turn on a legal square") {
    Desk desk(after("", {.variant = ultimate_game}));
    CHECK_CONTAINS(desk.picture(), "O next");
    for (std::size_t count = 1; !desk.game().over(); ++count) {
        desk.type("\r");
        REQUIRE(desk.game().moves().size() == count);
    }
}

TEST_CASE("the marks that vanish next show without colour") {
    const Desk desk(after("a1 a2 b1 b2 c3 a3", {.variant = vanishing_game}), {80, 24},
                    Charset::Ascii);
    CHECK_CONTAINS(desk.picture(), "xx   xx  |  XX   XX");
    CHECK_CONTAINS(desk.picture(), "ooooo   |   OOOOO");
}

TEST_CASE("every page of every game can be drawn in any window") {
    for (const GameKind kind : game_kinds) {
        for (const char* const keys : {"", "?", "m", "c", "p"}) {
            Desk desk(after("b2", {.variant = variant_of(kind)}));
            desk.type(keys);
            for (desk.window = {1, 1}; desk.window.width < 130; desk.window.width += 7)
                for (desk.window.height = 1; desk.window.height < 45; desk.window.height += 6)
                    REQUIRE(desk.frame().size().width == desk.window.width);
        }
    }
}

}  // namespace tictactoe::test
