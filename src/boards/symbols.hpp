#pragma once

#include <string>
#include <string_view>

// The characters that people use when they write a board.
namespace tictactoe::boards {

/// Takes out a comment, quotes and brackets. A slash is left where one list ends and another
/// begins.
std::string unwrap(std::string_view folded);

/// X or O, in either case.
bool is_mark(char c);
/// A sign for an empty square: . - _ * b or e.
bool is_empty_sign(char c);
/// A word for an empty square, such as "null".
bool is_empty_word(std::string_view word);

/// True for words, such as a label, and false for a board, even a mistyped one.
bool mostly_not_marks(std::string_view text);

}  // namespace tictactoe::boards
