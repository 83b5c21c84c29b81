#include "ai/classic/short_win.hpp"

#include <algorithm>
#include <cassert>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// This is the work for each square of setting up a position.
constexpr std::size_t setup_cost = 14;

bool defender_loses(int moves, Position& position, Budget& budget);

/// Returns the moves that might start a win in this many moves, in a position without threats.
Cells possible_attacks(int moves, const Position& position) {
    if (moves > 3) return position.empty_cells();
    // A win in two needs a fork, so a win in three needs a move that prepares one.
    Cells attacks;
    position.empty_cells().for_each([&](Cell cell) {
        if (position.tactic(position.turn(), cell) != Tactic::None) attacks.insert(cell);
    });
    return attacks;
}

bool attacker_wins(int moves, Position& position, Budget& budget) {
    const Player attacker = position.turn();
    const Cells& to_block = position.threats(opponent(attacker));
    if (!position.threats(attacker).empty()) return true;
    if (moves == 1 || to_block.size() > 1) return false;
    if (to_block.empty() && !position.forks(attacker).empty()) return true;
    if (to_block.empty() && moves == 2) return false;

    const Cells attacks = to_block.empty() ? possible_attacks(moves, position) : to_block;
    return std::ranges::any_of(sorted_by_priority(position, attacks), [&](Cell move) {
        budget.spend(position.cost());
        const TrialMove trial(position, move);
        return defender_loses(moves - 1, position, budget);
    });
}

bool defender_loses(int moves, Position& position, Budget& budget) {
    const Player defender = position.turn();
    const Player attacker = opponent(defender);
    if (position.empty_count() == 0 || !position.threats(defender).empty()) return false;

    Cells defences = position.threats(attacker);
    if (defences.size() > 1) return true;
    if (moves == 1) return false;
    if (defences.empty() && !position.forks(attacker).empty())
        defences = fork_defences(position) | position.fours(defender);
    else if (defences.empty() && moves == 2)
        return false;
    else if (defences.empty())
        defences = position.empty_cells();

    budget.spend(static_cast<std::size_t>(defences.size()) / 4);
    return std::ranges::all_of(sorted_by_priority(position, defences), [&](Cell move) {
        budget.spend(position.cost());
        const TrialMove trial(position, move);
        return attacker_wins(moves, position, budget);
    });
}

}  // namespace

bool has_short_win(int moves, Player winner, Position position, Budget& budget) {
    assert(moves > 0);
    budget.spend(setup_cost * position.size());
    return winner == position.turn() ? attacker_wins(moves, position, budget)
                                     : defender_loses(moves, position, budget);
}

std::vector<Square> short_wins(int moves, std::size_t limit, Position position, Budget& budget) {
    budget.spend(setup_cost * position.size());
    const auto wins = [&](Cell move) {
        if (position.threats(position.turn()).has(move)) return true;
        if (moves == 1) return false;
        budget.spend(position.cost());
        const TrialMove trial(position, move);
        return defender_loses(moves - 1, position, budget);
    };
    std::vector<Square> found;
    for (const Cell move : position.empty_cells().list())
        if (found.size() < limit && wins(move)) found.push_back(position.square(move));
    return found;
}

}  // namespace tictactoe::ai::classic
