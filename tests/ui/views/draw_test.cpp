#include <algorithm>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::test {

TEST_CASE("the game at 80x24") {
    ScreenFixture fixture;
    fixture.type("513j");
    CHECK(fixture.picture() == R"(
  Tic-tac-toe

                                 │           │               X          0
                        ▄█▀▀▀█▄  │           │  ▀█▄ ▄█▀      O          0
                        ██   ██  │     2     │    ███        Draws      0
                        ▀█▄▄▄█▀  │           │  ▄█▀ ▀█▄
                                 │           │     •
                      ───────────┼───────────┼───────────
                                 │           │┌─       ─┐
                                 │  ▀█▄ ▄█▀  │
                           4     │    ███    │     6
                                 │  ▄█▀ ▀█▄  │
                                 │           │└─       ─┘
                      ───────────┼───────────┼───────────
                                 │           │
                                 │           │
                           7     │     8     │     9
                                 │           │
                                 │           │

                                   O to move
                            X plays the top right.

           [R Reset]  [U Undo]  [T Tip]  [M Menu]  [? Help]  [Q Quit]
)");
}

TEST_CASE("the game at 20x8 in ASCII") {
    ScreenFixture fixture({}, {20, 8}, ui::Charset::Ascii);
    fixture.type("51l");
    CHECK(fixture.picture() == R"(
(O)|[2]| 3  X      0
---+---+--- O      0
 4 | X | 6  Draws  0
---+---+---
 7 | 8 | 9
 X to move

[Reset]  [?]  [Quit]
)");
}

TEST_CASE("the winning line stands out without colour") {
    const ScreenFixture fixture(after(x_wins),
                                GENERATE(ui::Size{20, 8}, ui::Size{40, 20}, ui::Size{80, 24}));
    const ui::Frame frame = fixture.frame();
    std::set<std::string> seen;
    for (int y = 0; y < fixture.window.height; ++y) {
        for (int x = 0; x < fixture.window.width; ++x) {
            const auto input = frame.input_at({x, y});
            const Square* const square = input ? std::get_if<Square>(&*input) : nullptr;
            if (!square) continue;
            REQUIRE(frame.at({x, y}).style.reverse == (square->row == 0));
            seen.insert(to_string(*square));
        }
    }
    CHECK(seen.size() == 9);
}

TEST_CASE("every window shows the game or the size that it needs") {
    const Setup setup{
        .players = {{.name = "日本語日本語日本語日本語日本語日本語"}, {.name = "Zoë"}}};
    ScreenFixture fixture(after("b2 a1", setup));
    for (int width = 1; width < 100; width += width < 24 ? 1 : 7) {
        for (int height = 1; height < 40; height += height < 13 ? 1 : 5) {
            fixture.window = {width, height};
            const ui::Frame frame = fixture.frame();
            const std::string shown = picture(frame);
            CAPTURE(shown);
            if (width >= 20 && height >= 8) {
                REQUIRE(contains(shown, "to move"));
                REQUIRE(contains(shown, "Quit]"));
                REQUIRE(frame.input_at(frame.cursor) == ui::Input{at("b2")});
            } else if (width >= 5) {
                REQUIRE(contains(shown, "20x8"));
            }
        }
    }
}

TEST_CASE("in ASCII mode every byte on the screen is ASCII") {
    const ScreenFixture fixture(
        after("b2 a1", {.players = {{.name = "日本"}, {.name = "Zoë Jose\u0301"}}}), {80, 24},
        ui::Charset::Ascii);
    CHECK_CONTAINS(fixture.picture(), "Zoe Jose ");
    CHECK(std::ranges::all_of(fixture.picture(), [](unsigned char c) { return c < 0x80; }));
}

TEST_CASE("text is measured in columns") {
    CHECK(ui::text_width("日本e\u0301") == 5);
    CHECK(ui::glyphs("👩\u200D💻", false).at(0).bytes == "👩");
    CHECK(ui::shorten("日本語", 6) == "日本語");
    CHECK(ui::shorten("日本語", 4) == "日…");
    CHECK(ui::wrap("one two 日本語日本 x", 7) ==
          std::vector<std::string>{"one two", "日本語", "日本 x"});
}

TEST_CASE("the lines of a caption share one middle beside the window's edge") {
    ui::Frame frame({12, 3}, ui::Charset::Ascii);
    ui::draw_caption(frame, {2, 0}, {"twelve chars of"});
    CHECK(picture(frame) == "\ntwelve chars\n     of\n\n");
}

}  // namespace tictactoe::test
