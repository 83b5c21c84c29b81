#include <algorithm>

#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {
namespace {

/// Returns a game in which each move is the first legal one that does not end the game.
MatchState long_game(Variant variant, std::size_t move_count) {
    MatchState state = new_match({.variant = variant});
    state.setup.players.x.name = "Ada";
    while (state.game.moves().size() < move_count) {
        const std::vector<Square> moves = state.game.legal_moves();
        const auto move = std::ranges::find_if(
            moves, [&](Square each) { return !state.game.after(each).over(); });
        REQUIRE(move != moves.end());
        state.game.play(*move);
    }
    return state;
}

/// Opens a review in which X's chances rise steadily, until X throws them away with one move.
void open_review(ScreenFixture& fixture, std::size_t mistake) {
    ai::Review review;
    for (std::size_t moves = 0; moves <= fixture.game().moves().size(); ++moves)
        review.expected_scores.push_back(
            moves > mistake ? 200 : 500 + static_cast<int>(400 * moves / mistake));
    review.mistakes.push_back({.index = mistake,
                               .kind = ai::Mistake::Kind::Drifted,
                               .better = {.move = fixture.game().moves().back()}});
    fixture.handle(ui::Key::Escape);
    fixture.screen.run(
        {ui::open_review(fixture.screen.context(), review, fixture.session.state())});
}

/// Returns the picture of a part of the screen.
std::string picture_of(const ui::Frame& frame, ui::Rect area) {
    ui::Frame part({area.width, area.height}, frame.charset());
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x)
            part.write({x, y}, frame.at({area.x + x, area.y + y}).glyph);
    return picture(part);
}

/// Returns how many characters of the screen belong to squares that nothing covers.
std::size_t area_of_board(const ui::Frame& frame) {
    std::size_t area = 0;
    for (int y = 0; y < frame.size().height; ++y)
        for (int x = 0; x < frame.size().width; ++x)
            if (const auto input = frame.input_at({x, y});
                input && std::holds_alternative<Square>(*input))
                ++area;
    return area;
}

}  // namespace

TEST_CASE("the graph shows who was ahead, the current move and the noted moves") {
    ScreenFixture fixture(long_game(ultimate_game, 16));
    open_review(fixture, 10);
    fixture.type("hhh");
    CHECK(picture_of(fixture.frame(), {45, 2, 35, 13}) == R"(
Ada is ahead: 82%
X│               │
 │              ▄▄████
 │      ▄▄▄▄██████████
 │▄▄▄▄████████████████
 ┼───────────────│─────*──────────
 │               │    ████████████
 │               │    ████████████
 │               │    ▀▀▀▀▀▀▀▀▀▀▀▀
O│               │
                 ▲ move 8

* move with a note
)");
}

TEST_CASE("the graph in ASCII") {
    ScreenFixture fixture(long_game(ultimate_game, 16), {80, 24}, ui::Charset::Ascii);
    open_review(fixture, 10);
    CHECK(picture_of(fixture.frame(), {45, 2, 35, 13}) == R"(
O is ahead: 80%
X|                     |
 |              ..XXXX |
 |      ....XXXXXXXXXX |
 |....XXXXXXXXXXXXXXXX |
 +---------------------*----------
 |                    OOOOOOOOOOOO
 |                    OOOOOOOOOOOO
 |                    ''''''''''''
O|                     |
               move 11 ^

* move with a note
)");
}

TEST_CASE("a click on the graph goes to that move, and reaches a noted move in a long game") {
    const std::size_t mistake = GENERATE(40U, 42U, 44U);
    ScreenFixture fixture(long_game(classic(rules_of(19, 19, 5)), 120));
    open_review(fixture, mistake);
    fixture.handle(ui::Key::Home);
    CHECK_CONTAINS(fixture.picture(), "▲ move 1\n");
    fixture.click("*");
    CHECK_CONTAINS(fixture.picture(), "▲ move " + std::to_string(mistake + 1));
    CHECK_CONTAINS(fixture.picture(), "O is ahead: 80%");
}

TEST_CASE("the graph and the note neither shrink nor hide the board at 80x24") {
    const Variant variant = GENERATE(as<Variant>{}, ultimate_game, classic(rules_of(15, 15, 5)),
                                     classic(rules_of(19, 19, 5)));
    ScreenFixture fixture(long_game(variant, 16));
    const std::size_t board_area = area_of_board(fixture.frame());
    open_review(fixture, 10);
    CHECK_CONTAINS(fixture.picture(), "O is ahead: 80%");
    CHECK(area_of_board(fixture.frame()) == board_area);
}

TEST_CASE("a note that is too long for the rows under the board ends beside it") {
    MatchState state = long_game(classic(rules_of(19, 19, 5)), 16);
    state.setup.players.x.name = "Wilhelmina Augustine";
    state.setup.players.o.name = "Bartholomew Fitzhugh";
    ScreenFixture fixture(state);
    const std::size_t board_area = area_of_board(fixture.frame());
    const ai::Review review{.mistakes = {{.index = 10,
                                          .kind = ai::Mistake::Kind::LostWin,
                                          .danger = ai::Danger::Fork,
                                          .is_turning_point = true}},
                            .expected_scores = std::vector(17, 0)};
    fixture.screen.run({ui::open_review(fixture.screen.context(), review, state)});
    CHECK_CONTAINS(picture_of(fixture.frame(), {0, 21, 80, 2}), "Move 11: Wilhelmina");
    CHECK_CONTAINS(picture_of(fixture.frame(), {45, 2, 35, 19}), "This is the turning point");
    CHECK(area_of_board(fixture.frame()) == board_area);
}

TEST_CASE("nobody is ahead from 45% to 55%, and only a proven result is certain") {
    const auto heading_for = [](int score) {
        ScreenFixture fixture(long_game(ultimate_game, 4));
        fixture.screen.run(
            {ui::open_review(fixture.screen.context(), {.expected_scores = std::vector(5, score)},
                             fixture.session.state())});
        return picture_of(fixture.frame(), {45, 2, 35, 1});
    };
    CHECK(heading_for(440) == "\nO is ahead: 56%\n");
    CHECK(heading_for(450) == "\nNeither is ahead\n");
    CHECK(heading_for(550) == "\nNeither is ahead\n");
    CHECK(heading_for(999) == "\nAda is ahead: 99%\n");
    CHECK(heading_for(1000) == "\nAda can force a win\n");
}

TEST_CASE("the review opens before it is finished, fills in, and does not open again by itself") {
    ScreenFixture fixture(
        after("h8 h9 i8 i9 j8 a1 k8 g8 l8", {.variant = classic(rules_of(15, 15, 5))}));
    fixture.type("v");
    fixture.screen.on_events({{ai::Review{.expected_scores = std::vector(10, 900), .unjudged = 10},
                               fixture.session.state()}});
    CHECK_CONTAINS(fixture.picture(), "Judging the moves");
    const bool closes = GENERATE(false, true);
    if (closes) fixture.handle(ui::Key::Escape);
    fixture.finish_thinking();
    CHECK(contains(fixture.picture(), "Move 6: O played a1.") == !closes);
    CHECK(contains(fixture.picture(), "█") == !closes);
}

TEST_CASE("a review that a proposal to play again has interrupted is still finished") {
    ScreenFixture fixture(
        after("h8 h9 i8 i9 j8 a1 k8 g8 l8", {.variant = classic(rules_of(15, 15, 5))}));
    const MatchState state = fixture.session.state();
    fixture.screen.run(
        {ui::open_review(fixture.screen.context(),
                         {.expected_scores = std::vector(10, 500), .unjudged = 10}, state)});
    fixture.screen.on_events(
        {{Change{.kind = Change::Kind::Proposed, .command = SimpleCommand::Reset}, state}});
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "Move 6: O played a1.");
}

TEST_CASE("the squares and the boards that a tip names are marked without colour") {
    using Kind = ai::Fact::Kind;
    const auto picture_with = [](const MatchState& state, const ai::Tip& tip, ui::Size size,
                                 ui::Rect area) {
        ScreenFixture fixture(state, size, ui::Charset::Ascii);
        fixture.screen.on_events({{tip, state}});
        return picture_of(fixture.frame(), area);
    };
    const ai::Tip line{.move = at("j8"),
                       .facts = {{Kind::MakesOpenLine, 1, 3, {at("h8"), at("i8"), at("j8")}}}};
    CHECK_CONTAINS(picture_with(after("h8 a1 i8 a3", {.variant = classic(rules_of(15, 15, 5))}),
                                line, {80, 24}, {0, 0, 80, 24}),
                   ". X<X[.]");

    const MatchState ultimate = after("e5 d4", {.variant = ultimate_game});
    const ai::Tip trade{.move = at("c1"),
                        .facts = {{.kind = Kind::NeedsBoards, .boards = 0003},
                                  {.kind = Kind::LeadsToBoard, .boards = 0002, .moves = {at("c1")}},
                                  {.kind = Kind::GivesBoard, .boards = 0004}}};
    CHECK(picture_with(ultimate, trade, {80, 24}, {22, 6, 35, 1}) ==
          "\n+- need --+| need gain |:. give ..:\n");
    const std::string small = picture_with(ultimate, trade, {50, 18}, {0, 0, 50, 18});
    for (const char* const entry : {"* need", "+ gain", "- give"}) CHECK_CONTAINS(small, entry);
}

TEST_CASE("in a small window, a long note does not hide the board or the play-out") {
    MatchState state = long_game(ultimate_game, 16);
    state.setup.players.o.name = "Bartholomew Fitzhugh";
    state.setup.players.x.name = "Wilhelmina Augustine";
    ScreenFixture fixture(state, {40, 15});
    fixture.handle(ui::Key::Escape);
    const std::size_t board_area = area_of_board(fixture.frame());
    const ai::Review review{.mistakes = {{.index = 10,
                                          .kind = ai::Mistake::Kind::AllowedWin,
                                          .danger = ai::Danger::ForcedWin,
                                          .principal_variation = {fixture.game().moves()[11]}}}};
    fixture.screen.run({ui::open_review(fixture.screen.context(), review, state)});
    CHECK_CONTAINS(fixture.picture(), "Move 11:");
    CHECK(area_of_board(fixture.frame()) == board_area);
    REQUIRE(fixture.wake());
    CHECK_CONTAINS(fixture.picture(), "Move 11:");
    CHECK(area_of_board(fixture.frame()) == board_area);
}

TEST_CASE("the graph gives way in a small window") {
    ScreenFixture fixture(long_game(ultimate_game, 16), {40, 15});
    open_review(fixture, 10);
    fixture.type("h");
    CHECK_FALSE(contains(fixture.picture(), "▲"));
    CHECK_CONTAINS(fixture.picture(), "Draws");
    CHECK_CONTAINS(fixture.picture(), "Move 10 of 16: X 90%");
}

TEST_CASE("without the graph, a forced win is not called a win until it is played") {
    ScreenFixture fixture(after("a1 a2 b1 b2 c1 c2 d1", {.variant = classic(rules_of(4, 4, 4))}),
                          {32, 9});
    const ai::Review review{.expected_scores = std::vector(8, ai::full_score)};
    fixture.screen.run(
        {ui::open_review(fixture.screen.context(), review, fixture.session.state())});
    CHECK_CONTAINS(fixture.picture(), "Move 7 of 7: X wins");
    fixture.type("h");
    CHECK_CONTAINS(fixture.picture(), "Move 6 of 7: X can win");
}

}  // namespace tictactoe::test
