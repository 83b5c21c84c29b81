#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

// These parse the ways of writing a board. They are defined, in this order, in one_line.cpp,
// grid.cpp, lists.cpp, header.cpp and parse_error.cpp.
namespace tictactoe::boards {

// These functions read a board that is written on one line: as a run of squares with no delimiters,
// as delimited rows, or as one field for each square.

/// These characters can separate fields. They are listed from lowest to highest precedence.
inline constexpr std::string_view delimiters = "\t;,|/";

/// Splits the text at the delimiter. Several spaces in a row count as one delimiter.
Tokens fields_of(std::string_view text, char delimiter);
/// Splits text that has one character or word for each square. Spaces are padding if that leaves
/// `count` squares. Otherwise they are empty squares, each one or two columns wide.
std::optional<Tokens> split_run(std::string_view text, std::size_t count, const Dialect& dialect);
/// Splits text that holds exactly one board, as a run or as fields that are squares or rows.
std::optional<Tokens> split_board(std::string_view text, const Dialect& dialect);
/// Reads a board with any name or labels around it. Returns nothing if the line fits no format.
std::optional<Parsed<Board>> read_one_line(const Line& line, const Dialect& dialect);

// These functions read grids, which are boards written with one row on each line.

/// Holds a board or a parse error, together with the number of its line.
struct Reading {
    std::uint64_t line;
    Parsed<Board> board;
};

/// A paragraph is a series of lines with no blank line or one-line board between them.
using Paragraph = std::vector<Line>;

/// Returns whether the line looks like a row of a grid, and is not certain to be a whole board.
bool belongs_to_grid(const Line& line, const Dialect& dialect);
/// Returns whether the line is drawn with dashes or the like. It may still be a row of empty
/// squares.
bool is_rule(std::string_view line);
/// Returns whether the line has only bars and spaces, as the padding of a tall drawing does.
bool is_bars(const Line& line);
/// Returns the boards in the paragraph. There are none if it has only rules and axes.
std::vector<Reading> read_paragraph(const Paragraph& lines, const Dialect& dialect);
/// Returns an error if lines that were each read as a board could also be the rows of grids.
std::optional<Problem> second_reading_error(const Paragraph& lines, const Dialect& dialect,
                                            Player opener);

/// Parses the list format, which may span several lines, by rewriting it as fields and rows.
class ListParser {
public:
    /// Returns the line without its comment, quotes and brackets. The items of a list are then
    /// separated by commas, and its inner lists by slashes.
    Line parse(std::uint64_t number, std::string_view text, const Dialect& dialect);

    /// Does the same for one line of many, in which a line break between two squares of a list is
    /// only a space. So it returns nothing until the last of those squares.
    std::optional<Line> take(std::uint64_t number, std::string_view text, const Dialect& dialect);
    /// Returns the text that take() has held back, if there is any.
    std::optional<Line> flush(const Dialect& dialect);

private:
    int depth_ = 0;  ///< This many brackets are open.
    std::optional<Line> held_;
};

/// Represents the first line of a table whose columns have names. These are names of squares in any
/// order, such as a1 or TL, or a sequence, such as a to i, 1 to 9 or cell0 to cell8.
class Header {
public:
    /// Parses a header. Returns nothing if the line names fewer than half of the squares, and an
    /// error if it names more but not all of them.
    static std::optional<Parsed<Header>> read(std::string_view line, const Dialect& dialect);

    /// Returns false if the names count past the size of the board, as V1 to V10 do.
    bool locates_squares() const { return !columns_.empty(); }
    bool applies_to(std::string_view line) const {
        return line.find(delimiter_) != std::string_view::npos;
    }
    Parsed<Board> read_board(std::string_view line, const Dialect& dialect) const;

private:
    char delimiter_ = ',';
    bool numbered_ = false;  ///< The names are bare numbers, so they also spell an empty board.
    std::size_t width_ = 0;
    std::vector<std::size_t> columns_;  ///< This holds the field index of each square.
};

// These functions recognise lines that are not boards, and explain what is wrong with them.

/// Returns the line's squares, however many there are, without the labels around them.
Tokens loose_tokens(std::string_view line, const Dialect& dialect);
/// Returns whether the line has words that no typo in a board could produce.
bool is_prose(std::string_view line, const Dialect& dialect);
/// Returns an error if the line is part of an SGF, PGN, RIF or Piskvork game record.
std::optional<Problem> game_record_error(std::string_view line, const Dialect& dialect);
/// Explains why the line is not a row or a board of `wanted` squares.
Problem parse_error(std::string_view line, std::size_t wanted, const Dialect& dialect);
/// Returns an error that tells the user to pass --size.
Problem wrong_size_error(std::size_t cols, std::size_t rows, const Dialect& dialect);

}  // namespace tictactoe::boards
