#pragma once

#include <string>

#include "session/match/outcome.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"
#include "ui/controls.hpp"

// These functions write the sentences about a match that all the front ends share.
namespace tictactoe::messages {

/// Line mode says "X (Ada)" and "b2". The screen says "Ada", and on 3x3 "the centre".
enum class Voice : std::uint8_t { Line, Screen };

std::string who(const Setup& setup, Player player, Voice voice = Voice::Line);
std::string where(Square square, Grid grid, Voice voice);
/// Names a square at the start of a sentence. "The centre" gets a capital, but "b2" does not.
std::string where_as_subject(Square square, Grid grid, Voice voice);
/// Lists squares, such as "a1, b2 or c3", with `conjunction` before the last one.
std::string where(const std::vector<Square>& squares, std::string_view conjunction, Grid grid,
                  Voice voice);
/// Returns a number as a word, such as "three". Numbers above nine are written in digits.
std::string in_words(int number);
/// Returns a status such as "X to move", "O wins" or "Draw", or "X to pick" during the toss.
std::string status(const MatchState& state, Voice voice = Voice::Line);
/// Lists moves with their players, such as "X b2, O a1".
std::string in_turn(const std::vector<Square>& moves, Player first);
/// Returns a line such as "Moves: X b2, O a1."
std::string move_list(const AnyGame& game);
/// Returns a line such as "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// Returns the player's name. Without a name, a program is called something like "Hard", "Level 6"
/// or "Bot", and a person gets an empty string.
std::string label(const Participant& participant);
/// Returns the players and their wins, such as "Ada 2, Alan 1".
std::string standing(const MatchState& state);
std::string standing(const Setup& setup, Score score);
/// Returns a message such as "Tip is off across two terminals."
std::string not_offered(Action action);

// These describe an event, one sentence per line. `state` is the match just after the event.
std::string sentence(const Change& change, const MatchState& state, Voice voice = Voice::Line);
std::string sentence(const Refusal& refusal, const MatchState& state, Voice voice = Voice::Line);
/// Explains why a bot failed and what to do. It then shows what was sent, what the bot answered,
/// and the end of the bot's error output.
std::string sentence(const BotFault& fault, const AnyGame& game);
/// Describes the connection, in words that can follow heading() and a colon.
std::string sentence(const Link& link, const MatchState& state, Voice voice = Voice::Line);
/// Returns "Waiting", "Connected" or "Disconnected".
std::string heading(const Link& link);

}  // namespace tictactoe::messages
