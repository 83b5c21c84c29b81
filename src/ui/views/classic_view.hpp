#pragma once

#include "ui/views/game_view.hpp"

namespace tictactoe::ui {

/// This view shows a game that is played on one Board, of any size: a Game or a VanishingGame.
template <class GameType>
class BoardView : public GameView {
public:
    std::vector<Layout> layouts(const Variant& variant) const override;
    Legend draw(Frame& frame, const Layout& layout, const Scene& scene) const override;
    void draw_notes(Frame& frame, Rect area, const Scene& scene) const override;

    Cursor cursor_after_change(Square previous, const AnyGame& game) const override;
    std::optional<Square> handle(Input input, Cursor& cursor, const AnyGame& game,
                                 Digits digits) const override;

    std::string as_text(const AnyGame& game) const override;

protected:
    /// Returns whether the mark on this square is drawn faded.
    virtual bool is_faded(const GameType& /*game*/, Square /*square*/) const { return false; }

private:
    /// Draws the mark on a square, and adds an entry to the legend if the mark needs one.
    void draw_occupied(Frame& frame, Rect cell, Square square, const Scene& scene, bool is_winning,
                       Legend& legend) const;
};

}  // namespace tictactoe::ui
