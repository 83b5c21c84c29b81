#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "session/match/notation.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {

using LevelDescriptions = std::array<const char*, Level::count>;

/// GameMessages holds the sentences that differ from one game to another. The defaults suit a game
/// on one board, where a line of marks wins.
class GameMessages {
public:
    virtual ~GameMessages() = default;

    /// Names the game, such as "3x3, three in a row" or "Ultimate".
    virtual std::string name(const Variant& variant) const;
    /// Returns a name such as "15x15" or "Ultimate".
    virtual std::string short_name(const Variant& variant) const { return name(variant); }
    /// Returns the name to show above the board, which is empty for a game that everyone knows.
    virtual std::string subtitle(const Variant& variant) const { return name(variant); }
    /// Returns a sentence such as "The game is Ultimate."
    virtual std::string announcement(const Variant& variant) const {
        return "The game is " + name(variant) + ".";
    }
    /// Sums up the game in one line.
    virtual std::string idea() const = 0;
    /// Explains in a few sentences how to play and how to win.
    virtual std::string how_to_play(const Rules& rules) const = 0;
    /// Says in one short line what each level is like, starting with level 1.
    virtual LevelDescriptions level_descriptions(const Rules& rules) const = 0;
    /// Names what wins the game, such as "five in a row".
    virtual std::string winning_run(const Rules& rules) const;

    /// Lists squares by the names that they have on the screen, such as "h8 or i9".
    virtual std::string squares_on_screen(const std::vector<Square>& squares,
                                          std::string_view conjunction, Grid grid,
                                          Digits digits) const;

    /// Parses a name that the screen gives to a square, such as "top left".
    virtual std::optional<Square> square_called(std::string_view text, Grid grid) const;
    /// On 3x3, returns "a corner" or "an edge" if these are all the free squares of that kind.
    virtual std::optional<std::string> common_name(const std::vector<Square>& squares,
                                                   const AnyGame& game) const;

    /// Names a square on the screen, where the board points it out as well.
    virtual std::string marked_square(Square square, Grid grid, Digits digits) const {
        return squares_on_screen({square}, "", grid, digits);
    }

    /// Says what the keys 1 to 9 do on the screen, in a game where they play.
    virtual std::string digit_keys() const { return "place a mark on that square"; }
    /// Says what digits do in line mode, in words that can follow "like b2".
    virtual std::string typed_digits(Grid grid, Digits digits) const;

    /// Says what the last move did besides placing a mark, such as "X's a1 vanishes."
    virtual std::string side_effect(const AnyGame& /*game*/, Naming /*naming*/) const { return ""; }
    /// Says where the next move must be, such as "O must play in d4-f6." The game must not be over.
    virtual std::string where_to_play(const AnyGame& /*game*/, Naming /*naming*/) const {
        return "";
    }
    /// Returns what a player should know before playing the square under the cursor.
    virtual std::vector<std::string> notes_on(const AnyGame& /*game*/, Square /*cursor*/) const {
        return {};
    }
    /// Explains why a move is illegal.
    virtual std::string refused_move(const AnyGame& game, Square move, Naming naming) const;
    /// Names the line that won the game, such as "a1 b2 c3".
    virtual std::string winning_line(const AnyGame& game) const = 0;
    /// Describes the board for a screen reader, in lines such as "Row 2: empty, X, empty." On a
    /// large board it lists each player's squares instead.
    virtual std::string board_in_words(const AnyGame& game) const;
    /// Describes the part of the board that the next move must be in, if the rules name one.
    virtual std::string part_in_play(const AnyGame& /*game*/) const { return ""; }
    /// Describes the part of the board that this square is in, if the board has parts.
    virtual std::string part_around(const AnyGame& /*game*/, Square /*square*/) const { return ""; }
    /// Returns a sentence for each of the player's threats against a part of the board.
    virtual std::vector<std::string> threats_to_parts(const AnyGame& /*game*/,
                                                      Player /*player*/) const {
        return {};
    }
    /// Says in which order the marks were made, if that matters for the rest of the game.
    virtual std::string order_of_marks(const AnyGame& /*game*/) const { return ""; }

protected:
    /// Describes the mark on this square, for board_in_words().
    virtual std::string mark_in_words(const AnyGame& game, Square square) const;
};

const GameMessages& messages_for(GameKind kind);
const GameMessages& classic_messages();
const GameMessages& vanishing_messages();
const GameMessages& ultimate_messages();

/// Returns GameMessages::name().
std::string describe(const Variant& variant);
/// Explains how to play and, across two terminals, how the players agree on a change.
std::string explain(const Variant& variant, Terminals terminals);

}  // namespace tictactoe::messages
