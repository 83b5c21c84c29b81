#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/match/state.hpp"
#include "support/strings/parsed.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

// These functions format and parse the text for moves, scores, players and settings.
namespace tictactoe {

/// Selects how the digits 1 to 9 map to the squares of a 3x3 board.
enum class Digits : std::uint8_t { ReadingOrder, Numpad };

/// A name may have this many characters, however many bytes they take.
inline constexpr std::size_t longest_name = 20;

Square square_for_digit(int digit, Digits digits);
int digit_for_square(Square square, Digits digits);

/// Returns X's wins, O's wins and the draws, like "2,1,3".
std::string to_string(Score score);
/// Returns "easy", "medium" or "hard", or the number of a level that has no name.
std::string to_string(Level level);
/// Returns "human", "auto", a level or "bot:COMMAND".
std::string to_string(const PlayerKind& kind);
/// Returns the time in seconds, like "10" or "0.25".
std::string in_seconds(std::chrono::milliseconds time);
/// Returns "x", "o" or "toss".
std::string to_string(First first);

/// Returns the rows separated by slashes, like "XOX/.O./..X".
std::string board_on_a_line(const Board& board);
std::string board_on_a_line(const AnyGame& game);

/// Parses "b2", "2b", or a digit on a 3x3 board. It does not check that the square is on the board.
Parsed<Square> parse_move(std::string_view text, Grid grid, Digits digits);
/// Parses "5-3" as square 3 of board 5. It returns nothing in a game that has no small boards.
std::optional<Square> parse_board_and_square(std::string_view text, GameKind kind, Digits digits);
/// Splits a list such as "b2 a1", "5,1", "h8i9_j10" or "1. h8 i9 2. j10" into its moves.
Parsed<std::vector<std::string_view>> split_moves(std::string_view text);
/// Plays a list of moves in the game, and returns the resulting game.
Parsed<AnyGame> parse_moves(std::string_view text, AnyGame game);
/// Parses "7" or "7x6", and returns rules with the default win length for that size.
Parsed<Rules> parse_size(std::string_view text);
/// Returns the rules with their win length replaced by the number in the text.
Parsed<Rules> parse_win_length(std::string_view text, const Rules& rules);
Parsed<PlayerKind> parse_player_kind(std::string_view text);
Parsed<Bot> parse_bot(std::string_view command);
Parsed<std::chrono::milliseconds> parse_seconds(std::string_view text);
Parsed<Score> parse_score(std::string_view text);
Parsed<std::string> parse_name(std::string_view text);

/// Returns the choice whose to_string() equals the text, ignoring case.
template <class Choices>
Parsed<typename Choices::value_type> parse_choice(std::string_view text, const Choices& choices) {
    std::vector<std::string> names;
    for (const auto& choice : choices) {
        if (to_string(choice) == strings::lower(text)) return choice;
        names.push_back(to_string(choice));
    }
    return Problem{strings::quote(text) +
                   " is not a choice here. Give one of: " + strings::join(names, ", ") + "."};
}

}  // namespace tictactoe
