#include "helpers/catch.hpp"
#include "helpers/process.hpp"

namespace tictactoe::test {
namespace {

struct Form {
    std::string name;
    Arguments arguments;
    std::string input;
    std::string wanted;
};

}  // namespace

TEST_CASE("boards as tutorials and programs print them are read") {
    const std::vector<Form> forms{
        {"nine characters", {"check"}, "XOX.O...X\n", "XOX/.O./..X\to-to-move\n"},
        {"slashes, lower case", {"check"}, "xox/.o./..x\n", "XOX/.O./..X\to-to-move\n"},
        {"dashes for empty", {"check"}, "XOX-O---X\n", "XOX/.O./..X\to-to-move\n"},
        {"underscores, spaced", {"check"}, "X O X _ O _ _ _ X\n", "XOX/.O./..X\to-to-move\n"},
        {"spaces for empty between slashes",
         {"check"},
         "XOX/ O /  X\n",
         "XOX/.O./..X\to-to-move\n"},
        {"commas, b for blank, a label behind",
         {"check"},
         "x,o,x,b,o,b,b,b,x,negative\n",
         "XOX/.O./..X\to-to-move\n"},
        {"semicolons, empty cells", {"check"}, "X;O;X;;O;;;;X\n", "XOX/.O./..X\to-to-move\n"},
        {"tabs", {"check"}, "X\tO\tX\t.\tO\t.\t.\t.\tX\n", "XOX/.O./..X\to-to-move\n"},
        {"quoted cells under a header",
         {"check"},
         "\"TL\",\"TM\",\"TR\",\"ML\",\"MM\",\"MR\",\"BL\",\"BM\",\"BR\",\"class\"\n\"x\",\"o\","
         "\"x\",\"b\",\"o\",\"b\",\"b\",\"b\",\"x\",\"false\"\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a list of rows",
         {"check"},
         "[[\"X\",\"O\",\"X\"],[\".\",\"O\",\".\"],[\".\",\".\",\"X\"]]\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a list of strings",
         {"check"},
         "[\"XOX\", \" O \", \"  X\"]\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a square to a line",
         {"check"},
         "[\n  \"X\",\n  \"O\",\n  \"X\",\n  null,\n  \"O\",\n  null,\n  null,\n  null,\n  "
         "\"X\"\n]\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a square to a line, in rows with trailing commas",
         {"check", "--marks", "1,-1,0"},
         "[\n [\n 1,\n -1,\n 1,\n ],\n [\n 0,\n -1,\n 0,\n ],\n [\n 0,\n 0,\n 1,\n ],\n]\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a list that is wrapped",
         {"check"},
         "['X', 'O', 'X', ' ',\n 'O', ' ', ' ', ' ',\n 'X']",
         "XOX/.O./..X\to-to-move\n"},
        {"a list without commas after its rows",
         {"check"},
         "[X,O,X\n .,O,.\n .,.,X]\n",
         "XOX/.O./..X\to-to-move\n"},
        {"three rows", {"check"}, "XOX\n.O.\n..X\n", "XOX/.O./..X\to-to-move\n"},
        {"three rows, E for empty", {"check"}, "XOX\nEOE\nEEX\n", "XOX/.O./..X\to-to-move\n"},
        {"three spaced rows, no last newline",
         {"check"},
         "X O X\n. O .\n. . X",
         "XOX/.O./..X\to-to-move\n"},
        {"line mode's own grid",
         {"check"},
         "  a b c\n1 X O X\n2 . O .\n3 . . X\n",
         "XOX/.O./..X\to-to-move\n"},
        {"bars and rules",
         {"check"},
         " X | O | X\n---+---+---\n   | O |\n---+---+---\n   |   | X\n",
         "XOX/.O./..X\to-to-move\n"},
        {"each empty square shows its number",
         {"check"},
         "X | O | X\n4 | O | 6\n7 | 8 | X\n",
         "XOX/.O./..X\to-to-move\n"},
        {"a Markdown table",
         {"check"},
         "|   | a | b | c |\n|---|---|---|---|\n| 1 | X | O | X |\n| 2 |   | O |   |\n| 3 |   |   "
         "| X |\n",
         "XOX/.O./..X\to-to-move\n"},
        {"symbols", {"check"}, "×○×/.○./..×\n", "XOX/.O./..X\to-to-move\n"},
        {"emoji", {"check"}, "❌⭕❌\n⬜⭕⬜\n⬜⬜❌\n", "XOX/.O./..X\to-to-move\n"},
        {"saved on Windows", {"check"}, "\uFEFFXOX\r\n.O.\r\n..X\r\n", "XOX/.O./..X\to-to-move\n"},
        {"a title, a comment, blank lines, two boards",
         {"check"},
         "Friday puzzles\n\n# first\nXOX\n.O.\n..X\n\n\nXXX\nOO.\n...\n",
         "XOX/.O./..X\to-to-move\nXXX/OO./...\tx-wins\n"},
        {"underscores around the marks",
         {"check"},
         "|_X_|_O_|___|\n|_X_|_O_|___|\n|_X_|___|___|\n",
         "XO./XO./X..\tx-wins\n"},
        {"double bars",
         {"check"},
         "-------------\n| X || O ||   |\n-------------\n|   || X ||   |\n-------------\n|   ||   "
         "|| O |\n-------------\n",
         "XO./.X./..O\tx-to-move\n"},
        {"a list with a name in front, then a bare one",
         {"check"},
         "Input: board = [\"XXX\", \"OO \", \"   \"]\n[\"XO \", \" X \", \"   \"]\n",
         "XXX/OO./...\tx-wins\nXO./.X./...\to-to-move\n"},
        {"a named list over three lines",
         {"check"},
         "start = [[\"X\", None, None],\n         [None, \"O\", None],\n         [None, None, "
         "None]]\n",
         "X../.O./...\tx-to-move\n"},
        {"empty squares numbered from 0",
         {"check"},
         "[\"X\",1,2,\"X\",\"O\",5,6,\"O\",8]\n",
         "X../XO./.O.\tx-to-move\n"},
        {"a column of row numbers under its header",
         {"check"},
         "id,a,b,c,d,e,f,g,h,i\n1,x,o,x,o,x,o,o,x,\n2,x,,,,,,,,\n",
         "XOX/OXO/OX.\tx-to-move\nX../.../...\to-to-move\n"},
        {"an array of numbers",
         {"check", "--marks", "1,-1,0"},
         "[[ 0  0  0]\n [-1  1  0]\n [ 0  0  1]]\n",
         ".../OX./..X\to-to-move\n"},
        {"zero for O",
         {"check", "--marks", "X,0,."},
         "X0.\n.X.\n..0\n",
         "XO./.X./..O\tx-to-move\n"},
        {"rows numbered from the bottom",
         {"check"},
         "3 X . .\n2 . O .\n1 . . .\n  a b c\n",
         ".../.O./X..\tx-to-move\n"},
        {"squares run together",
         {"check", "--size", "4", "--moves", "b2c3a1"},
         "",
         "X.../.X../..O./....\to-to-move\n"},
    };
    for (const Form& form : forms) {
        CAPTURE(form.name);
        const Finished check = run({form.arguments}, form.input);
        CHECK(check.out == form.wanted);
        CHECK(check.status == 0);
    }
}

TEST_CASE("an error names its cause, and suggests --size only for a board of another size") {
    const std::vector<Form> forms{
        {"zero may be O or empty", {"check"}, "X0X/.0./..X\n", "0"},
        {"eight squares", {"check"}, "XOX.O..X\n", "8"},
        {"a board with an invalid letter is not a title", {"check"}, "XOX/.Q./..X\n", "Q"},
        {"two rows, then the end", {"check"}, "XOX\n.O.\n", "row"},
        {"a 4x4 board without --size", {"check"}, "XO../..../..../....\n", "--size"},
        {"O has opened", {"check"}, "O../.../...\n", "--first"},
        {"ten items, the first unused",
         {"check"},
         "[' ', 'X', 'X', 'X', 'O', 'O', ' ', ' ', ' ', ' ']\n",
         "10"},
        {"a mistyped first board", {"check"}, "XYX/YXY/XYY\nX../.../...\n", "Y"},
        {"numbers without --marks",
         {"check"},
         "[[ 0  0  0]\n [-1  1  0]\n [ 0  0  1]]\n",
         "--marks"},
        {"a sentence after the board",
         {"check"},
         "| X | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 | 8 | 9 |\nNo winner.\n",
         "No winner"},
        {"a closing word", {"check"}, "XO.OX...X\nend\n", "end"},
        {"moves", {"check"}, "b2 a1 c3\n", "--moves"},
        {"a move to a line", {"check"}, "b2\na1\nc3\n", "--moves"},
        {"rows out of order", {"check"}, "1 X . .\n3 . O .\n2 . . .\n", "labelled 2"},
        {"an id with no header", {"check"}, "1,x,o,x,o,x,o,o,x,\n", "two places"},
        {"unknown letters", {"check"}, "WRY\nRWY\nYYY\n", "--marks"},
        {"a grid with a fourth row", {"check"}, "XO.\n...\n...\n...\n", "--size"},
    };
    for (const Form& form : forms) {
        const Finished check = run({form.arguments}, form.input);
        CAPTURE(form.name, check.out);
        CHECK(check.status == 1);
        const std::size_t refusal = check.out.find("\tinvalid\t");
        REQUIRE(refusal != std::string::npos);
        CHECK(refusal == check.out.rfind("\tinvalid\t"));
        CHECK_CONTAINS(check.out.substr(refusal), form.wanted);
        CHECK(contains(check.out, "--size") == (form.wanted == "--size"));
    }
    CHECK_CONTAINS(run({{"check"}}, "# one\n# two\n").err, "only comments");
}

TEST_CASE("a pause in a pipe does not change the output") {
    const std::string before = "XOX/.O./..X\nXO.\n...\n...\n";
    const std::string after = "..X\n";
    Process paused({{"check"}}, Process::On::Pipes);
    paused.send(before);
    // The first verdict is flushed when the program has read all of that and is about to wait.
    REQUIRE(paused.expect("o-to-move\n"));
    paused.send(after);
    paused.close_input();
    CHECK(paused.wait_for_exit() == 1);
    CHECK(paused.out() == run({{"check"}}, before + after).out);
    CHECK_CONTAINS(paused.out(), "\n?\tinvalid\tline 2");
}

TEST_CASE("moves are read as five-in-a-row players write them") {
    const auto check = [](const char* moves) {
        return run({{"check", "--size", "15", "--moves", moves}});
    };
    const std::string wanted = check("h8 i9 j10").out;
    CHECK_CONTAINS(wanted, "/.......X......./........O....../.........X...../");
    for (const char* const moves : {"h8i9j10", "H8_I9_J10", "1. h8 i9 2. j10", "1.h8 2.i9 3.j10"})
        CHECK(check(moves).out == wanted);
    for (const char* const moves : {"8,8 9,9", "8 8", "(8,8)", "8-8"})
        CHECK_CONTAINS(check(moves).err, "ambiguous");
    CHECK_CONTAINS(check("1. h8 i9 4. j10").err, "missing");
    CHECK_CONTAINS(run({{"check", "--moves", "1,1 2,2"}}).err, "ambiguous");
    CHECK(run({{"solve", "--moves", "a1"}}).out == "X../.../...\tdraw\tb2\n");
    CHECK(run({{"solve", "--moves", "a1", "empty"}}).status == 2);
    CHECK(run({{"check", "--marks", "X,X,.", "empty"}}).status == 2);
}

}  // namespace tictactoe::test
