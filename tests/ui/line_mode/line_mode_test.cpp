#include "ui/line_mode/line_mode.hpp"

#include "helpers/catch.hpp"
#include "helpers/levels.hpp"
#include "helpers/matches.hpp"
#include "session/session.hpp"
#include "ui/command_parser.hpp"

namespace tictactoe::test {
namespace {

struct LineModeFixture {
    explicit LineModeFixture(const MatchState& start = {}, const Preferences& preferences = {})
        : session(start), mode(session, preferences, out, err) {
        mode.end_answer();
    }

    std::string answer(const std::string& line) {
        out.str("");
        err.str("");
        mode.take({1, line});
        mode.end_answer();
        return out.str();
    }

    std::ostringstream out;
    std::ostringstream err;
    Session session;
    line_mode::LineMode mode;
};

template <class Kind>
Kind parsed_as(const char* text) {
    return std::get<Kind>(parse_line(text, {}, Digits::ReadingOrder));
}

}  // namespace

TEST_CASE("a move is answered with the board and the status") {
    LineModeFixture fixture;
    CHECK(fixture.out.str() == "  a b c\n1 . . .\n2 . . .\n3 . . .\nX to move.\n");
    CHECK(fixture.answer("b2") == "X plays b2.\n  a b c\n1 . . .\n2 . X .\n3 . . .\nO to move.\n");
    CHECK(fixture.answer(" \t").empty());
    CHECK(fixture.answer("score") == "Score: X 0, O 0, draws 0\nO to move.\n");
    CHECK_CONTAINS(fixture.answer("help"), "undo or u: ");
    CHECK_FALSE(fixture.mode.refused_any());
}

TEST_CASE("the mark that vanishes next is in lower case, and its removal is announced") {
    LineModeFixture fixture(after("a1 a2 b1 b2 c3 a3", {.variant = vanishing_game}));
    CHECK(fixture.answer("c1") ==
          "X plays c1.\nX's a1 vanishes.\n  a b c\n1 . x X\n2 o O .\n3 O . X\nO to move.\n");
}

TEST_CASE("Ultimate says where to play, and why a move is refused") {
    LineModeFixture fixture(after("b2 d5 b5 f5", {.variant = ultimate_game}));
    CHECK(fixture.answer("h5").ends_with("O must play in d4-f6.\nO to move.\n"));
    fixture.answer("a1");
    CHECK_CONTAINS(fixture.err.str(), "d4-f6");
    CHECK(fixture.answer("e5").ends_with(
        "Board d4-f6: won by O.\nX may play in any open board.\nX to move.\n"));
    fixture.answer("d4");
    CHECK_CONTAINS(fixture.err.str(), "closed");
    fixture.answer("1");
    CHECK_CONTAINS(fixture.err.str(), "two digits");
}

TEST_CASE("the score comes just before the status when a game ends") {
    LineModeFixture fixture(after("a1 a2 b2 b1", {.players = {.x = {.name = "Ada"}}}));
    CHECK(fixture.answer("9").ends_with(
        "3 . . X\nScore: X 1, O 0, draws 0\nX (Ada) wins: a1 b2 c3.\n"));
    CHECK(LineModeFixture(after(drawn)).out.str().ends_with("Score: X 0, O 0, draws 1\nDraw.\n"));
}

TEST_CASE("a bad line prints one error and does not use up the turn") {
    LineModeFixture fixture(after("b2"));
    for (const char* const line :
         {"b2", "d4", "0", "10", "1 2", "b1 2", "a1 c3", "dance", ",", "redo", "\x1b[A"}) {
        CAPTURE(line);
        CHECK(fixture.answer(line) == "O to move.\n");
        CHECK(fixture.err.str().find_first_of("\n\x1b") == fixture.err.str().size() - 1);
    }
    CHECK(fixture.mode.refused_any());
    CHECK(fixture.session.state() == after("b2"));
}

TEST_CASE("a screen reader gets words and no grid") {
    LineModeFixture fixture({}, {.screen_reader = true});
    CHECK(fixture.answer("5") == "X plays b2.\nO to move.\n");
    CHECK(fixture.answer("board") ==
          "Row 1: empty, empty, empty.\nRow 2: empty, X, empty.\nRow 3: empty, empty, empty.\nO to "
          "move.\n");
}

TEST_CASE("the computer's reply is part of the same answer") {
    LineModeFixture fixture(after("", {.players = {.o = {.kind = Computer{levels::hard}}}}),
                            {.screen_reader = true});
    CHECK(fixture.answer("a1") == "X plays a1.\nO plays b2.\nX to move.\n");
}

TEST_CASE("each game against Auto starts with its level") {
    LineModeFixture fixture(new_match({vanishing_game, {.o = {.kind = Computer{}}}}),
                            {.screen_reader = true});
    CHECK(fixture.out.str() == "The computer plays at level 2.\nX to move.\n");
    const auto engine = ai::make_engine(GameKind::Vanishing);
    ai::Random seeds(1);
    std::string answer;
    for (const AnyGame& game = fixture.session.state().game; !game.over();)
        answer = fixture.answer(to_string(move_at(levels::hard, *engine, game, seeds)));
    CHECK_CONTAINS(answer, "The level goes up to 3.\nHighest level beaten: 2.\nX wins");
    CHECK(
        fixture.answer("reset").starts_with("New game.\nThe computer plays at level 3.\nO plays"));
    fixture.answer("set o 6");
    CHECK_CONTAINS(fixture.answer("menu"), "o: 6\n");
}

TEST_CASE("tip and coach and review answer in lines") {
    LineModeFixture fixture(after("a1 a2 b1 b2"), {.screen_reader = true});
    CHECK(fixture.answer("t") == "Tip: c1. That makes three in a row, and wins.\nX to move.\n");
    CHECK(fixture.answer("coach") ==
          "c1: win\nc2: draw\na3: lose\nb3: lose\nc3: lose\nX to move.\n");
    CHECK(fixture.answer("review").starts_with("Move 2: O played a2. That lets X"));
    CHECK(fixture.answer("retry") ==
          "Took back a2 b1 b2.\nTry again from here.\nThe last move was X on a1.\nO to move.\n");
    CHECK(fixture.answer("v") == "No mistakes.\nO to move.\n");
}

TEST_CASE("retry takes the number of a move") {
    LineModeFixture fixture(after("b2 b1 a1 a2 c3"), {.screen_reader = true});
    CHECK(fixture.answer("retry 6") == "X wins: a1 b2 c3.\n");
    CHECK(fixture.answer("retry 4") ==
          "Took back a2 c3.\nTry again from here. That game no longer counts in the score.\n"
          "The last move was X on a1.\nO to move.\n");
    CHECK(fixture.answer("c3") == "O plays c3.\nRight!\nX to move.\n");
}

TEST_CASE("a screen reader hears a large board's marks by name, and the moves") {
    LineModeFixture fixture(after("h8 a1 i9", {.variant = classic(rules_of(15, 15, 5))}),
                            {.screen_reader = true});
    CHECK(fixture.answer("board") == "X is on h8 i9.\nO is on a1.\nO to move.\n");
    CHECK(fixture.answer("moves") == "Moves: X h8, O a1, X i9.\nO to move.\n");
}

TEST_CASE("the lessons leave the game as it was") {
    LineModeFixture fixture(after("b2"));
    CHECK(fixture.answer("learn").starts_with("Lesson 1 of 5: Win.\n"));
    CHECK(fixture.answer("lesson 4").starts_with("Lesson 4 of 5: Stop a fork.\n"));
    CHECK(fixture.answer("undo") == "X to move.\n");
    CHECK_CONTAINS(fixture.err.str(), "not part of a lesson");
    CHECK(fixture.answer("back").ends_with("2 . X .\n3 . . .\nO to move.\n"));
}

TEST_CASE("a game can be left for any lesson") {
    LineModeFixture fixture(after("b2"));
    CHECK(fixture.answer("learn 6") == "O to move.\n");
    CHECK_CONTAINS(fixture.err.str(), "from 1 to 5");
    CHECK(fixture.answer(GENERATE("learn 4", "Lesson 4"))
              .starts_with("Lesson 4 of 5: Stop a fork.\n"));
}

TEST_CASE("an answer after a tip says why it does not count") {
    LineModeFixture fixture;
    fixture.answer("learn");
    const std::string square = fixture.answer("tip").substr(std::string_view("Tip: ").size(), 2);
    CHECK_CONTAINS(fixture.answer(square), "Now try one without help. 0 of 3 right.");
}

TEST_CASE("a puzzle is stated in two lines, and a wrong answer leaves it as it was") {
    Session session{after("b2")};
    std::ostringstream out;
    line_mode::LineMode mode(session, {}, out, out, Puzzles{.variant = vanishing_game, .seed = 3});
    const auto answer = [&](const std::string& line) {
        mode.take({1, line});
        mode.end_answer();
        return std::exchange(out, {}).str();
    };
    CHECK(
        answer("") ==
        "Puzzle: X wins in 3.\nPosition: tictactoe --game vanishing --moves \"a2 a3 b2 c2 b1 b3\"\n"
        "  a b c\n1 . X .\n2 x X O\n3 o O .\nX to move.\n");
    CHECK(answer("a1").starts_with("Wrong: that wins, but not in time."));
    CHECK(answer("hint").starts_with("Hint: Keep making threats"));
    CHECK_CONTAINS(answer("c1"), "\nO plays a1.\n");
    CHECK_CONTAINS(answer("c3"), "\nO plays a3.\n");
    CHECK_CONTAINS(answer("c2"),
                   "\nSolved.\nThe idea was a run of threats.\nPuzzles: 1 solved, 1 day in a row.");
    CHECK_CONTAINS(answer("score"),
                   "\nVanishing: 1 solved. Today's is not solved yet.\nUltimate: 0 solved.");
    CHECK(answer("a1").starts_with("Type next"));
    CHECK(answer("next").starts_with("Puzzle: X wins in 2.\nPosition: "));
    std::string last;
    for (int move = 0; move < 2; ++move)
        last = answer(answer("tip").substr(std::string_view("Tip: ").size(), 2));
    CHECK_CONTAINS(last, "it is not counted.\nPuzzles: 1 solved");
    answer("next");
    const std::string skipped = answer("next");
    CHECK(skipped.starts_with("The solution was X "));
    CHECK_CONTAINS(skipped, "\nPuzzle: X wins in ");
    CHECK(session.state() == after("b2"));
}

TEST_CASE("a screen reader is told of the match that it opens on") {
    LineModeFixture fresh({}, {.screen_reader = true});
    fresh.mode.greet();
    CHECK(fresh.out.str() == "X to move.\n");
    LineModeFixture continued(after("b2", {.variant = {GameKind::Vanishing}}),
                              {.screen_reader = true});
    continued.mode.greet();
    CHECK_CONTAINS(continued.out.str(),
                   "X 0, O 0 (Vanishing).\nRow 1: empty, empty, empty.\nRow 2: empty, X, empty.");
}

TEST_CASE("the toss is played in words") {
    LineModeFixture fixture(new_match({.first = First::Toss}), {.screen_reader = true});
    CHECK(fixture.answer("papr") == "X to pick: rock, paper or scissors.\n");
    CHECK_FALSE(contains(fixture.err.str(), "papr"));
    CHECK(fixture.answer("Rock") == "X has picked.\nO to pick: rock, paper or scissors.\n");
    CHECK(fixture.answer("2").starts_with("O takes the round: paper beats rock.\nToss: X 0, O 1."));
    fixture.answer("paper");
    CHECK(fixture.answer("scissors").ends_with("\nO opens.\nO to move.\n"));
}

TEST_CASE("commands are read as people type them") {
    for (const char* const line : {"b2", "B 2", "2b", "2, b", " 5 ", "\uFEFFb2", "ｂ２"})
        CHECK(std::get<Command>(parsed_as<Request>(line)) == Command{at("b2")});
    for (const char* const line : {"undo", "UNDO", "u"})
        CHECK(parsed_as<Control>(line) == Control::Undo);
    CHECK_CONTAINS(parsed_as<Problem>("2,2").reason, "like b2");
}

TEST_CASE("lines are split the same however the bytes arrive") {
    strings::LineSplitter splitter;
    std::vector<std::string> lines;
    for (const char byte : std::string("a\r\n\nb\rc\nd"))
        for (const strings::InputLine& line : splitter.feed(std::string_view(&byte, 1)))
            lines.push_back(line.text);
    lines.push_back(splitter.finish().at(0).text);
    CHECK(lines == std::vector<std::string>{"a", "", "b", "c", "d"});
}

TEST_CASE("a line may be 64 KiB and no more") {
    const std::string longest(strings::LineSplitter::longest_line, ' ');
    const auto lines = strings::LineSplitter().feed(longest + "\n" + longest + " \nb2\n");
    CHECK(lines.at(0).flaw == strings::InputLine::Flaw::None);
    CHECK(lines.at(1).flaw == strings::InputLine::Flaw::TooLong);
    CHECK(lines.at(2).text == "b2");
}

TEST_CASE("parts of a large board can be read out") {
    LineModeFixture fixture(after("h8 g8 i8 h9 j8 a1", {classic(rules_of(15, 15, 5))}),
                            {.screen_reader = true});
    CHECK(fixture.answer("row 8") == "Row 8: X on h8 i8 j8, O on g8.\nX to move.\n");
    CHECK(fixture.answer("Column H") == "Column h: X on h8, O on h9.\nX to move.\n");
    CHECK(fixture.answer("column o").starts_with("Column o: empty."));
    CHECK(
        fixture.answer("look h8").starts_with("h8 is X. Left: O on g8. Right: X on i8, X on j8. "
                                              "Down: O on h9. The other neighbours are empty.\n"));
    CHECK(fixture.answer("threats").starts_with("There are no threats."));
    CHECK(fixture.answer("k8") == "X plays k8.\nX can win at l8.\nO to move.\n");
    CHECK(fixture.answer("threats").starts_with("X can win at l8.\n"));
    for (const char* const line : {"row 16", "row h", "column 8", "column a1", "look", "look p1"}) {
        CHECK(fixture.answer(line) == "O to move.\n");
        CHECK(fixture.err.str().starts_with("Type "));
    }
}

TEST_CASE("Ultimate takes a board and a square, and a screen reader hears the board in play") {
    LineModeFixture fixture(
        MatchState{{ultimate_game}, *parse_moves("5-1, 1-5 5-2", AnyGame(ultimate_game))},
        {.screen_reader = true});
    CHECK(fixture.session.state().game == game_after("d4 b2 e4", ultimate_game));
    CHECK(fixture.answer("2-5") ==
          "O plays e2.\nBoard d4-f6: X on d4 e4.\nX must play in d4-f6.\nX to move.\n");
    CHECK(fixture.answer("threats").starts_with("X can take d4-f6 at f4.\n"));
    CHECK_FALSE(parse_moves("5-1", AnyGame(classic(rules_of(9, 9, 5)))));
}

TEST_CASE("a square of 3x3 can be given by its name") {
    LineModeFixture fixture;
    for (const char* const name : {"top left", "Centre", "the bottom-right", "middle left", "top"})
        fixture.answer(name);
    CHECK(fixture.session.state().game == game_after("a1 b2 c3 a2 b1"));
    fixture.answer("top bottom");
    CHECK_CONTAINS(fixture.err.str(), "not a square");
}

TEST_CASE("during the toss a hand can be picked by its first letter") {
    LineModeFixture fixture(new_match({.first = First::Toss}));
    fixture.answer("r");
    CHECK_CONTAINS(fixture.answer("p"), "paper beats rock");
    fixture.answer("s");
    CHECK_CONTAINS(fixture.answer("P"), "scissors beats paper");
}

TEST_CASE("a screen reader hears which of Ultimate's threats would win the game") {
    LineModeFixture fixture(
        after("e5 d6 b8 f6 h8 f4 h2 e6 d9 c8 g5 c5 h6 d7 a2 c4 i3 i8 i6 g8 c6 h9 e9 f8 g6 a9 a8 a6 "
              "a7 b3 f9 g9 c9 i9 g1 a1 c1",
              {ultimate_game}),
        {.screen_reader = true});
    const std::string answer = fixture.answer("b1");
    CHECK_CONTAINS(answer, "O can take a1-c3 at b2, and win the game.\n");
    CHECK_CONTAINS(answer, "O can take a4-c6 at b5.\n");
    CHECK_CONTAINS(fixture.answer("look b2"), "\nBoard a1-c3: X on c1 a2, O on a1 b1 b3.\n");
}

TEST_CASE("a screen reader gets a short help first, and its own name for a square that is taken") {
    Session session{after("a1 b2")};
    std::ostringstream out;
    line_mode::LineMode mode(session, {.screen_reader = true}, out, out);
    const auto answer = [&](const std::string& line) {
        out = {};
        mode.take({1, line});
        mode.end_answer();
        return out.str();
    };
    CHECK(answer("top left").starts_with("Top left is taken."));
    CHECK(answer("5").starts_with("5 is taken."));
    CHECK(answer("B2").starts_with("b2 is taken."));
    const std::string brief = answer("help");
    CHECK(std::ranges::count(brief, '\n') == 5);
    CHECK_CONTAINS(answer("help"), "\nforget N: ");
    CHECK(answer("help") == brief);
}

TEST_CASE(
    "back leads to the game, even if the program was started for the lessons or the puzzles") {
    Session session;
    std::ostringstream out;
    line_mode::LineMode mode(session, {}, out, out,
                             GENERATE(Training{Lessons{}}, Training{Puzzles{}}));
    mode.take({1, "back"});
    mode.take({2, "b2"});
    CHECK_FALSE(mode.quitting());
    CHECK(session.state() == after("b2"));
}

}  // namespace tictactoe::test
