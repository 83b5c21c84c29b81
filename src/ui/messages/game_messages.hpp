#pragma once

#include "session/match/notation.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {

/// Everything that there is to say of one game in particular. What a game does not override suits
/// a plain grid, on which a line of marks wins.
class GameMessages {
public:
    virtual ~GameMessages() = default;

    /// The game's idea, in one line.
    virtual std::string idea() const = 0;
    /// How to play and win, in a few sentences.
    virtual std::string how_to_play(const Rules& rules) const = 0;
    /// An example of its special rule, in ASCII.
    virtual std::vector<std::string> illustration() const { return {}; }
    /// "five in a row".
    virtual std::string winning_run(const Rules& rules) const;
    /// What a player who is bound to win can do.
    virtual std::string way_to_win() const { return "force a win"; }

    /// What the keys 1 to 9 do on the screen. Empty if they do nothing.
    virtual std::string digit_keys(Grid grid) const;
    /// What digits do in line mode, to follow "like b2".
    virtual std::string digit_entry(Grid grid, Digits digits) const;
    /// Nothing unless the game has its own way to read this word as a square.
    virtual std::optional<Parsed<Square>> read_square(std::string_view /*word*/,
                                                      const AnyGame& /*game*/,
                                                      Digits /*digits*/) const {
        return std::nullopt;
    }

    /// What the last move did besides placing a mark, like "X's a1 vanishes."
    virtual std::string aftermath(const AnyGame& /*game*/, Voice /*voice*/) const { return ""; }
    /// "O must play in d4-f6." The game is not over.
    virtual std::string where_to_play(const AnyGame& /*game*/, Voice /*voice*/) const { return ""; }
    /// For the screen, with the cursor on this square: what the player should know before moving.
    virtual std::vector<std::string> notes_on(const AnyGame& /*game*/, Square /*cursor*/) const {
        return {};
    }
    virtual std::string refused_move(const AnyGame& game, Square move, Voice voice) const;
    /// "a1 b2 c3".
    virtual std::string winning_line(const AnyGame& game) const;

    /// A row to a line, under the columns' letters.
    virtual std::string board_as_grid(const AnyGame& game) const;
    /// "Row 2: empty, X, empty.", a row to a line. A large board gives each player's marks by name.
    virtual std::string board_in_words(const AnyGame& game) const;

protected:
    /// How those two write a mark that is on the board.
    virtual std::string mark_in_grid(const AnyGame& game, Square square) const;
    virtual std::string mark_in_words(const AnyGame& game, Square square) const;
};

const GameMessages& messages_for(GameKind kind);
const GameMessages& classic_messages();
const GameMessages& vanishing_messages();
const GameMessages& ultimate_messages();

/// "3x3, three in a row", or "Ultimate".
std::string describe(const Variant& variant);
/// How to play, and across two terminals how to agree.
std::string explain(const Variant& variant, Terminals terminals);

}  // namespace tictactoe::messages
