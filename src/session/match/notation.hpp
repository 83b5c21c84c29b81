#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/match/state.hpp"
#include "support/strings/parsed.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

// How squares, moves, scores and names are written, on a command line and during play.
namespace tictactoe {

/// Which square each digit names on a 3x3 board.
enum class Digits : std::uint8_t { ReadingOrder, Numpad };

/// In characters.
inline constexpr std::size_t longest_name = 20;

Square square_for_digit(int digit, Digits digits);
int digit_for_square(Square square, Digits digits);

/// "2,1,3".
std::string to_string(Score score);
/// "human", "easy", "medium", "hard" or "bot:COMMAND".
std::string to_string(const PlayerKind& kind);
/// "10" or "0.25".
std::string in_seconds(std::chrono::milliseconds time);
/// "x", "o" or "toss".
std::string to_string(First first);

/// "XOX/.O./..X".
std::string board_on_a_line(const Board& board);
std::string board_on_a_line(const AnyGame& game);

/// "b2", "2b", or a digit on 3x3. The square may be off the board.
Parsed<Square> parse_move(std::string_view text, Grid grid, Digits digits);
/// The moves in "b2 a1", "5,1", "h8i9_j10" or "1. h8 i9 2. j10".
Parsed<std::vector<std::string_view>> split_moves(std::string_view text);
/// The game after such a list of moves.
Parsed<AnyGame> parse_moves(std::string_view text, AnyGame game);
/// "7" or "7x6", with the usual run to win for that size.
Parsed<Rules> parse_size(std::string_view text);
/// The rules with another run to win.
Parsed<Rules> parse_win_length(std::string_view text, const Rules& rules);
Parsed<PlayerKind> parse_player_kind(std::string_view text);
Parsed<Bot> parse_bot(std::string_view command);
Parsed<std::chrono::milliseconds> parse_seconds(std::string_view text);
Parsed<Score> parse_score(std::string_view text);
Parsed<std::string> parse_name(std::string_view text);

/// The choice whose to_string() is the text, in any letter case.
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
