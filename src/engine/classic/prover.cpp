#include "engine/classic/prover.hpp"

#include "engine/classic/moves.hpp"

namespace tictactoe::engine::classic {

std::optional<Cell> Prover::attack(Scope scope) {
    budget_.spend(position_.cost());
    const Player attacker = position_.turn();
    if (const CellList wins = position_.threats(attacker); !wins.empty()) return wins.front();
    // Two threats cannot both be blocked, and the defender has no win of their own to play first.
    if (!position_.has_threat(opponent(attacker)))
        if (const CellList forks = position_.forks(attacker); !forks.empty()) return forks.front();
    if (scope.reach == 0) return std::nullopt;

    // A search that follows on from a threat sees fewer moves, so what it finds is kept apart.
    const std::uint64_t key = position_.hash() ^ (scope.last ? *scope.last + 1 : 0);
    if (const Memo* const known = table_.find(key)) {
        if (known->winning_move) return known->winning_move;
        if (known->reach >= scope.reach) return std::nullopt;
    }
    const auto move = scope.reach == exact ? try_every_move() : try_threats(scope);
    table_.store(key, {move, static_cast<std::uint8_t>(scope.reach)});
    return move;
}

std::optional<Cell> Prover::defend(Scope scope) {
    budget_.spend(position_.cost());
    for (const Cell move : sensible_moves(position_)) {
        if (position_.wins(move)) return move;
        const TrialMove trial(position_, move);
        if (!attack(scope)) return move;
    }
    return std::nullopt;
}

std::optional<Cell> Prover::try_every_move() {
    // A short combination, if there is one, is found long before a wide search gets to it.
    if (const auto quick = attack({.reach = 2})) return quick;
    if (blockade_.stops(position_)) return std::nullopt;
    for (const Cell move : sensible_moves(position_)) {
        const TrialMove trial(position_, move);
        if (position_.empty_count() > 0 && !defend({exact})) return move;
    }
    return std::nullopt;
}

std::optional<Cell> Prover::try_threats(Scope scope) {
    const Player attacker = position_.turn();
    // A block is no choice of the attacker's, so it uses up no reach.
    const bool blocking = position_.has_threat(opponent(attacker));
    for (const Cell move : blocking ? sensible_moves(position_) : threatening_moves(scope)) {
        budget_.spend(position_.cost() / 2);
        const TrialMove trial(position_, move);
        // Once the defender is free to play anywhere, the combination is over.
        if (!position_.has_threat(attacker) && position_.forks(attacker).empty()) continue;
        if (!defend(blocking ? scope : Scope{scope.reach - 1, move, scope.last})) return move;
    }
    return std::nullopt;
}

/// Moves that make a threat, or that may prepare a fork.
CellList Prover::threatening_moves(Scope scope) const {
    const Player attacker = position_.turn();
    CellList moves = position_.cells_in(attacker, 2);
    // While the defender has a fork to play, only a threat is quick enough.
    if (position_.forks(opponent(attacker)).empty())
        for (const Cell move : position_.cells_in(attacker, 3, 2))
            if (position_.count(attacker, 2, move) == 0) moves.push_back(move);
    if (scope.last)
        std::erase_if(moves, [&](Cell move) {
            return !position_.in_one_line(move, *scope.last) &&
                   !position_.in_one_line(move, scope.before_last.value_or(*scope.last));
        });
    return by_weight(position_, moves);
}

}  // namespace tictactoe::engine::classic
