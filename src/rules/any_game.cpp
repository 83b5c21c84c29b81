#include "rules/any_game.hpp"

#include <cassert>

#include "rules/turns.hpp"

namespace tictactoe {
namespace {

std::optional<Player> mark_at(const UltimateGame& game, Square square) {
    return game.at(square);
}

std::optional<Player> mark_at(const auto& game_on_one_board, Square square) {
    return game_on_one_board.board().at(square);
}

/// Explains why a square that is on the grid is not in a small board that may be played in.
std::string why_not_in_play(const UltimateGame& game, Square move) {
    if (const auto board = game.board_in_play())
        return " is not in " + ultimate::board_name(*board) + ", where the last move sent " +
               to_string(game.turn()) + ".";
    return " is in " + ultimate::board_name(ultimate::board_of(move)) + ", which is closed.";
}

}  // namespace

AnyGame::AnyGame(Variant variant, Player opener) : variant_(variant) {
    assert(!has_fixed_grid(variant.kind) || variant.rules == Rules{});
    switch (variant.kind) {
        case GameKind::Classic: game_ = Game(variant.rules, opener); break;
        case GameKind::Vanishing: game_ = VanishingGame(opener); break;
        case GameKind::Ultimate: game_ = UltimateGame(opener); break;
    }
}

std::optional<Player> AnyGame::at(Square square) const {
    return std::visit([&](const auto& game) { return mark_at(game, square); }, game_);
}

Player AnyGame::opener() const {
    return std::visit([](const auto& game) { return game.opener(); }, game_);
}

const std::vector<Square>& AnyGame::moves() const {
    return std::visit([](const auto& game) -> const auto& { return game.moves(); }, game_);
}

Player AnyGame::mover(std::size_t index) const {
    return mover_at(index, opener());
}

GameState AnyGame::state() const {
    return std::visit([](const auto& game) { return game.state(); }, game_);
}

std::optional<Player> AnyGame::winner() const {
    return winner_of(state());
}

MoveResult AnyGame::check(Square square) const {
    return std::visit([&](const auto& game) { return game.check(square); }, game_);
}

std::vector<Square> AnyGame::legal_moves() const {
    return std::visit([](const auto& game) { return game.legal_moves(); }, game_);
}

std::string AnyGame::why_illegal(Square move) const {
    assert(!is_legal(move));
    const std::string name = to_string(move);
    if (over()) return name + " comes after the game is over.";
    if (check(move) == MoveResult::Taken) return name + " is taken.";
    if (grid().contains(move)) return name + why_not_in_play(as<UltimateGame>(), move);
    return name + " is off the board, which runs from a1 to " + to_string(grid().bottom_right()) +
           ".";
}

void AnyGame::play(Square square) {
    [[maybe_unused]] const MoveResult result =
        std::visit([&](auto& game) { return game.play(square); }, game_);
    assert(result == MoveResult::Ok);
}

void AnyGame::undo() {
    assert(!moves().empty());
    std::visit([](auto& game) { game.undo(); }, game_);
}

void AnyGame::reset() {
    std::visit([](auto& game) { game.reset(); }, game_);
}

AnyGame AnyGame::after(Square square) const {
    AnyGame next = *this;
    next.play(square);
    return next;
}

AnyGame AnyGame::rewound(std::size_t move_count) const {
    assert(move_count <= moves().size());
    if (move_count == moves().size()) return *this;
    AnyGame earlier(variant_, opener());
    for (std::size_t index = 0; index < move_count; ++index) earlier.play(moves()[index]);
    return earlier;
}

}  // namespace tictactoe
