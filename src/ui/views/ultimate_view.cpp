#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/ultimate_messages.hpp"
#include "ui/views/game_view.hpp"
#include "ui/views/panel.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
namespace {

using ultimate::square_in;

Square middle_of(std::size_t board) {
    return square_in(board, 4);
}

/// Returns the distance between neighbouring squares of a small board.
Point square_spacing(const Layout& layout) {
    return {std::max(2, (layout.cell.width - 1) / 3), std::max(1, (layout.cell.height - 1) / 3)};
}

/// Returns where a square is drawn. A small board's squares are spread evenly over its cell.
Point point_of(const Layout& layout, Square square) {
    const Point middle = layout.cell_at(square_at(ultimate::board_of(square))).centre();
    const Point spacing = square_spacing(layout);
    return {middle.x + spacing.x * (square.col % 3 - 1),
            middle.y + spacing.y * (square.row % 3 - 1)};
}

/// Returns the room for a square's mark. In a large window that is enough for a small picture.
Rect area_of(const Layout& layout, Square square) {
    const Point point = point_of(layout, square);
    const int rows = square_spacing(layout).y - 1;
    if (rows >= 3) return {point.x - 3, point.y - 1, 7, 3};
    if (rows == 2) return {point.x - 3, point.y, 6, 2};
    return {point.x, point.y, 1, 1};
}

void draw_small_mark(Frame& frame, Rect area, const Scene& scene, Square square) {
    const Player player = *scene.game.at(square);
    const bool is_closed = scene.game.as<UltimateGame>().is_closed(ultimate::board_of(square));
    const bool is_last = square == scene.game.moves().back();
    const Style style = is_closed ? styles::faint : styles::of(player);
    if (scene.imagined_number(square) && area.height == 3)
        draw_centred(frame, area, imagined_picture(player, area.grown().height),
                     {.ink = style.ink, .reverse = is_last});
    else if (scene.imagined_number(square))
        frame.write(area.centre(), strings::lower(to_string(player)),
                    {.ink = style.ink, .reverse = is_last});
    else if (is_last)
        draw_highlighted(frame, area, player);
    else
        draw_mark(frame, area, player, style);
}

void draw_selection(Frame& frame, Rect area, Player owner) {
    if (area.height == 1)
        draw_beside(frame, area.centre(), "[]", styles::of(owner));
    else
        draw_box(frame, area.grown(), {styles::of(owner).ink}, heavy_lines(frame.charset()));
}

/// Returns the small board that the next digit plays in, if there is one.
std::optional<std::size_t> board_for_digits(const AnyGame& game, const Cursor& cursor) {
    const auto in_play = game.as<UltimateGame>().board_in_play();
    return in_play ? in_play : cursor.chosen_board;
}

/// Draws a small board that nobody has won. It shows digits if the next digit key would play in it.
void draw_small_board(Frame& frame, const Layout& layout, const Scene& scene, std::size_t board) {
    const auto& game = scene.game.as<UltimateGame>();
    const auto numbered = board_for_digits(scene.game, scene.cursor);
    const bool playing = !scene.game.over();
    for (std::size_t place = 0; place < 9; ++place) {
        const Square square = square_in(board, place);
        const Point point = point_of(layout, square);
        if (game.at(square)) {
            draw_small_mark(frame, area_of(layout, square), scene, square);
        } else if (numbered == board && playing) {
            // The digit keys play in the real position, so an imagined one does not show them.
            frame.write(point,
                        scene.is_imagined() ? "·" : messages::digit_for_place(place, scene.digits));
        } else {
            frame.write(point, "·", !numbered && playing ? styles::plain : styles::faint);
        }
    }
}

/// Draws one large mark over a small board. It is dotted if an imagined move won the board.
void draw_won_board(Frame& frame, Rect cell, const Scene& scene, std::size_t board, Style style) {
    const Player winner = *scene.game.as<UltimateGame>().winner_of_board(board);
    bool imagined = false;
    for (std::size_t place = 0; place < 9; ++place)
        imagined = imagined || scene.imagined_number(square_in(board, place)).has_value();
    if (!imagined) {
        draw_mark(frame, cell, winner, style);
        return;
    }
    style.bold = false;
    if (style.reverse) frame.fill(cell, " ", style);
    draw_centred(frame, cell, imagined_picture(winner, cell.height), style);
}

/// Returns the board that the cursor's square would send the opponent to, unless they could choose.
std::optional<std::size_t> board_sent_to(const Scene& scene) {
    UltimateGame next = scene.game.as<UltimateGame>();
    if (scene.is_imagined() || scene.cursor_owner != next.turn()) return std::nullopt;
    if (next.play(scene.cursor.square) != MoveResult::Ok || next.state() != GameState::Playing)
        return std::nullopt;
    return next.board_in_play();
}

/// Draws a box around each board in play, and a dotted frame where the opponent would be sent.
void draw_boxes(Frame& frame, const Layout& layout, const Scene& scene) {
    const auto& game = scene.game.as<UltimateGame>();
    const auto in_play = board_for_digits(scene.game, scene.cursor);
    const auto sent_to = board_sent_to(scene);
    for (std::size_t board = 0; board < 9; ++board) {
        const Rect cell = layout.cell_at(square_at(board));
        if (game.is_closed(board)) continue;
        if (sent_to == board && in_play != board)
            draw_box(frame, cell, {styles::of(opponent(game.turn())).ink},
                     dotted_lines(frame.charset()));
        else if (in_play.value_or(board) == board)
            draw_box(frame, cell, {styles::of(game.turn()).ink});
        if (!in_play && !scene.is_imagined())
            frame.write_centred({cell.centre().x, cell.y},
                                ' ' + messages::digit_for_place(board, scene.digits) + ' ');
    }
}

/// A digit plays a square of the board in play. If any board is allowed, it chooses the board
/// first.
std::optional<Square> handle_digit(std::size_t place, Cursor& cursor, const AnyGame& game) {
    if (const auto known = board_for_digits(game, cursor))
        return cursor.square = square_in(*known, place);
    const std::size_t board = place;
    const Square middle = middle_of(board);
    // Trying to play in a closed board gets the player an explanation.
    if (game.over() || game.as<UltimateGame>().is_closed(board)) return middle;
    cursor = {nearest_legal_square(middle, game), board};
    return std::nullopt;
}

class UltimateView final : public GameView {
public:
    std::vector<Layout> layouts(const Variant& /*variant*/) const override {
        std::vector<Layout> all = large_layouts(Grid{3, 3});
        all.push_back({.cell = {7, 3}, .has_title = false});
        return all;
    }

    int least_panel_width() const override { return 17; }

    Legend draw(Frame& frame, const Layout& layout, const Scene& scene) const override {
        const auto& game = scene.game.as<UltimateGame>();
        draw_grid(frame, layout);

        const std::vector<Square> winning = game.results().winning_squares();
        for (std::size_t board = 0; board < 9; ++board) {
            if (const auto winner = game.winner_of_board(board)) {
                Style style = styles::of(*winner);
                style.reverse = std::ranges::count(winning, square_at(board)) > 0;
                draw_won_board(frame, layout.cell_at(square_at(board)), scene, board, style);
            } else {
                draw_small_board(frame, layout, scene, board);
            }
        }
        const bool has_room_for_boxes = layout.cell.height >= 5;
        if (has_room_for_boxes && !scene.game.over()) draw_boxes(frame, layout, scene);

        const Point spacing = square_spacing(layout);
        for (const Square square : UltimateGame::grid.squares()) {
            const Point point = point_of(layout, square);
            frame.on_click({point.x - spacing.x / 2, point.y - spacing.y / 2, spacing.x, spacing.y},
                           square);
        }
        Legend legend = draw_overlay(frame, scene.overlay, scene.game,
                                     [&](Square square) { return area_of(layout, square); });
        draw_board_labels(frame, scene.overlay, layout, legend);
        frame.cursor = point_of(layout, scene.cursor.square);
        if (scene.cursor_owner)
            draw_selection(frame, area_of(layout, scene.cursor.square), *scene.cursor_owner);
        if (scene.is_imagined())
            legend.push_back(
                {area_of(layout, {}).height == 3 ? ":::" : "x o", styles::plain, "imagined"});
        return legend;
    }

    void draw_notes(Frame& frame, Rect area, const Scene& scene) const override {
        if (scene.game.over() || scene.cursor_owner != scene.game.turn()) return;
        draw_paragraphs(frame, area,
                        messages::ultimate_messages().notes_on(scene.game, scene.cursor.square));
    }

    Cursor cursor_after_change(Square previous, const AnyGame& game) const override {
        const auto board = game.as<UltimateGame>().board_in_play();
        if (!game.grid().contains(previous)) previous = game.grid().centre();
        return {nearest_legal_square(board && !game.over() ? middle_of(*board) : previous, game)};
    }

    std::optional<Square> handle(Input input, Cursor& cursor, const AnyGame& game,
                                 Digits digits) const override {
        if (const auto number = digit(input))
            return handle_digit(place_of(square_for_digit(*number, digits)), cursor, game);
        if (is(input, Key::Enter)) return cursor.square;

        if (const auto* const clicked = std::get_if<Square>(&input)) {
            point_at(*clicked, cursor, game);
            return *clicked;
        }
        const auto board = game.as<UltimateGame>().board_in_play();
        cursor = {moved_within(square_in(board.value_or(0), 0), square_in(board.value_or(8), 8),
                               cursor.square, input)};
        return std::nullopt;
    }

    bool digits_play(Grid /*grid*/) const override { return true; }

    /// The cursor never leaves the board in play.
    void point_at(Square square, Cursor& cursor, const AnyGame& game) const override {
        const auto board = game.as<UltimateGame>().board_in_play();
        if (!board || board == ultimate::board_of(square)) cursor = {square};
    }

    std::optional<Parsed<Square>> parse_square(std::string_view word, const AnyGame& game,
                                               Digits digits) const override {
        const std::string dashed =
            word.size() == 2 ? std::string{word[0], '-', word[1]} : std::string(word);
        if (const auto square = parse_board_and_square(dashed, game.kind(), digits)) return *square;
        if (word.size() != 1 || !strings::only(word, "123456789")) return std::nullopt;
        if (const auto board = game.as<UltimateGame>().board_in_play())
            return square_in(*board, place_of(square_for_digit(word[0] - '0', digits)));
        return Problem{"Any open board will do, so type two digits: the board, then its square."};
    }

    std::string as_text(const AnyGame& any_game) const override {
        const auto& game = any_game.as<UltimateGame>();
        std::string text = "  a b c   d e f   g h i";
        for (const Square square : UltimateGame::grid.squares()) {
            if (square == Square{0, 3} || square == Square{0, 6})
                text += "\n  ------+-------+------";
            if (square.col == 0) text += '\n' + std::to_string(square.row + 1);
            text += square.col == 3 || square.col == 6 ? " | " : " ";
            text += game.at(square) ? to_string(*game.at(square)) : ".";
        }
        for (std::size_t board = 0; board < 9; ++board)
            if (game.is_closed(board)) text += '\n' + messages::small_board_in_words(game, board);
        return text;
    }

    std::vector<std::string> illustration() const override {
        // clang-format off
        return {". . . | . . . | ? ? ?",
                ". . . | . . . | ? ? ?  O plays",
                ". . . | . . . | ? ? ?  top right",
                "------+-------+------",
                ". . . | . . X | . . .  X marks",
                ". . . | . . . | . . .  top right",
                ". . . | . . . | . . ."};
        // clang-format on
    }
};

}  // namespace

const GameView& ultimate_view() {
    static const UltimateView view;
    return view;
}

}  // namespace tictactoe::ui
