#include "ui/views/cursor.hpp"

#include <algorithm>

#include "rules/ultimate_game.hpp"
#include "ui/pages/input.hpp"

namespace tictactoe::ui {
namespace {

struct Range {
    Square first;
    Square last;
};

/// The whole board, or in Ultimate the small board that must be played in.
Range range_of_cursor(const AnyGame& game) {
    if (game.kind() == GameKind::Ultimate)
        if (const auto board = game.as<UltimateGame>().board_in_play())
            return {ultimate::square_in(*board, 0), ultimate::square_in(*board, 8)};
    return {{0, 0}, {game.grid().cols - 1, game.grid().rows - 1}};
}

Square moved_within(Range range, Square square, Gesture gesture) {
    if (is(gesture, Key::Home)) square.col = range.first.col;
    if (is(gesture, Key::End)) square.col = range.last.col;
    if (is(gesture, Key::PageUp)) square.row = range.first.row;
    if (is(gesture, Key::PageDown)) square.row = range.last.row;
    return {std::clamp(square.col + across(gesture), range.first.col, range.last.col),
            std::clamp(square.row + down(gesture), range.first.row, range.last.row)};
}

}  // namespace

void Cursor::select(Square square) {
    square_ = square;
    picked_board_.reset();
}

void Cursor::restart(const AnyGame& game) {
    square_ = game.grid().centre();
    follow(game);
}

void Cursor::follow(const AnyGame& game) {
    picked_board_.reset();
    if (!game.grid().contains(square_)) square_ = game.grid().centre();
    if (game.kind() != GameKind::Ultimate) return;
    const auto board = game.as<UltimateGame>().board_in_play();
    settle_near(board ? ultimate::square_in(*board, 4) : square_, game);
}

std::optional<Square> Cursor::handle(Gesture gesture, const AnyGame& game, Digits digits) {
    if (const auto number = digit(gesture))
        return take_digit(square_for_digit(*number, digits), game);
    const auto* const clicked = std::get_if<Square>(&gesture);
    if (!clicked && !is(gesture, Key::Enter)) {
        select(moved_within(range_of_cursor(game), square_, gesture));
        return std::nullopt;
    }
    if (clicked && game.check(*clicked) == MoveResult::OffBoard &&
        game.as<UltimateGame>().board_in_play())
        return *clicked;
    if (clicked) select(*clicked);
    return square_;
}

std::optional<Square> Cursor::take_digit(Square named, const AnyGame& game) {
    if (game.grid().is_3x3()) return square_ = named;
    if (game.kind() != GameKind::Ultimate) return std::nullopt;
    const auto in_play = game.as<UltimateGame>().board_in_play();
    if (const auto board = in_play ? in_play : picked_board_)
        return square_ = ultimate::square_in(*board, place_of(named));
    const Square middle = ultimate::square_in(place_of(named), 4);
    if (game.over() || game.as<UltimateGame>().is_closed(place_of(named)))
        return middle;  // To be told why not.
    picked_board_ = place_of(named);
    settle_near(middle, game);
    return std::nullopt;
}

void Cursor::settle_near(Square wanted, const AnyGame& game) {
    const std::vector<Square> legal = game.legal_moves();
    if (legal.empty()) return;
    square_ = std::ranges::min(legal, {}, [&](Square each) {
        const Square offset{each.col - wanted.col, each.row - wanted.row};
        return offset.col * offset.col + offset.row * offset.row;
    });
}

}  // namespace tictactoe::ui
