#include "tui/draw_board.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "tui/marks.hpp"

namespace tictactoe::tui {
namespace {

void draw_grid(Frame& frame, const Layout& layout, const Rules& rules) {
    const Rect& board = layout.board;
    for (int col = 1; col < rules.cols(); ++col)
        frame.fill({layout.cell_at({col, 0}).x - 1, board.y, 1, board.height}, "│", styles::faint);
    for (int row = 1; row < rules.rows(); ++row) {
        const int y = layout.cell_at({0, row}).y - 1;
        frame.fill({board.x, y, board.width, 1}, "─", styles::faint);
        for (int col = 1; col < rules.cols(); ++col)
            frame.write({layout.cell_at({col, 0}).x - 1, y}, "┼", styles::faint);
    }
}

void draw_labels(Frame& frame, const Layout& layout, const Rules& rules, Square cursor) {
    // On a large board, the cursor's letter and number help the eye to find it.
    const auto style = [&](bool selected) {
        return selected && !has_digits(rules) ? styles::strong : styles::faint;
    };
    for (int col = 0; col < rules.cols(); ++col)
        frame.write({layout.cell_at({col, 0}).centre().x, layout.board.y - 1},
                    to_string(Square{col, 0}).substr(0, 1), style(col == cursor.col));
    const int gap = layout.cell.height > 1 ? 2 : 1;
    for (int row = 0; row < rules.rows(); ++row) {
        const std::string number = std::to_string(row + 1);
        const int x = layout.board.x - gap - static_cast<int>(number.size());
        frame.write({x, layout.cell_at({0, row}).centre().y}, number, style(row == cursor.row));
    }
}

void draw_mark(Frame& frame, Rect cell, Player player, Style style) {
    const auto picture = mark_picture(player, cell.height, frame.ascii());
    if (picture.size() > 1) style.bold = false;  // Some terminals smear bold blocks.
    if (style.reverse) frame.fill(cell, " ", style);
    Point middle{cell.centre().x, cell.y + (cell.height - static_cast<int>(picture.size())) / 2};
    for (const std::string& line : picture) {
        frame.write_centred(middle, line, style);
        ++middle.y;
    }
}

void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style) {
    frame.write({middle.x - 1, middle.y}, pair.substr(0, 1), style);
    frame.write({middle.x + 1, middle.y}, pair.substr(1), style);
}

void draw_last_move(Frame& frame, Rect cell, Player player, Rect selected) {
    const Style style = styles::of(player);
    if (cell.height >= 5) {
        frame.write({cell.centre().x, cell.bottom() - 1}, "•", style);
        return;
    }
    // The underline still shows when the cursor's brackets take the place of these.
    frame.write(cell.centre(), to_string(player), {style.ink, true, true});
    const bool shares_a_column = selected.y == cell.y && std::abs(selected.x - cell.x) == 2;
    if (!shares_a_column) draw_beside(frame, cell.centre(), "()", style);
}

void draw_cursor(Frame& frame, Rect cell, Style style) {
    if (cell.height == 1) {
        draw_beside(frame, cell.centre(), "[]", style);
        return;
    }
    frame.write({cell.x, cell.y}, "┌─", style);
    frame.write({cell.right() - 2, cell.y}, "─┐", style);
    frame.write({cell.x, cell.bottom() - 1}, "└─", style);
    frame.write({cell.right() - 2, cell.bottom() - 1}, "─┘", style);
}

void draw_empty(Frame& frame, const Layout& layout, Square square, const Game& game,
                const View& view) {
    const Point middle = layout.cell_at(square).centre();
    if (!layout.ruled) frame.write(middle, "·", styles::faint);
    if (has_digits(game.board().rules()) && game.state() == GameState::Playing)
        frame.write(middle, std::to_string(digit_for_square(square, view.preferences.digits)),
                    styles::faint);
}

void draw_coach_label(Frame& frame, Rect cell, const std::string& word) {
    Style style = word == "lose" ? styles::faint : styles::strong;
    style.reverse = word == "win";
    if (cell.height == 1)
        frame.write(cell.centre(), strings::capitalised(word.substr(0, 1)), style);
    else  // Under the digit where there is room, and in its place where there is not.
        frame.write_centred({cell.centre().x, cell.centre().y + (cell.height > 3 ? 1 : 0)}, word,
                            style);
}

/// Whose cursor shows: that of whoever is at the keyboard, or in a review who had a better move.
std::optional<Player> cursor_owner(const Game& game, const View& view) {
    if (const auto* const review = std::get_if<ReviewPage>(&view.page))
        return review->note() ? std::optional(opponent(game.turn())) : std::nullopt;
    if (game.state() != GameState::Playing) return std::nullopt;
    return view.link ? view.link->player : game.turn();
}

}  // namespace

void draw_board(Frame& frame, const Layout& layout, const Game& game, const View& view) {
    const Board& board = game.board();
    if (layout.ruled) draw_grid(frame, layout, board.rules());
    if (layout.labelled) draw_labels(frame, layout, board.rules(), view.cursor);

    const std::vector<Square> winning = board.winning_squares();
    const auto wins = [&](Square square) { return std::ranges::count(winning, square) > 0; };
    for (const Square square : board.rules().squares()) {
        const Rect cell = layout.cell_at(square);
        frame.on_click(cell, square);
        if (const auto mark = board.at(square)) {
            const Style style = styles::of(*mark);
            draw_mark(frame, cell, *mark, wins(square) ? styles::reversed(style) : style);
        } else {
            draw_empty(frame, layout, square, game, view);
        }
    }
    for (const auto& [square, word] : view.coach.labels)
        draw_coach_label(frame, layout.cell_at(square), word);
    const Rect selected = layout.cell_at(view.cursor);
    if (!game.moves().empty() && winning.empty())
        draw_last_move(frame, layout.cell_at(game.moves().back()), opponent(game.turn()), selected);
    if (const auto owner = cursor_owner(game, view))
        draw_cursor(frame, selected, styles::of(*owner));
    frame.cursor = selected.centre();
}

}  // namespace tictactoe::tui
