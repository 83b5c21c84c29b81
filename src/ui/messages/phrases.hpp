#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/match/auto_rating.hpp"
#include "session/match/command.hpp"
#include "session/match/notation.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"
#include "ui/controls.hpp"

// These functions write the sentences about a match that all the front ends share.
namespace tictactoe::messages {

/// A Naming says how sentences name players and squares. Line mode says "X (Ada)" and "b2". The
/// screen says "Ada" or "you", and names a square as the board shows it, such as "the centre" on
/// 3x3.
struct Naming {
    bool on_screen = false;
    /// Across two terminals, this is the player at this keyboard.
    std::optional<Player> here;
    Digits digits = Digits::ReadingOrder;
};

inline constexpr Naming line_naming{};
inline constexpr Naming screen_naming{.on_screen = true};

/// Returns whether the screen calls this player "you". It does if they are alone at this keyboard.
bool is_you(const Setup& setup, Player player, Naming naming);
/// Names a player in the middle of a sentence.
std::string who(const Setup& setup, Player player, Naming naming = line_naming);
/// Names a player at the start of a sentence. "You" gets a capital, but a person's name is kept.
std::string who_as_subject(const Setup& setup, Player player, Naming naming);
/// Starts a sentence such as "Ada plays" or "You play". The verb is given as it follows "you".
std::string who_does(const Setup& setup, Player player, const std::string& verb, Naming naming);

std::string where(Square square, const Variant& variant, Naming naming);
/// Names a square at the start of a sentence. "The centre" gets a capital, but "b2" does not.
std::string where_as_subject(Square square, const Variant& variant, Naming naming);
/// Lists squares, such as "a1, b2 or c3", with `conjunction` before the last one.
std::string where(const std::vector<Square>& squares, std::string_view conjunction,
                  const Variant& variant, Naming naming);
/// Returns the name of a place in a 3x3 grid, such as "top left".
std::string place_name(Square square);
/// Joins words as in "a, b or c".
std::string listed(const std::vector<std::string>& words, std::string_view conjunction);
/// Returns a number as a word, such as "three". Numbers above nine are written in digits.
std::string in_words(int number);
/// Returns a status such as "X to move", "O wins" or "Draw", or "X to pick" during the toss.
std::string status(const MatchState& state, Naming naming = line_naming);
/// Lists moves with their players, such as "X b2, O a1".
std::string in_turn(const std::vector<Square>& moves, Player first);
/// Returns a line such as "Moves: X b2, O a1."
std::string move_list(const AnyGame& game);
/// Returns a line such as "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// Returns the name for a scoreboard. Without a name of their own, a player is "Computer", "Bot" or
/// "You", or is known only by their mark and gets an empty string.
std::string label(const Setup& setup, Player player);
/// Returns the level of the one computer in the match, such as "level 6" or "Auto", if there is
/// one.
std::optional<std::string> computers_level(const Setup& setup);
/// Returns the players and their wins, such as "Ada 2, Alan 1".
std::string standing(const MatchState& state);
std::string standing(const Setup& setup, Score score);
/// Returns a message such as "Tip is off across two terminals."
std::string not_offered(Control control);

// These describe an event, one sentence per line. `state` is the match just after the event.
std::string sentence(const Change& change, const MatchState& state, Naming naming = line_naming);
std::string sentence(const Refusal& refusal, const MatchState& state, Naming naming = line_naming);
/// Explains why a bot failed and what to do. It then shows what was sent, what the bot answered,
/// and the end of the bot's error output.
std::string sentence(const BotFault& fault, const AnyGame& game);
/// Describes the connection, in words that can follow heading() and a colon.
std::string sentence(const Link& link, const MatchState& state, Naming naming = line_naming);
/// Returns "Waiting", "Connected" or "Disconnected".
std::string heading(const Link& link);
/// Returns what to add to an invitation, because the protocol does not tell a guest the name that
/// a continued match has for them.
std::string name_option(const Setup& setup);

// These functions write the sentences about Auto and its level.

/// Returns "The computer plays at level 4."
std::string plays_at(Level level);
/// Returns "Highest level beaten: 3."
std::string highest_beaten(Level level);
/// Says what a finished game did to the level, and why.
std::string sentence(const LevelChange& change, const Setup& setup, Naming naming);
/// Returns the lines about the computer's level that go under the score.
std::vector<std::string> level_lines(const Setup& setup,
                                     const std::optional<AutoStatus>& against_auto);

}  // namespace tictactoe::messages
