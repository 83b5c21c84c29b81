#include "ui/views/classic_view.hpp"

#include <algorithm>

#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/marks.hpp"
#include "ui/views/panel.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
namespace {

void draw_labels(Frame& frame, const Layout& layout, Grid grid, Square cursor) {
    // The cursor's letter and number help the eye to find it.
    const auto style = [&](bool selected) { return selected ? styles::strong : styles::faint; };
    for (int col = 0; col < grid.cols; ++col)
        frame.write({layout.cell_at({col, 0}).centre().x, layout.board.y - 1},
                    to_string(Square{col, 0}).substr(0, 1), style(col == cursor.col));
    const int gap = layout.cell.height > 1 ? 2 : 1;
    for (int row = 0; row < grid.rows; ++row) {
        const std::string number = std::to_string(row + 1);
        const int x = layout.board.x - gap - static_cast<int>(number.size());
        frame.write({x, layout.cell_at({0, row}).centre().y}, number, style(row == cursor.row));
    }
}

/// On 3x3 a small sign is enough. Among hundreds of squares, the whole cell is lit.
void draw_last_move(Frame& frame, Rect cell, Player player, Grid grid) {
    const Style style = styles::of(player);
    if (!grid.is_3x3()) {
        draw_mark(frame, cell, player, styles::reversed(style));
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

void draw_cursor(Frame& frame, Rect cell, bool ruled, Style style) {
    if (cell.height == 1) {
        draw_beside(frame, cell.centre(), "[]", style);
        return;
    }
    const Rect box = ruled ? cell : Rect{cell.x - 1, cell.y, cell.width + 2, cell.height};
    const int arm = cell.height >= 5 ? 1 : 0;  // In a smaller cell, arms would touch the mark.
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
    if (!layout.ruled) frame.write(middle, "·", styles::faint);
    if (game.grid().is_3x3() && !game.over())
        frame.write(middle, std::to_string(digit_for_square(square, digits)), styles::faint);
}

/// In the title's place. Where there is no title it goes over the scoreboard, or on 3x3 under it.
void draw_link(Frame& frame, const Layout& layout, const Link& link, const std::string& subtitle) {
    const std::string word = messages::heading(link);
    const Rect& panel = layout.panel;
    if (layout.titled)
        draw_title(frame, link.connected() ? word + " as " + to_string(link.player) : word,
                   subtitle);
    else if (layout.labelled)
        frame.write({panel.x, panel.y - 1}, shorten(word, panel.width), styles::strong);
    else
        frame.write({std::min(panel.x, frame.size().width - text_width(word)), panel.y + 3}, word,
                    styles::strong);
}

}  // namespace

void draw_board(Frame& frame, const Layout& layout, const Scene& scene, Digits digits) {
    const AnyGame& game = scene.game;
    if (layout.ruled) draw_grid(frame, layout, game.grid());
    if (layout.labelled) draw_labels(frame, layout, game.grid(), scene.cursor);

    const std::vector<Square> winning =
        (game.kind() == GameKind::Vanishing ? game.as<VanishingGame>().board()
                                            : game.as<Game>().board())
            .winning_squares();
    for (const Square square : game.grid().squares()) {
        const Rect cell = layout.cell_at(square);
        frame.on_click(cell, square);
        if (const auto mark = game.at(square)) {
            Style style = styles::of(*mark);
            style.reverse = std::ranges::count(winning, square) > 0;
            if (game.kind() == GameKind::Vanishing &&
                game.as<VanishingGame>().vanishes_next(square))
                draw_centred(frame, cell, faded_picture(*mark, cell.height, frame.charset()),
                             {style.ink});
            else
                draw_mark(frame, cell, *mark, style);
        } else {
            draw_empty(frame, layout, square, game, digits);
        }
    }
    const Rect selected = layout.cell_at(scene.cursor);
    if (!game.moves().empty() && winning.empty())
        draw_last_move(frame, layout.cell_at(game.moves().back()), opponent(game.turn()),
                       game.grid());
    draw_overlay(frame, scene.overlay, game, [&](Square square) { return layout.cell_at(square); });
    if (scene.cursor_owner)
        draw_cursor(frame, selected, layout.ruled, styles::of(*scene.cursor_owner));
    frame.cursor = selected.centre();
}

Point draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                 const Context& context) {
    const MatchState& state = context.state();
    const Layout layout = lay_out(state.setup.variant, frame.size(), panel_width(state));
    switch (scene.game.kind()) {
        case GameKind::Classic:
        case GameKind::Vanishing: draw_board(frame, layout, scene, context.session.digits()); break;
        case GameKind::Ultimate:
            draw_ultimate(frame, layout, scene, context.session.digits());
            break;
    }
    std::vector<std::string> notes;
    if (!scene.game.over() && scene.cursor_owner == scene.game.turn())
        notes = messages::messages_for(scene.game.kind()).notes_on(scene.game, scene.cursor);
    draw_panel(frame, layout.panel, state, scene.game, notes);
    const std::string subtitle =
        state.setup.variant.is_ordinary() ? "" : messages::describe(state.setup.variant);
    if (const auto link = context.session.link())
        draw_link(frame, layout, *link, subtitle);
    else if (layout.titled)
        draw_title(frame, title, subtitle);
    return {layout.board.centre().x, layout.status_row};
}

}  // namespace tictactoe::ui
