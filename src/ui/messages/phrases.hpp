#pragma once

#include <chrono>
#include <string>

#include "session/match/outcome.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"
#include "ui/controls.hpp"

// The sentences about a match that every face of the game shares.
namespace tictactoe::messages {

/// Line mode says "X (Ada)" and "b2". The screen says "Ada", and on 3x3 "the centre".
enum class Voice : std::uint8_t { Line, Screen };

std::string who(const Setup& setup, Player player, Voice voice = Voice::Line);
std::string where(Square square, Grid grid, Voice voice);
/// To start a sentence: "The centre", but still "b2".
std::string where_as_subject(Square square, Grid grid, Voice voice);
/// "a1, b2 or c3", with this word before the last.
std::string where(const std::vector<Square>& squares, std::string_view conjunction, Grid grid,
                  Voice voice);
/// "three". Above nine, in digits.
std::string in_words(int number);
/// "X to move", "O wins" or "Draw"; in the toss, "X to pick".
std::string status(const MatchState& state, Voice voice = Voice::Line);
/// "X b2, O a1".
std::string in_turn(const std::vector<Square>& moves, Player first);
/// "Moves: X b2, O a1."
std::string move_list(const AnyGame& game);
/// "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// "Ada", or for a program with no name "Hard" or "Bot". Empty for a person with none.
std::string label(const Participant& participant);
/// "Ada 2, Alan 1".
std::string standing(const MatchState& state);
/// "today", "yesterday" or "2026-12-25".
std::string day_name(std::chrono::system_clock::time_point then,
                     std::chrono::system_clock::time_point now);
/// What to say when saving fails.
std::string cannot_save(const std::string& reason);
/// "Tip is off across two terminals."
std::string not_offered(Action action);

// `state` is the match just after the event. Several sentences take a line each.
std::string sentence(const Change& change, const MatchState& state, Voice voice = Voice::Line);
std::string sentence(const Refusal& refusal, const MatchState& state, Voice voice = Voice::Line);
/// The cause and what to do, then what was sent and answered, and the end of its errors.
std::string sentence(const BotFault& fault, const AnyGame& game);
/// To follow "Connected: " or the like.
std::string sentence(const Link& link, const MatchState& state, Voice voice = Voice::Line);
/// "Waiting", "Connected" or "Disconnected".
std::string heading(const Link& link);

}  // namespace tictactoe::messages
