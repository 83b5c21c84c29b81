#include "helpers/catch.hpp"
#include "helpers/contrast.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

TEST_CASE("only the players' inks have a colour, and it is readable on black and on white") {
    const int colors = GENERATE(0, 2, 8, 16, 88, 256, 1 << 24);
    const Style style{GENERATE(Ink::Plain, Ink::Faint, Ink::X, Ink::O), GENERATE(false, true)};
    CAPTURE(colors, style.ink, style.bold);
    const Appearance appearance = appearance_of(style, colors);
    CHECK(appearance.dim == (style.ink == Ink::Faint));
    if (!appearance.color) return;
    CHECK((style.ink == Ink::X || style.ink == Ink::O));
    CHECK(*appearance.color < colors);
    CHECK(test::is_readable_on_black_and_white(*appearance.color, appearance.bold));
}

TEST_CASE("X and O differ in colour wherever there are eight colours") {
    const int colors = GENERATE(8, 16, 88, 256, 1 << 24);
    CHECK(appearance_of({Ink::X}, colors).color != appearance_of({Ink::O}, colors).color);
}

}  // namespace tictactoe::ui
