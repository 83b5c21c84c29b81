#include "ai/ultimate/facts.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <optional>

namespace tictactoe::ai::ultimate {
namespace {

using FactKind = Fact::Kind;

template <class Predicate>
Nine places_where(Predicate holds) {
    Nine places = 0;
    for (std::size_t place = 0; place < 9; ++place)
        if (holds(place)) places |= bit_for(place);
    return places;
}

/// Returns the places that hold this mark, or the empty places if there is no mark.
Nine places_with(const Board& board, std::optional<Player> mark) {
    return places_where([&](std::size_t place) { return board.at(square_at(place)) == mark; });
}

Nine open_boards(const UltimateGame& game) {
    return places_where([&](std::size_t board) { return !game.is_closed(board); });
}

/// Returns whether a line through one of the places in `through` has two places in `own`, and its
/// third in `free`.
bool has_two_in_a_line(Nine own, Nine free, Nine through) {
    return std::ranges::any_of(lines_of_three, [&](Nine line) {
        return (line & through) != 0 && (line & free) != 0 &&
               std::popcount(static_cast<Nine>(line & own)) == 2;
    });
}

bool has_two_in_a_row(const Board& board, Player player, Nine through = all_nine) {
    return has_two_in_a_line(places_with(board, player), places_with(board, std::nullopt), through);
}

UltimateGame game_after(UltimateGame game, Square move) {
    [[maybe_unused]] const MoveResult played = game.play(move);
    assert(played == MoveResult::Ok);
    return game;
}

/// Returns whether the player to move has more than one board to choose from.
bool has_free_move(const UltimateGame& game) {
    return game.state() == GameState::Playing && !game.board_in_play() &&
           std::popcount(open_boards(game)) > 1;
}

/// Returns the most important thing that the move does in its own small board.
std::optional<FactKind> effect_in_board(const UltimateGame& game, const UltimateGame& next,
                                        Square move) {
    const std::size_t board = tictactoe::ultimate::board_of(move);
    const Nine place = bit_for(tictactoe::ultimate::place_in_board(move));
    const Player player = game.turn();
    if (next.winner_of_board(board)) {
        const Nine won = places_with(next.results(), player);
        return has_two_in_a_line(won, open_boards(next), bit_for(board)) ? FactKind::WinsSecondBoard
                                                                         : FactKind::WinsBoard;
    }
    if (has_two_in_a_row(game.small_board(board), opponent(player), place))
        return FactKind::BlocksInBoard;
    if (has_two_in_a_row(next.small_board(board), player, place)) return FactKind::ThreatensBoard;
    return std::nullopt;
}

/// Returns where the last move has sent the player to move.
Fact destination(const UltimateGame& next) {
    if (has_free_move(next)) return {FactKind::GivesFreeMove};
    const std::size_t board = tictactoe::ultimate::board_of(next.legal_moves().front());
    if (has_two_in_a_row(next.small_board(board), next.turn()))
        return {.kind = FactKind::SendsToWinnableBoard, .board = board};
    return {.kind = FactKind::SendsToSafeBoard,
            .count = std::popcount(places_with(next.small_board(board), next.turn())),
            .board = board};
}

}  // namespace

std::vector<Fact> facts_about(const UltimateGame& game, Square move) {
    const UltimateGame next = game_after(game, move);
    if (next.state() == GameState::Draw) return {{FactKind::EndsInDraw}};
    if (next.state() != GameState::Playing) return {{FactKind::Wins}};

    std::vector<Fact> facts;
    if (const auto effect = effect_in_board(game, next, move))
        facts.push_back({.kind = *effect, .board = tictactoe::ultimate::board_of(move)});
    facts.push_back(destination(next));
    const auto gives_free_move = [&](Square each) { return has_free_move(game_after(game, each)); };
    if (!has_free_move(next) && std::ranges::any_of(game.legal_moves(), gives_free_move))
        facts.push_back({FactKind::AvoidsFreeMove});
    return facts;
}

}  // namespace tictactoe::ai::ultimate
