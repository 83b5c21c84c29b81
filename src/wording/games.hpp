#pragma once

#include <string>
#include <vector>

#include "wording/phrases.hpp"

// What there is to say of each game in particular.
namespace tictactoe::wording {

/// "3x3, three in a row", or "Ultimate".
std::string describe(const Variant& variant);
/// "five in a row".
std::string winning_run(const Variant& variant);
/// What a player who is bound to win can do, like "force a win".
std::string way_to_win(GameKind kind);
/// The game's idea, in one line.
std::string idea_of(GameKind kind);
/// How to play and win, in a few sentences.
std::string explain(const Variant& variant, Terminals terminals);
/// An example of its special rule, in ASCII. Empty if it needs none.
std::vector<std::string> illustration(GameKind kind);

/// What the last move did besides placing a mark, like "X's a1 vanishes." Often empty.
std::string aftermath(const AnyGame& game, Voice voice);
/// "O must play in d4-f6." Empty in a game where any empty square will do.
std::string where_to_play(const AnyGame& game, Voice voice);
/// For the screen, with the cursor on this square: what the player should know before moving.
std::vector<std::string> notes_on(const AnyGame& game, Square cursor);
/// "a1 b2 c3", or "a1-c3 d4-f6 g7-i9".
std::string winning_line(const AnyGame& game);
std::string refused_move(const AnyGame& game, Square move, Voice voice);

}  // namespace tictactoe::wording
