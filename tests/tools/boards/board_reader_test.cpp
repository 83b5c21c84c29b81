#include <random>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "tools/boards/reporter.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::test {
namespace {

std::string checked(std::string_view input, Rules rules = {}, std::vector<std::string> marks = {}) {
    std::ostringstream out;
    boards::Reporter reporter({rules, std::move(marks)}, Player::X, boards::report_standing, out);
    strings::LineSplitter splitter;
    try {
        for (const strings::InputLine& line : splitter.feed(input)) reporter.take_line(line);
        for (const strings::InputLine& line : splitter.finish()) reporter.take_line(line);
        const bool valid = reporter.finish();
        CHECK(valid != contains(out.str(), "invalid"));
    } catch (const std::runtime_error& error) {
        out << "error: " << error.what();
    }
    return out.str();
}

const std::string sample = "XOX/.O./..X\to-to-move\n";
const std::string lone_x = ".../.X./...\to-to-move\n";
const std::string empty_board = ".../.../...\tx-to-move\n";

}  // namespace

TEST_CASE("a board on one line is read in its many forms") {
    for (const char* const input : {"XOX.O...X",
                                    "xox/.o./..x",
                                    "XOX-O---X",
                                    "X O X _ O _ _ _ X",
                                    "XOX/ O /  X",
                                    "XOX O   X",
                                    "XOX .O. ..X",
                                    "XOX|.O.|..X",
                                    "XOX / .O. / ..X",
                                    "x,o,x,b,o,b,b,b,x,negative",
                                    "x, o, x, b, o, b, b, b, x, 0,",
                                    "17,x,o,x,b,o,b,b,b,x",
                                    "X;O;X;;O;;;;X",
                                    "X\tO\tX\t.\tO\t.\t.\t.\tX",
                                    "X,O,X;,O,;,,X",
                                    "X,O,X/.,O,./.,.,X",
                                    "XOX4O678X",
                                    R"([["X","O","X"],[".","O","."],[".",".","X"]])",
                                    R"(["XOX", " O ", "  X"])",
                                    "[['X', 'O', 'X'], [None, 'O', None], [None, None, 'X']]",
                                    "[[X,O,X], [ ,O, ], [ , ,X]]",
                                    R"(["X","O","X","","O","","","","X"])",
                                    "[['X' 'O' 'X'] [' ' 'O' ' '] [' ' ' ' 'X']]",
                                    "×○×/.○./..×",
                                    "ＸＯＸ／．Ｏ．／．．Ｘ",
                                    "“XOX/.O./..X”",
                                    "XOX.O…X",
                                    "XOX/.O./..X  # note",
                                    "XOX/.O./..X\to-to-move",
                                    "Puzzle 3: XOX/.O./..X"}) {
        CAPTURE(input);
        CHECK(checked(input) == sample);
        CHECK(board_on_a_line(*boards::read_board(input, {})) == "XOX/.O./..X");
    }
}

TEST_CASE("a board on several lines is read in its many forms") {
    for (const char* const input :
         {"XOX\n.O.\n..X\n",
          "XOX\nEOE\nEEX",
          "XOX\n O \n  X\n",
          "X O X \n. O . \n. . X ",
          "X O X\n  O  \n    X",
          "\xef\xbb\xbfXOX\r\n.O.\r\n..X\r\n",
          "XOX\r.O.\r..X\r",
          "  a b c\n1 X O X\n2 . O .\n3 . . X\n",
          "  1 2 3\nA X O X\nB . O .\nC . . X\n",
          " X | O | X\n---+---+---\n   | O |\n---+---+---\n   |   | X\n",
          " X | O | X \n-----------\n   | O |   \n-----------\n   |   | X \n",
          "X | O | X\n---------\n4 | O | 6\n---------\n7 | 8 | X\n",
          "X|O|X\n-|O|-\n-|-|X",
          "---------\n| X O X |\n|   O   |\n|     X |\n---------\n",
          "|XOX|\n| O |\n|  X|",
          ("|   | a | b | c |\n|---|---|---|---|\n"
           "| 1 | X | O | X |\n| 2 |   | O |   |\n| 3 |   |   | X |\n"),
          "|a|b|c|\n|-|-|-|\n|X|O|X|\n| |O| |\n| | |X|",
          "   a   b   c\n1  X | O | X\n  ---+---+---\n2    | O |\n  ---+---+---\n3    |   | X\n",
          ("┌───┬───┬───┐\n│ X │ O │ X │\n├───┼───┼───┤\n│   │ O │   │\n"
           "├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘"),
          ("   |   |\n X | O | X\n___|___|___\n   |   |\n   | O |\n"
           "___|___|___\n   |   |\n   |   | X\n   |   |\n"),
          "❌⭕❌\n⬜️⭕⬜️\n⬜⬜❌\n",
          "X,O,X\n,O,\n,,X\n",
          " X , O , X \n   , O ,   \n   ,   , X \n",
          "[X][O][X]\n[ ][O][ ]\n[ ][ ][X]",
          "[\n  [\"X\", \"O\", \"X\"],\n  [\"\", \"O\", \"\"],\n  [\"\", \"\", \"X\"]\n]\n",
          "[\n  \"XOX\",\n  \" O \",\n  \"  X\"\n]",
          "```text\nXOX\n.O.\n..X\n```\n"}) {
        CAPTURE(input);
        CHECK(checked(input) == sample);
    }
}

TEST_CASE("empty rows and empty boards are distinguished from blank lines and grid lines") {
    for (const char* const input :
         {"   \n X \n   \n", "---\n-X-\n---", "   / X /   ", ",,\n,X,\n,,", " | | \n |X| \n | | ",
          "1 2 3\n4 X 6\n7 8 9", "1|2|3\n4|X|6\n7|8|9"}) {
        CAPTURE(input);
        CHECK(checked(input) == lone_x);
    }
    CHECK(checked("Empty\n_________\n\n...\n...\n...") == empty_board + empty_board + empty_board);
    CHECK(checked("---------\n---------\n----X----") == empty_board + empty_board + lone_x);
    CHECK(checked(";;;;;;;;\n") == empty_board);
    CHECK(checked("x,o,x,b,o,b,b,b,x\n,,,,,,,,\n") == sample);
    CHECK_CONTAINS(checked("X;O;X;;O;;;;X\n;;;;;;;;\n"), "line 2: this could be an empty board");
}

TEST_CASE("titles and headers are skipped only above the first board") {
    CHECK(checked("Friday puzzles\n2026-01-02\nExported by Bob\n\n# one\nXOX\n.O.\n..X\n   "
                  "\n\n...\n.X.\n...") == sample + lone_x);
    CHECK(checked("XOX\n.O.\n..X\n...\n.X.\n...") == sample + lone_x);
    CHECK(checked("Report,,,,,,,,,\n,,,,,,,,,\nx,o,x,b,o,b,b,b,x,no") == sample);
    CHECK_CONTAINS(checked("x,o,x,b,o,b,b,b,x\nTotal,,,,,,,,,"), "is not a board");
    CHECK(checked("XOX/.O./..X\nThe end\n....X....") ==
          sample + "?\tinvalid\tline 2: \"The end\" is not a board.\n" + lone_x);
}

TEST_CASE("labels, axes and a list's length are not squares") {
    CHECK(checked("1| | | \n2| |X| \n3| | | ") == lone_x);
    CHECK(checked("  123\n1 XOX\n2 .O.\n3 ..X") == sample);
    CHECK(checked(R"((9) ["X","O","X",".","O",".",".",".","X"])") == sample);
    CHECK(checked("  A B C D E F G H J\n1 X........\n2 .........\n3 .........", rules_of(9, 3, 3))
              .starts_with("X......../"));
}

TEST_CASE("the error for an invalid character names it and does not suggest another size") {
    CHECK_CONTAINS(checked("> XO.\n> ...\n> ..."), R"(">" is not a mark)");
    CHECK_CONTAINS(checked("1,2,0,0,0,0,0,0,3", {}, {"1", "2", "0"}), R"("3" is not one of)");
}

TEST_CASE("a header that names the squares decides their order") {
    CHECK(checked("sep=,\nTL,TM,TR,ML,MM,MR,BL,BM,BR,winner\nx,o,x,b,o,b,b,b,x,x") == sample);
    CHECK(checked("class,BR,BM,BL,MR,MM,ML,TR,TM,TL\nno,x,b,b,b,o,b,x,o,x") == sample);
    CHECK(checked("V1,V2,V3,V4,V5,V6,V7,V8,V9,V10\nx,o,x,b,o,b,b,b,x,no") == sample);
    CHECK(checked("a1;a2;a3;b1;b2;b3;c1;c2;c3\nX;;;O;O;;X;;X") == sample);
    CHECK_CONTAINS(checked("TL,TM,TR,ML,MM,MR,BL,BM,BR\nx,o,x"), "line 2: field 4 is missing");
}

TEST_CASE("a mistyped or ambiguous board gets one error that names the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"X0X/.0./..X", "0 could mean O"},
        {"1,0,2,0,1,0,0,0,2", "0 could mean O"},
        {"XOX.O..X", "8 squares"},
        {"XOX.O..X ", "a square is missing"},
        {"x,o,x,b,o,b,b,x,a long note on this game", "8 squares"},
        {"x,o,x,b,o,b,b,b,x,o", "10 squares"},
        {",,X,,,,,,,O", "two places"},
        {"X,,X,,,O,,,,", "two places"},
        {"0,1,X,3,4,5,6,7,8,O", "two places"},
        {"xo.x.oops", "\"p\""},
        {"- XO......", "line 1"},
        {"XOX/.Q./..X", "\"Q\""},
        {"XQX\n.O.\n..X", "\"Q\""},
        {"XOX\n.O\n..X", "line 2: \".O\" has 2 squares"},
        {"XO/X.O./..X", "3 squares in each row"},
        {"XOX\n.O.\n", "2 rows"},
        {"XO../..../..../....", "--size"},
        {"XO..\n....\n....\n....", "--size"},
        {"X|O|X\n6|O|4\n7|8|X", "\"6\""},
        {"X   O   X", "could be one row"},
        {"XOX/.\x1b./..X", "\\x1b"},
        {std::string(70'000, 'x'), "64 KiB"}};
    for (const auto& [input, cause] : cases) {
        const std::string out = checked(input + "\n\nXOX/.O./..X");
        CAPTURE(input.substr(0, 50), out);
        CHECK(out.starts_with("?\tinvalid\tline "));
        CHECK_CONTAINS(out, cause);
        CHECK(out.substr(out.find('\n') + 1) == sample);
    }
}

TEST_CASE("a first board with a mistyped word for a mark is not skipped as a title") {
    const std::string rest = " free free free free free free free\n";
    CHECK(checked("cross nougth" + rest + "cross free" + rest, {}, {"cross", "nought", "free"})
              .starts_with("?\tinvalid\tline 1"));
}

TEST_CASE("input that is not text gets one message") {
    using namespace std::string_literals;
    CHECK(checked("\xff\xfeX\0O\0\n\0X\0"s).starts_with("error: line 1 is in the UTF-16"));
    CHECK(checked("\x7f"
                  "ELF\x02\0\n\0\n"s)
              .starts_with("error: line 1 holds binary"));
    CHECK(checked("\xd7O\xd7/.O./..\xd7\n").starts_with("error: line 1 is not UTF-8"));
    CHECK(checked("empty\n# caf\xe9\nX../.../...\n").ends_with("UTF-8.\nX../.../...\to-to-move\n"));
    for (const char* const nothing : {"", "\n\n", "Just a title\n"})
        CHECK(checked(nothing).starts_with("error: the input has no board"));
}

TEST_CASE("an unreachable board is explained") {
    const auto reason = [](const char* board) {
        const std::string out = checked(board);
        return std::string(strings::trim(strings::split(out, "\t").at(2)));
    };
    CHECK(reason("XX./.../...") == "X has 2 marks and O has 0, so X moved twice in a row");
    CHECK(reason("O../.../...") ==
          "X has 0 marks and O has 1, but X goes first; if O went first, add --first o");
    CHECK(reason("XXX/OOO/...") ==
          "X and O both have a line, but the game stops when the first one wins");
    CHECK(reason("OOO/XX./XX.") == "X moved after O had already won");
    CHECK_CONTAINS(checked("XXX./O.O./.O.O/XXXO", rules_of(4, 4, 3)), "no one move finishes");
}

TEST_CASE("every printed board is read back unchanged") {
    std::mt19937 random(4);
    const auto side = [&] { return 3 + static_cast<int>(random() % (random() % 4 == 0 ? 17 : 3)); };
    for (int round = 0; round < 500; ++round) {
        const int cols = side();
        const int rows = side();
        AnyGame game(classic(rules_of(cols, rows, std::min(cols, rows))));
        const auto moves = random() % (game.legal_moves().size() + 1);
        while (game.moves().size() < moves && !game.over()) game.play(random_move(game, random));
        const Board& board = game.as<Game>().board();
        for (const std::string& printed :
             {board_on_a_line(board), ui::classic_view().as_text(game)}) {
            CAPTURE(printed);
            REQUIRE(*boards::read_board(printed, {board.rules()}) == board);
            REQUIRE(checked(printed, board.rules()).starts_with(board_on_a_line(board) + '\t'));
        }
    }
}

TEST_CASE("a grid line that could be a row is named in the error") {
    for (const char* const text : {"Round 1\n---\nXOX\n.O.\n..X\n", "XOX\n.O.\n..X\n___\n"})
        CHECK_CONTAINS(checked(text), "could be a rule, or a row of empty squares");
}

TEST_CASE("a numbered list of rows and a NumPy array read as a plain grid does") {
    const std::string plain = checked("XO.\n.X.\n..O\n");
    CHECK(checked("1. XO.\n2. .X.\n3. ..O\n") == plain);
    CHECK(
        checked("array([['X', 'O', ' '],\n [' ', 'X', ' '],\n [' ', ' ', 'O']], dtype='<U1')\n") ==
        plain);
    CHECK_CONTAINS(checked("0,1,2\nX,O,\n,X,\n,,O\n"), "could be a header");
}

TEST_CASE("a board on one line is returned without waiting for more input") {
    for (const char* const line :
         {"XOX.O...X", "XOX .O. ..X", "XOX\t.O.\t..X", "XOX   OXO", "x,o,,,,,,,",
          R"(["X  ", "   ", "   "])", R"(["   ", " X ", "   "])"}) {
        CAPTURE(line);
        const auto readings = boards::BoardReader({}).take(1, line);
        REQUIRE(readings.size() == 1);
        CHECK(readings[0].board);
    }
}

TEST_CASE("a typed grid is returned once, and a rule that follows it is not a board") {
    boards::BoardReader reader({});
    for (const char* const line : {"---------", "| X O X |", "|   O   |", "| O   X |"})
        CHECK(reader.take(1, line).empty());
    CHECK(reader.pause().size() == 1);
    CHECK(reader.take(2, "---------").empty());
    CHECK(reader.pause().empty());
    CHECK(reader.finish().empty());
}

TEST_CASE("grids side by side are refused, and the error names both readings") {
    const std::string error =
        "line 1: these lines could be grids side by side, or a board on each line";
    for (const char* const input :
         {"X..  O..  ...\n.X.  .O.  ...\n...  X.O  ...\n", "X..   O..\n.X.   .O.\n...   X.O\n",
          "X . .   O . .   . . .\n. X .   . O .   . . .\n. . .   X . O   . . .\n",
          "X|.|.  O|.|.\n-+-+-  -+-+-\n.|X|.  .|O|.\n-+-+-  -+-+-\n.|.|.  X|.|O\n",
          "  abc  abc  abc\n1 X..  O..  ...\n2 .X.  .O.  ...\n3 ...  X.O  ...\n"}) {
        CAPTURE(input);
        CHECK(checked(input).starts_with("?\tinvalid\t" + error));
        CHECK(std::ranges::count(checked(input), '\n') == 1);
    }
    CHECK_CONTAINS(checked("X.. X.. X..\n... .O. .O.\n... ... ..X\n"), error);
    CHECK_CONTAINS(checked("X..\tX..\tX..\n...\t.O.\t.O.\n...\t...\t..X\n"), error);
    CHECK_CONTAINS(checked("X-- X-- X--\n--- -O- -O-\n--- --- ---\n"), error);
    CHECK_CONTAINS(checked("1 ... X.. ...\n2 ... ... ...\n3 ... ... ...\n"), error);
    const std::string band = "... X.. ...\n... ... ...\n... ... ...\n";
    CHECK_CONTAINS(checked(band + band), error);
    CHECK(checked("1 XOX .O. ..X\n2 XOX .O. ..X\n3 ... .X. ...\n") == sample + sample + lone_x);
    CHECK(checked("XOX .O. ..X\nXOX .O. ..X\n... .X. ...\n") == sample + sample + lone_x);
    CHECK(checked("XOX  .O.  ..X\n...  .X.  ...\n") == sample + lone_x);
}

TEST_CASE("lists that could be padded rows or whole boards are refused") {
    const std::string list = "['   ', ' X ', '   ']\n";
    CHECK_CONTAINS(checked(list + list + list), "the rows of one board, or a board each");
    CHECK(checked(list + list) == lone_x + lone_x);
}

TEST_CASE("a first line of counting numbers is a header") {
    for (const char* const input :
         {"1,2,3,4,5,6,7,8,9\nx,o,x,,o,,,,x\n", "0;1;2;3;4;5;6;7;8\nx;o;x;;o;;;;x\n",
          "1 2 3 4 5 6 7 8 9\nx o x . o . . . x\n", "1,2,3,4,5,6,7,8,9,won\nx,o,x,,o,,,,x,no\n",
          "1,2,3,4,5,6,7,8,9,10\nx,o,x,b,o,b,b,b,x,no\n"}) {
        CAPTURE(input);
        CHECK(checked(input) == sample);
    }
    CHECK_CONTAINS(checked("1,2,3,4,5,6,7,8,9\n1,2,3,4,X,6,7,8,9\n"), "a header or an empty board");
}

TEST_CASE("a repeated header of numbers is refused, and the error names both readings") {
    const auto [header, row] = GENERATE(table<std::string, std::string>({
        {"1,2,3,4,5,6,7,8,9,10\n", "x,o,x,b,o,b,b,b,x,no\n"},
        {"0,1,2,3,4,5,6,7,8,9\n", "x,o,x,b,o,b,b,b,x,no\n"},
        {"1 2 3 4 5 6 7 8 9 10\n", "x o x . o . . . x no\n"},
        {"1,2,3,4,5,6,7,8,9\n", "x,o,x,b,o,b,b,b,x\n"},
    }));
    CAPTURE(header);
    const std::string table = header + row;
    const std::string output = checked(table + table);
    CHECK(output.starts_with(sample + "?\tinvalid\tline 3: this could be the header again, or an"));
    CHECK(output.ends_with(sample));
}

TEST_CASE("rows that are numbered from the bottom keep their numbers at every size") {
    for (int side = 3; side <= 19; ++side) {
        const Rules rules = rules_of(side, side, 3);
        const bool on_both_sides = side % 2 == 1;
        std::string text;
        for (int row = side; row >= 1; --row) {
            text += (row < 10 ? " " : "") + std::to_string(row) + (row == side ? " X" : " .");
            for (int col = 1; col < side; ++col) text += " .";
            text += (on_both_sides ? " " + std::to_string(row) : "") + '\n';
        }
        Board board(rules);
        REQUIRE(board.place({0, side - 1}, Player::X) == MoveResult::Ok);
        CHECK(checked(text, rules) == board_on_a_line(board) + "\to-to-move\n");
    }
    CHECK(checked("3 ..X\n2 .O.\n1 XOX\n1 XOX\n2 .O.\n3 ..X\n") == sample + sample);
}

TEST_CASE("a game record is refused, and the error points to --moves") {
    const Rules rules = rules_of(15, 15, 5);
    for (const char* const record :
         {"(;GM[4]SZ[15];B[cc];W[dd])", "(;FF[4]GM[4]\nSZ[15]\n;B[cc]\n;W[dd])",
          "[Event \"Club night\"]\n\n1. h8 i9", "Piskvorky 15x15, 11:11, 0\n8,8,0",
          "<move>h8 i9</move>"}) {
        CAPTURE(record);
        CHECK(checked(record, rules).starts_with("?\tinvalid\tline 1: this is a game record"));
        CHECK_CONTAINS(boards::read_board(record, {rules}).problem().reason, "--moves");
    }
    CHECK_CONTAINS(checked("h8i9j10\n", rules), "is a list of moves");
}

TEST_CASE("removing a list's dots or an array's type drops no squares") {
    CHECK(checked("1. 2\n2. 1\n1. 2\n", {}, {"1", "2", "."}) == checked("X.O/O.X/X.O\n"));
    const std::string array = "array(['XO.', '.X.', '..O'], dtype='<U3')";
    CHECK(checked(array + "\n") == checked("XO./.X./..O\n"));
    CHECK_CONTAINS(checked(array + ", " + array + "\n"), "invalid");
}

TEST_CASE("a line of nine spaces is refused among boards whose empty squares are spaces") {
    const std::string spaces = "         \n";
    CHECK_CONTAINS(checked(spaces + "X        \n"), "line 1: this could be an empty board");
    CHECK_CONTAINS(checked("X        \n" + spaces), "line 2: this could be an empty board");
    CHECK(checked(spaces + "XOX.O...X\n" + spaces) == sample);
}

}  // namespace tictactoe::test
