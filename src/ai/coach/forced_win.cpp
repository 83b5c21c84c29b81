#include "ai/coach/forced_win.hpp"

#include <algorithm>

namespace tictactoe::ai {
namespace {

/// Returns the move of a good player, who needs no noticeable time to find it.
Square natural_move(Engine& engine, const AnyGame& game, Budget& budget) {
    return engine.choose_move(game, Level(7), Random(0), budget);
}

/// Returns the legal moves, with those that a person would expect as a defence first.
std::vector<Square> defences_in_order(Engine& engine, const AnyGame& game, Budget& budget) {
    std::vector<Square> moves = game.legal_moves();
    const auto natural = std::ranges::find(moves, natural_move(engine, game, budget));
    std::rotate(moves.begin(), natural, natural + 1);
    return moves;
}

}  // namespace

std::optional<int> quickest_win(int longest, Engine& engine, const AnyGame& game, Budget& budget) {
    for (int moves = 1; moves <= longest; ++moves)
        if (engine.wins_within(moves, game.turn(), game, budget)) return moves;
    return std::nullopt;
}

Square best_defence(int moves, Engine& engine, const AnyGame& game, Budget& budget) {
    const std::vector<Square> defences = defences_in_order(engine, game, budget);
    for (int survived = moves; survived > 0; --survived) {
        const auto found = std::ranges::find_if(defences, [&](Square move) {
            const AnyGame next = game.after(move);
            return next.over() || !engine.wins_within(survived, next.turn(), next, budget);
        });
        if (found != defences.end()) return *found;
    }
    return defences.front();
}

std::vector<Square> solution(int moves, Engine& engine, AnyGame game, Budget& budget) {
    const std::ptrdiff_t start = std::ssize(game.moves());
    for (int left = moves; !game.over(); --left) {
        game.play(engine.winning_moves(left, 1, game, budget).at(0));
        // No defence lasts for all the moves that are left, so the search for one can stop earlier.
        if (!game.over()) game.play(best_defence(left - 2, engine, game, budget));
    }
    return {game.moves().begin() + start, game.moves().end()};
}

std::vector<Square> refutation(int moves, Engine& engine, AnyGame game, Budget& budget) {
    std::vector<Square> line;
    const auto play = [&](Square move) {
        line.push_back(move);
        game.play(move);
    };
    for (int left = moves; !game.over(); --left) {
        play(best_defence(left, engine, game, budget));
        if (left <= 1 || game.over()) break;
        play(natural_move(engine, game, budget));
    }
    return line;
}

}  // namespace tictactoe::ai
