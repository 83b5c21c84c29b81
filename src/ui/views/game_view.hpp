#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/any_game.hpp"
#include "session/match/notation.hpp"
#include "ui/terminal/frame.hpp"
#include "ui/views/layout.hpp"
#include "ui/views/overlay.hpp"

namespace tictactoe::ui {

struct Cursor {
    Square square;
    /// In Ultimate, this is the small board that the first of two digits has chosen.
    std::optional<std::size_t> chosen_board;
};

/// During a play-out, this counts the moves that are only imagined.
struct Imagined {
    std::size_t shown = 0;  ///< This many of the game's last moves have not really been played.
    std::size_t total = 0;
};

/// A Scene is a game to draw, together with everything that is drawn on top of it.
struct Scene {
    const AnyGame& game;
    Cursor cursor;
    /// The cursor is drawn in this player's colour. If there is no player, it is hidden.
    std::optional<Player> cursor_owner;
    Overlay overlay;
    Digits digits = Digits::ReadingOrder;
    Imagined imagined;
    /// In a puzzle the player has not seen the marks being made, so their order must be shown.
    bool is_puzzle = false;

    bool is_imagined() const { return imagined.shown > 0; }
    /// Returns which imagined move, counting from 1, was the last to be played on the square.
    std::optional<int> imagined_number(Square square) const;
};

/// A GameView decides how one kind of game looks, and how a player chooses a square in it. A view
/// has no state of its own.
class GameView {
public:
    virtual ~GameView() = default;

    /// Returns the layouts that the board can be drawn in, from the largest to the smallest.
    virtual std::vector<Layout> layouts(const Variant& variant) const = 0;
    /// Returns the width that the notes beside the board need.
    virtual int least_panel_width() const { return 12; }
    /// Draws the board, and tells the frame which square each part of it stands for. Returns the
    /// legend for the coach's symbols that it drew.
    virtual Legend draw(Frame& frame, const Layout& layout, const Scene& scene) const = 0;
    /// Draws whatever belongs beside the board and under the score.
    virtual void draw_notes(Frame& frame, Rect area, const Scene& scene) const = 0;

    /// Returns where the cursor goes when the position changes.
    virtual Cursor cursor_after_change(Square previous, const AnyGame& game) const = 0;
    /// Moves the cursor as the input asks. Returns a square if the input plays one, even if that
    /// move is illegal.
    virtual std::optional<Square> handle(Input input, Cursor& cursor, const AnyGame& game,
                                         Digits digits) const = 0;
    /// Returns whether the keys 1 to 9 play squares.
    virtual bool digits_play(Grid grid) const { return grid.is_3x3(); }
    /// Returns whether a square can be played by typing its name, such as h8.
    virtual bool names_play(Grid grid) const { return !grid.is_3x3(); }
    /// Moves the cursor to the square, if the game allows it there.
    virtual void point_at(Square square, Cursor& cursor, const AnyGame& /*game*/) const {
        cursor = {square};
    }
    /// Reads a typed word in the game's own notation. Returns nothing if the word is not in that
    /// notation, or if the game has none.
    virtual std::optional<Parsed<Square>> parse_square(std::string_view /*word*/,
                                                       const AnyGame& /*game*/,
                                                       Digits /*digits*/) const {
        return std::nullopt;
    }

    /// Returns the board as line mode prints it.
    virtual std::string as_text(const AnyGame& game) const = 0;
    /// Returns the rows of an ASCII picture that explains the game's special rule, if it has one.
    virtual std::vector<std::string> illustration() const { return {}; }
};

const GameView& view_for(GameKind kind);
const GameView& classic_view();
const GameView& vanishing_view();
const GameView& ultimate_view();

/// Returns the legal square nearest to `wanted`, or `wanted` itself if the game is over.
Square nearest_legal_square(Square wanted, const AnyGame& game);
/// Returns the square that an arrow, Home, End, PgUp or PgDn leads to, without leaving the
/// rectangle from `first` to `last`. Any other input leaves the square as it is.
Square moved_within(Square first, Square last, Square square, Input input);

}  // namespace tictactoe::ui
