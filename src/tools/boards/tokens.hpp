#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/strings/parsed.hpp"
#include "tictactoe/board.hpp"

// What is written for one square, and the words that may stand round a board.
namespace tictactoe::boards {

/// The size of the boards, and how their marks are written.
struct Dialect {
    Rules rules;
    /// X's, O's and the empty square's, or none for the usual ones.
    std::vector<std::string> marks;

    std::size_t cols() const { return static_cast<std::size_t>(rules.cols()); }
    std::size_t rows() const { return static_cast<std::size_t>(rules.rows()); }
    std::size_t squares() const { return cols() * rows(); }
};

/// What was written for each square, without its padding.
using Tokens = std::vector<std::string_view>;

enum class Meaning : std::uint8_t { X, O, Sign, Blank, Number, Stray };

Meaning meaning(std::string_view token, const Dialect& dialect);
/// It could stand for one square, even if by a slip: a character, a number or a named mark.
bool is_token(std::string_view text, const Dialect& dialect);
/// A token for each character, but for a named mark that has several. A space gives an empty one.
Tokens characters(std::string_view text, const Dialect& dialect);
Problem stray(std::string_view token, const Dialect& dialect);
Parsed<Board> to_board(const Tokens& tokens, const Dialect& dialect);
/// The one board that the valid readings agree on, or else what is wrong with the first.
Parsed<Board> agreed_board(const std::vector<Tokens>& readings, const Dialect& dialect);

/// A word has two or more letters that are no marks. One slip cannot make one.
bool has_word(std::string_view text, const Dialect& dialect);
/// It has a field that is a lone X or O, or half a board of marks and signs outside words.
bool has_squares(std::string_view text, const Dialect& dialect);
/// What may stand before a board, like "board =" or "Puzzle 3:".
bool is_name(std::string_view text, const Dialect& dialect);
/// A field that is neither squares nor a slip in writing them, like "17" or "negative".
bool is_label(std::string_view field, const Dialect& dialect);

}  // namespace tictactoe::boards
