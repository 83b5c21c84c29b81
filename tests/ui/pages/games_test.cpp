#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {

TEST_CASE("the menu changes the game, and undo brings the last one back") {
    ScreenFixture fixture(after("b2"));
    fixture.type("m");
    fixture.choose("Game", "Ultimate");
    fixture.handle(ui::Key::Enter);
    CHECK(fixture.game() == AnyGame(ultimate_game));
    fixture.type("u");
    CHECK(fixture.game() == game_after("b2"));
}

TEST_CASE("in Ultimate digits pick a board if there is a choice, and then a square") {
    ScreenFixture fixture(after("", {.variant = ultimate_game}));
    fixture.type("53");
    CHECK(fixture.game() == game_after("f4", ultimate_game));
    fixture.type("7");
    CHECK(fixture.game() == game_after("f4 g3", ultimate_game));
}

TEST_CASE("in Ultimate the cursor starts each turn on a legal square") {
    ScreenFixture fixture(after("", {.variant = ultimate_game}));
    for (std::size_t count = 1; !fixture.game().over(); ++count) {
        fixture.handle(ui::Key::Enter);
        REQUIRE(fixture.game().moves().size() == count);
    }
}

TEST_CASE("in Ultimate one dotted frame shows where the opponent would be sent") {
    ScreenFixture fixture(after("e5", {.variant = ultimate_game}));
    fixture.type("kl");
    const ui::Frame frame = fixture.frame();
    std::vector<std::optional<ui::Input>> framed;
    for (int y = 0; y < frame.size().height; ++y)
        for (int x = 0; x + 2 < frame.size().width; ++x)
            if (frame.at({x, y}).glyph == "╎" && frame.at({x + 2, y}).glyph == "·")
                framed.push_back(frame.input_at({x + 2, y}));
    CHECK(framed == std::vector<std::optional<ui::Input>>{at("g1"), at("g2"), at("g3")});
}

TEST_CASE("after Retry, a second Enter does not repeat the mistake") {
    const MatchState state = GENERATE(after("a1 a2 b1 b2 c1"), after("e5 e4", {ultimate_game}));
    for (std::size_t kept = 0; kept < state.game.moves().size(); ++kept) {
        ScreenFixture fixture(state);
        fixture.screen.run({Command{Rewind{kept}}});
        fixture.handle(ui::Key::Enter);
        CHECK(fixture.game() != state.game.rewound(kept + 1));
    }
}

TEST_CASE("the marks that vanish next show without colour") {
    const ScreenFixture fixture(after("a1 a2 b1 b2 c3 a3", {.variant = vanishing_game}), {80, 24},
                                ui::Charset::Ascii);
    CHECK_CONTAINS(fixture.picture(), "..   ..  |  XX   XX");
    CHECK_CONTAINS(fixture.picture(), ".....   |   OOOOO");
}

TEST_CASE("every page of every game can be drawn in any window") {
    for (const GameKind kind : game_kinds) {
        for (const char* const keys : {"", "?", "m", "c", "p"}) {
            ScreenFixture fixture(after("b2", {.variant = Variant{kind}}));
            fixture.type(keys);
            for (fixture.window = {1, 1}; fixture.window.width < 130; fixture.window.width += 7)
                for (fixture.window.height = 1; fixture.window.height < 45;
                     fixture.window.height += 6)
                    REQUIRE(fixture.frame().size().width == fixture.window.width);
        }
    }
}

}  // namespace tictactoe::test
