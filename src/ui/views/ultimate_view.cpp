#include <algorithm>

#include "rules/ultimate_game.hpp"
#include "ui/views/classic_view.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
namespace {

/// A small board's squares are spread over its cell, inside a ring where there is room for one.
Point spot_of(const Layout& layout, Square square) {
    const Point middle = layout.cell_at(square_at(ultimate::board_of(square))).centre();
    const int across = std::max(2, (layout.cell.width - 1) / 3);
    const int down = std::max(1, (layout.cell.height - 1) / 3);
    return {middle.x + across * (square.col % 3 - 1), middle.y + down * (square.row % 3 - 1)};
}

bool has_rings(const Layout& layout) {
    return layout.cell.height >= 5;
}

void draw_axes(Frame& frame, const Layout& layout, Square cursor) {
    for (int index = 0; index < 9; ++index) {
        const Point spot = spot_of(layout, {index, index});
        const std::string name = to_string(Square{index, index});
        frame.write({spot.x, layout.board.y - 1}, name.substr(0, 1),
                    index == cursor.col ? styles::strong : styles::faint);
        frame.write({layout.board.x - 2, spot.y}, name.substr(1),
                    index == cursor.row ? styles::strong : styles::faint);
    }
}

/// Digits stand where the next digit key would play.
void draw_squares(Frame& frame, const Layout& layout, const Scene& scene, std::size_t board,
                  Digits digits) {
    const AnyGame& game = scene.game;
    const auto numbered = game.as<UltimateGame>().board_in_play()
                              ? game.as<UltimateGame>().board_in_play()
                              : scene.picked_board;
    const bool drawn = game.as<UltimateGame>().is_closed(board);
    for (std::size_t place = 0; place < 9; ++place) {
        const Square square = ultimate::square_in(board, place);
        const Point spot = spot_of(layout, square);
        if (const auto mark = game.at(square)) {
            Style style = drawn ? styles::faint : styles::of(*mark);
            style.reverse = square == game.moves().back();
            frame.write(spot, to_string(*mark), style);
        } else if (numbered == board && !game.over()) {
            frame.write(spot, std::to_string(digit_for_square(square_at(place), digits)));
        } else {
            frame.write(spot, "·", !numbered && !game.over() ? styles::plain : styles::faint);
        }
    }
}

/// Rings round the boards in play, and a label on each board where the cursor's square would send
/// the opponent.
void draw_rings(Frame& frame, const Layout& layout, const Scene& scene, Digits digits) {
    const AnyGame& game = scene.game;
    const auto in_play = game.as<UltimateGame>().board_in_play();
    const bool sends = scene.cursor_owner == game.turn() && game.is_legal(scene.cursor);
    const AnyGame next = sends ? game.after(scene.cursor) : game;
    for (std::size_t board = 0; board < 9; ++board) {
        const Rect cell = layout.cell_at(square_at(board));
        if (game.as<UltimateGame>().is_closed(board)) continue;
        if (in_play.value_or(board) == board) draw_box(frame, cell, {styles::of(game.turn()).ink});
        if (!in_play && !scene.picked_board)
            frame.write_centred(
                {cell.centre().x, cell.y},
                ' ' + std::to_string(digit_for_square(square_at(board), digits)) + ' ',
                styles::faint);
        if (sends && !next.over() &&
            next.as<UltimateGame>().board_in_play().value_or(board) == board &&
            !next.as<UltimateGame>().is_closed(board))
            frame.write_centred({cell.centre().x, cell.bottom() - 1},
                                ' ' + to_string(next.turn()) + " next ", styles::of(next.turn()));
    }
}

}  // namespace

void draw_ultimate(Frame& frame, const Layout& layout, const Scene& scene, Digits digits) {
    const AnyGame& game = scene.game;
    draw_grid(frame, layout, Grid{});
    draw_axes(frame, layout, scene.cursor);
    const std::vector<Square> winning = game.as<UltimateGame>().results().winning_squares();
    for (std::size_t board = 0; board < 9; ++board) {
        if (const auto winner = game.as<UltimateGame>().winner_of_board(board)) {
            Style style = styles::of(*winner);
            style.reverse = std::ranges::count(winning, square_at(board)) > 0;
            draw_mark(frame, layout.cell_at(square_at(board)), *winner, style);
        } else {
            draw_squares(frame, layout, scene, board, digits);
        }
    }
    if (has_rings(layout) && !game.over()) draw_rings(frame, layout, scene, digits);

    const Point step{spot_of(layout, {1, 1}).x - spot_of(layout, {0, 0}).x,
                     spot_of(layout, {1, 1}).y - spot_of(layout, {0, 0}).y};
    for (const Square square : game.grid().squares()) {
        const Point spot = spot_of(layout, square);
        frame.on_click({spot.x - step.x / 2, spot.y - step.y / 2, step.x, step.y}, square);
    }
    draw_overlay(frame, scene.overlay, game, [&](Square square) {
        const Point spot = spot_of(layout, square);
        return Rect{spot.x, spot.y, 1, 1};
    });
    frame.cursor = spot_of(layout, scene.cursor);
    if (scene.cursor_owner) draw_beside(frame, frame.cursor, "[]", styles::of(*scene.cursor_owner));
}

}  // namespace tictactoe::ui
