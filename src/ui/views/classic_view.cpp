#include "ui/views/classic_view.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/views/panel.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
namespace {

void draw_axes(Frame& frame, const Layout& layout, Grid grid, Square square) {
    // The square's letter and number are bold, which helps the eye to find it.
    const auto style = [&](bool selected) { return selected ? styles::strong : styles::faint; };
    for (int col = 0; col < grid.cols; ++col)
        frame.write(
            {layout.cell_at({col, 0}).centre().x, layout.board.y - 1 - layout.border_width()},
            to_string(Square{col, 0}).substr(0, 1), style(col == square.col));
    const int gap = (layout.cell.height > 1 ? 2 : 1) + layout.border_width();
    for (int row = 0; row < grid.rows; ++row) {
        const std::string number = std::to_string(row + 1);
        const int x = layout.board.x - gap - static_cast<int>(number.size());
        frame.write({x, layout.cell_at({0, row}).centre().y}, number, style(row == square.row));
    }
}

/// Marks the last move with a small sign on 3x3. On a larger board it highlights the whole cell.
void draw_last_move(Frame& frame, Rect cell, Player player, Grid grid) {
    const Style style = styles::of(player);
    if (!grid.is_3x3()) {
        draw_highlighted(frame, cell, player);
    } else if (cell.height >= 5) {
        frame.write({cell.centre().x, cell.bottom() - 1}, "•", style);
    } else if (cell.height == 3) {
        frame.write({cell.x, cell.centre().y}, "(", style);
        frame.write({cell.right() - 1, cell.centre().y}, ")", style);
    } else {
        // The underline still shows when the cursor's brackets take the place of these.
        frame.write(cell.centre(), to_string(player), {style.ink, true, true});
        draw_beside(frame, cell.centre(), "()", style);
    }
}

void draw_cursor(Frame& frame, const Layout& layout, Rect box, Player owner) {
    const Style style = styles::of(owner);
    if (layout.has_border) {
        draw_box(frame, box.grown(), {style.ink}, heavy_lines(frame.charset()));
        return;
    }
    if (box.height == 1) {
        // Among closely packed marks, brackets in a player's colour would be hard to find.
        draw_beside(frame, box.centre(), "[]", layout.has_grid_lines ? style : styles::strong);
        return;
    }
    const int arm = box.height >= 5 ? 1 : 0;  // In a smaller cell, arms would touch the mark.
    for (const int y : {box.y, box.bottom() - 1}) {
        frame.fill({box.x + 1, y, arm, 1}, "─", style);
        frame.fill({box.right() - 2, y, arm, 1}, "─", style);
        frame.write({box.x, y}, y == box.y ? "┌" : "└", style);
        frame.write({box.right() - 1, y}, y == box.y ? "┐" : "┘", style);
    }
}

void draw_empty(Frame& frame, const Layout& layout, Square square, const AnyGame& game,
                Digits digits) {
    const Point middle = layout.cell_at(square).centre();
    if (!layout.has_grid_lines) frame.write(middle, "·", styles::faint);
    if (game.grid().is_3x3() && !game.over())
        frame.write(middle, std::to_string(digit_for_square(square, digits)), styles::faint);
}

}  // namespace

const GameView& classic_view() {
    static const BoardView<Game> view;
    return view;
}

template <class GameType>
std::vector<Layout> BoardView<GameType>::layouts(const Variant& variant) const {
    const Grid grid = variant.grid();
    if (grid.is_3x3()) {
        std::vector<Layout> all = large_layouts(grid);
        all.push_back({.cells = grid, .cell = {3, 1}});
        all.push_back({.cells = grid, .cell = {3, 1}, .has_title = false});
        return all;
    }
    // A larger board is a diagram with axes. Its lines keep neighbouring marks apart, and where
    // there is no room for lines the marks are letters among dots.
    std::vector<Layout> all = large_layouts(grid);
    all.push_back({.cells = grid, .cell = {6, 2}});
    all.push_back({.cells = grid, .cell = {3, 1}});
    for (Layout& layout : all) layout.has_border = true;
    all.push_back({.cells = grid, .cell = {1, 1}, .has_grid_lines = false, .has_title = false});
    for (Layout& layout : all) layout.has_axes = true;
    return all;
}

template <class GameType>
Legend BoardView<GameType>::draw(Frame& frame, const Layout& layout, const Scene& scene) const {
    const auto& game = scene.game.as<GameType>();
    const Grid grid = grid_of(game.board().rules());
    if (layout.has_grid_lines) draw_grid(frame, layout);
    const bool points_at_cursor = scene.cursor_owner || game.moves().empty();
    if (layout.has_axes)
        draw_axes(frame, layout, grid,
                  points_at_cursor ? scene.cursor.square : game.moves().back());

    const std::vector<Square> winning = game.board().winning_squares();
    Legend legend;
    for (const Square square : grid.squares()) {
        const Rect cell = layout.cell_at(square);
        frame.on_click(cell, square);
        if (game.board().at(square))
            draw_occupied(frame, cell, square, scene, std::ranges::count(winning, square) > 0,
                          legend);
        else
            draw_empty(frame, layout, square, scene.game, scene.digits);
    }
    if (!scene.is_imagined() && !game.moves().empty() && winning.empty())
        draw_last_move(frame, layout.cell_at(game.moves().back()), opponent(game.turn()), grid);
    for (const LegendEntry& entry :
         draw_overlay(frame, scene.overlay, scene.game,
                      [&](Square square) { return layout.cell_at(square); }))
        add_once(legend, entry);

    const Rect selected = layout.cell_at(scene.cursor.square);
    if (scene.cursor_owner) draw_cursor(frame, layout, selected, *scene.cursor_owner);
    frame.cursor = selected.centre();
    return legend;
}

template <class GameType>
void BoardView<GameType>::draw_occupied(Frame& frame, Rect cell, Square square, const Scene& scene,
                                        bool is_winning, Legend& legend) const {
    const Player player = *scene.game.at(square);
    if (const auto number = scene.imagined_number(square)) {
        // A new mark is easy to miss in a small cell, so the latest one is highlighted there.
        const bool is_latest = square == scene.game.moves().back();
        const Style style{.ink = styles::of(player).ink,
                          .reverse = is_winning || (is_latest && cell.height < 5)};
        if (is_winning && scene.game.grid().is_3x3()) frame.fill(cell, " ", style);
        const std::string symbol = draw_imagined(frame, cell, player, *number, style);
        add_once(legend, {symbol, styles::plain, "imagined"});
    } else if (is_faded(scene.game.as<GameType>(), square)) {
        draw_centred(frame, cell, faded_picture(player, cell.height, frame.charset()),
                     {styles::of(player).ink});
        const char* const shade = frame.charset() == Charset::Ascii ? "..." : "░░░";
        if (scene.is_imagined())
            add_once(legend, {cell.height >= 5 ? shade : "x o", styles::plain, "vanishes next"});
    } else if (is_winning && !scene.game.grid().is_3x3()) {
        draw_highlighted(frame, cell, player);
    } else {
        Style style = styles::of(player);
        style.reverse = is_winning;
        draw_mark(frame, cell, player, style);
    }
}

template <class GameType>
void BoardView<GameType>::draw_notes(Frame& frame, Rect area, const Scene& scene) const {
    if (area.height < 2 || scene.game.moves().empty() || scene.game.grid().is_3x3()) return;
    frame.write({area.x, area.y}, "Moves", styles::faint);
    draw_moves(frame, area.below(area.y + 1), scene.game);
}

template <class GameType>
Cursor BoardView<GameType>::cursor_after_change(Square previous, const AnyGame& game) const {
    return {game.grid().contains(previous) ? previous : game.grid().centre()};
}

template <class GameType>
std::optional<Square> BoardView<GameType>::handle(Input input, Cursor& cursor, const AnyGame& game,
                                                  Digits digits) const {
    if (const auto number = digit(input); number && game.grid().is_3x3())
        return cursor.square = square_for_digit(*number, digits);
    if (const auto* const clicked = std::get_if<Square>(&input)) return cursor.square = *clicked;
    if (is(input, Key::Enter)) return cursor.square;
    cursor.square = moved_within({0, 0}, game.grid().bottom_right(), cursor.square, input);
    return std::nullopt;
}

template <class GameType>
std::string BoardView<GameType>::as_text(const AnyGame& game) const {
    const Grid grid = game.grid();
    const std::size_t margin = std::to_string(grid.rows).size();
    std::string text(margin, ' ');
    for (int col = 0; col < grid.cols; ++col) text += {' ', to_string(Square{col, 0}).front()};
    for (const Square square : grid.squares()) {
        if (square.col == 0)
            text += '\n' + strings::right_aligned(static_cast<std::size_t>(square.row) + 1, margin);
        const std::string mark = game.at(square) ? to_string(*game.at(square)) : ".";
        text += ' ' + (is_faded(game.as<GameType>(), square) ? strings::lower(mark) : mark);
    }
    return text;
}

template class BoardView<Game>;
template class BoardView<VanishingGame>;

}  // namespace tictactoe::ui
