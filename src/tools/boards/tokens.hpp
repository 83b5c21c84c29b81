#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/strings/parsed.hpp"
#include "tictactoe/board.hpp"

// These functions interpret the text of single squares and the words around a board.
namespace tictactoe::boards {

/// Describes the size of the boards and how their marks are written.
struct Dialect {
    Rules rules;
    /// These are the symbols for X, O and an empty square. The defaults apply if this is empty.
    std::vector<std::string> marks;

    std::size_t cols() const { return static_cast<std::size_t>(rules.cols()); }
    std::size_t rows() const { return static_cast<std::size_t>(rules.rows()); }
    std::size_t squares() const { return cols() * rows(); }
};

/// Holds a line of input, without its comment, quotes and brackets.
struct Line {
    std::uint64_t number;
    std::string text;
    bool from_list = false;
    bool whole_list = false;  ///< The list begins and ends on this line.
};

/// Holds the text of each square, without its padding.
using Tokens = std::vector<std::string_view>;

enum class Meaning : std::uint8_t { X, O, EmptySymbol, Blank, Number, Invalid };

Meaning meaning(std::string_view token, const Dialect& dialect);
/// Returns whether the text could be one square, even a mistyped one. That is true of a single
/// character, a number and a named mark.
bool is_token(std::string_view text, const Dialect& dialect);
/// Returns a token for each character, except that a named mark of several characters stays one
/// token. A space produces an empty token.
Tokens characters(std::string_view text, const Dialect& dialect);
Problem invalid_token_error(std::string_view token, const Dialect& dialect);
Parsed<Board> to_board(const Tokens& tokens, const Dialect& dialect);
/// Returns the board on which all valid readings agree, or else the error in the first reading.
Parsed<Board> agreed_board(const std::vector<Tokens>& readings, const Dialect& dialect);

/// Returns whether the text contains a word, which needs two or more letters that are not marks. A
/// single typo therefore cannot create a word.
bool has_word(std::string_view text, const Dialect& dialect);
/// Returns whether the text has a field that is a single X or O, or has half a board of marks and
/// empty-square symbols outside words.
bool has_squares(std::string_view text, const Dialect& dialect);
/// Returns whether the text is a name that can precede a board, such as "board =" or "Puzzle 3:".
bool is_name(std::string_view text, const Dialect& dialect);
/// Returns whether the field is a label, such as "17" or "negative", and not squares or a typo.
bool is_label(std::string_view field, const Dialect& dialect);

}  // namespace tictactoe::boards
