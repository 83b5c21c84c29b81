#include <random>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "session/match/notation.hpp"
#include "tools/boards/board_reader.hpp"

namespace tictactoe::test {
namespace {

/// Describes a way to write a board. In a row's pattern, @ is its label and $ is its squares.
struct Format {
    std::string above;
    std::string row;
    std::string between_squares;
    std::string between_rows;
    std::string below;
    std::string empty = ".";  ///< The value "n" writes each square's number.
    std::string heading;
};

const std::vector<Format> formats{
    {"", "$", "", "", "\n"},
    {"", "$", "", "/", "\n", ".", "Friday puzzles\n"},
    {"", "$", "", "", "\n", "-"},
    {"", "$", " ", " ", "\n", "_"},
    {"", "$", "", " ", "\n"},
    {"", "$", ",", ",", ",negative\n", "b"},
    {"17;", "$", ";", ";", "\n"},
    {"[[\"", "$", "\", \"", "\"], [\"", "\"]]\n"},
    {"board = [", "$", ", ", ", ", "]\n", "None"},
    {"[", "'$'", "", ", ", "]\n"},
    {"start = [", "[$]", ", ", ",\n         ", "]\n", "None"},
    {"", "$", "", "\n", "\n\n"},
    {"", "$", "", "\n", "\n"},
    {"", "$", " ", "\n", "\n\n", "-"},
    {"", "$", ",", "\n", "\n\n"},
    {"", "@ $", " ", "\n", "\n\n"},
    {"", "$", " | ", "\n", "\n\n", "n"},
    {"", " $ ", " | ", "\n---+---+---\n", "\n\n", " "},
    {"-------------\n", "| $ |", " || ", "\n-------------\n", "\n-------------\n\n", " "},
    {"", "|_$_|", "_|_", "\n", "\n\n", "_"},
    {"", "[$]", "][", "\n", "\n\n"},
    {"   |   |\n", " $ ", " | ", "\n___|___|___\n   |   |\n", "\n   |   |\n\n", " "},
};

std::string written(const Board& board, const Format& format) {
    const Rules& rules = board.rules();
    std::vector<std::string> rows;
    for (int row = 0; row < rules.rows(); ++row) {
        std::vector<std::string> squares;
        for (int col = 0; col < rules.cols(); ++col) {
            const auto mark = board.at({col, row});
            const std::string number = std::to_string(row * rules.cols() + col + 1);
            const std::string empty = format.empty == "n" ? number : format.empty;
            squares.push_back(mark ? to_string(*mark) : empty);
        }
        std::string line = format.row;
        line.replace(line.find('$'), 1, strings::join(squares, format.between_squares));
        if (line.starts_with('@')) line.replace(0, 1, std::to_string(row + 1));
        rows.push_back(line);
    }
    return format.above + strings::join(rows, format.between_rows) + format.below;
}

/// Returns the boards, one on each line, or nothing if any part of the text is rejected.
std::optional<std::string> read_back(const std::string& text, const Rules& rules) {
    boards::BoardReader reader({rules});
    std::vector<boards::Reading> readings;
    for (const std::string_view line : strings::split(text, "\n"))
        std::ranges::move(reader.take(1, line), std::back_inserter(readings));
    std::ranges::move(reader.finish(), std::back_inserter(readings));
    std::string lines;
    for (const boards::Reading& reading : readings) {
        if (!reading.board) return std::nullopt;
        lines += board_on_a_line(*reading.board) + '\n';
    }
    return lines;
}

int differences(const std::string& one, const std::string& other) {
    int count = 0;
    for (std::size_t at = 0; at < one.size(); ++at) count += one[at] == other[at] ? 0 : 1;
    return count;
}

Board random_board(const Rules& rules, std::mt19937& random) {
    Board board(rules);
    const auto fill = random() % 5;
    for (const Square square : rules.squares())
        if (random() % 4 < fill)
            CHECK(board.place(square, random() % 2 == 0 ? Player::X : Player::O) == MoveResult::Ok);
    return board;
}

}  // namespace

TEST_CASE("one typo changes one square at most, or is refused") {
    // The typos leave out #, because it starts a comment.
    constexpr std::string_view typos = "XOxo.-_ ,;|/\n01259bQ\"[]=+:";
    std::mt19937 random(11);
    int refused = 0;
    int read = 0;
    for (int round = 0; round < 1500; ++round) {
        const Format& format = formats[random() % formats.size()];
        // The last format's padding is drawn for three columns.
        const Rules rules =
            round % 4 == 0 && &format != &formats.back() ? rules_of(5, 4, 3) : Rules{};
        std::string text = format.heading;
        std::string wanted;
        for (auto count = 1 + random() % 3; count > 0; --count) {
            const Board board = random_board(rules, random);
            text += written(board, format);
            wanted += board_on_a_line(board) + '\n';
        }
        CAPTURE(text);
        REQUIRE(read_back(text, rules) == wanted);
        for (int attempt = 0; attempt < 12; ++attempt) {
            std::string mistyped = text;
            const auto kind = random() % 3;
            mistyped.replace(random() % text.size(), kind == 0 ? 0 : 1, kind == 1 ? 0 : 1,
                             typos[random() % typos.size()]);
            const auto got = read_back(mistyped, rules);
            ++(got ? read : refused);
            if (!got) continue;
            CAPTURE(mistyped, *got, wanted);
            REQUIRE(got->size() == wanted.size());
            REQUIRE(differences(*got, wanted) <= 1);
        }
    }
    CHECK(read > 2000);
    CHECK(refused > 2000);
}

}  // namespace tictactoe::test
