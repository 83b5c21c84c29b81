#include "ai/ultimate/short_win.hpp"

#include <algorithm>

namespace tictactoe::ai::ultimate {
namespace {

constexpr std::size_t cost_of_a_position = 6;

/// Returns how many more marks the side needs to win the game, if the opponent does nothing.
int marks_to_win_game(const Bitboards& position, std::size_t side) {
    std::array<int, 9> needed{};
    for (std::size_t board = 0; board < 9; ++board)
        needed[board] = position.marks_to_win_board(side, board);
    int fewest = Bitboards::out_of_reach;
    for (const Nine line : lines_of_three) {
        int total = 0;
        for (unsigned rest = line; rest != 0; rest &= rest - 1) total += needed[first_in(rest)];
        fewest = std::min(fewest, total);
    }
    return fewest;
}

}  // namespace

bool has_short_win(int moves, std::size_t side, const Bitboards& position, Budget& budget) {
    budget.spend(cost_of_a_position);
    const bool is_attacking = position.turn == side;
    if (position.wins_at_once()) return is_attacking;
    if ((is_attacking && moves == 1) || marks_to_win_game(position, side) > moves) return false;

    // The attacker can still complete a line, so some board is open and there is a legal move.
    const auto still_wins = [&](Move move) {
        return has_short_win(is_attacking ? moves - 1 : moves, side, position.after(move), budget);
    };
    return is_attacking ? std::ranges::any_of(position.legal_moves(), still_wins)
                        : std::ranges::all_of(position.legal_moves(), still_wins);
}

}  // namespace tictactoe::ai::ultimate
