#include "ai/classic/pattern.hpp"

#include "helpers/catch.hpp"

namespace tictactoe::test {
namespace {

using ai::classic::Shape;
using ai::classic::Tactic;

/// Returns the shape that X makes by marking the * in the picture. A # is a cell beyond the edge.
Shape shape_of(std::string_view picture) {
    ai::classic::Window window;
    for (std::size_t bit = 0; bit < picture.size(); ++bit) {
        if (picture[bit] == 'X' || picture[bit] == '#') window.x |= 1U << bit;
        if (picture[bit] == 'O' || picture[bit] == '#') window.o |= 1U << bit;
    }
    return ai::classic::shapes_in(window, static_cast<int>(picture.size() + 1) / 2).x;
}

Tactic tactic_of(Shape one, Shape other) {
    const auto pattern = ai::classic::Pattern().with(0, one).with(3, other);
    return ai::classic::fitted_pattern_table().patterns.at(pattern.index()).tactic;
}

}  // namespace

TEST_CASE("open and closed shapes are distinguished") {
    CHECK(shape_of("..XX*XX..") == Shape::Five);
    CHECK(shape_of("..XX*X...") == Shape::OpenFour);
    CHECK(shape_of(".X.X*X.X.") == Shape::OpenFour);
    CHECK(shape_of(".OXX*X...") == Shape::Four);
    CHECK(shape_of("..XX*.XX.") == Shape::Four);
    CHECK(shape_of("...X*X...") == Shape::WideThree);
    CHECK(shape_of("..X.*X...") == Shape::OpenThree);
    CHECK(shape_of("###X*X...") == Shape::Three);
    CHECK(shape_of(".O.X*X.O.") == Shape::Three);
    CHECK(shape_of("...X*....") == Shape::WideTwo);
    CHECK(shape_of("..OX*X.O.") == Shape::Dead);
}

TEST_CASE("a shape is named by its distance from a win, whatever the win length") {
    CHECK(shape_of("#X*.#") == Shape::Four);
    CHECK(shape_of("..X*X..") == Shape::OpenFour);
    CHECK(shape_of("......*......") == Shape::WideOne);
    CHECK(shape_of(".....X*......") == Shape::Two);
}

TEST_CASE("shapes that cross make a tactic") {
    CHECK(tactic_of(Shape::Four, Shape::Four) == Tactic::Fork);
    CHECK(tactic_of(Shape::Four, Shape::Three) == Tactic::FourAndMore);
    CHECK(tactic_of(Shape::Four, Shape::Two) == Tactic::Four);
    CHECK(tactic_of(Shape::OpenThree, Shape::WideThree) == Tactic::DoubleThree);
    CHECK(tactic_of(Shape::Three, Shape::Three) == Tactic::Three);
}

}  // namespace tictactoe::test
