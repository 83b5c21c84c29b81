#include "five_games.hpp"

#include <algorithm>
#include <ranges>

#include "ai/classic/moves.hpp"
#include "ai/classic/solver.hpp"
#include "rules/any_game.hpp"
#include "two_threads.hpp"

namespace tictactoe::tuning::five {
namespace {

/// Returns a game with two to six random moves, which lie in one patch of the board.
AnyGame random_opening(ai::Random& random) {
    constexpr int side = 15;
    AnyGame game({GameKind::Classic, Rules::make(side, side, 5).value()});
    const int moves = 2 + random.below(5);
    const int patch = 5 + random.below(5);
    const Square corner{random.below(side - patch + 1), random.below(side - patch + 1)};
    while (std::ssize(game.moves()) < moves) {
        const Square square{corner.col + random.below(patch), corner.row + random.below(patch)};
        if (game.is_legal(square)) game.play(square);
    }
    return game;
}

/// Returns one of the moves that a search would try first, or nothing if the move is forced.
std::optional<Square> plausible_move(const ai::classic::Position& position, ai::Random& random) {
    if (forced_moves(position)) return std::nullopt;
    ai::classic::CellList moves = sorted_by_priority(position, position.empty_cells());
    moves.resize(std::min<std::size_t>(moves.size(), 12));
    return position.square(random.pick(moves));
}

void set_outcomes(std::vector<Turn>& turns, const AnyGame& game, double lambda) {
    const auto rated = [](const Turn& turn) {
        return static_cast<double>(turn.estimate.expected_score) / ai::full_score;
    };
    double later = rated(turns.back());
    if (game.over()) later = game.winner() ? 1 : 0.5;
    for (Turn& turn : std::views::reverse(turns)) {
        // What follows a random move says nothing about the position before it.
        turn.outcome = turn.explored ? rated(turn) : lambda * later + (1 - lambda) * rated(turn);
        later = 1 - turn.outcome;
    }
}

std::vector<Turn> play_game(const ai::classic::PatternTable& table,
                            const SelfPlaySettings& settings, ai::Random& random) {
    AnyGame game = random_opening(random);
    ai::classic::Solver solver(game.variant().rules, table);
    std::vector<Turn> turns;
    while (!game.over() && game.moves().size() < settings.max_moves) {
        const Board& board = game.as<Game>().board();
        solver.set_position(board, game.turn());
        ai::Budget budget(settings.work);
        const ai::Estimate estimate = solver.estimate(budget);
        std::optional<Square> random_move;
        if (random.next() % 100 < settings.exploration)
            random_move = plausible_move({board, game.turn(), table}, random);
        turns.push_back({board, game.turn(), estimate, random_move.has_value()});
        game.play(random_move.value_or(estimate.move));
    }
    set_outcomes(turns, game, settings.lambda);
    return turns;
}

}  // namespace

std::vector<Turn> self_play(const ai::classic::Weights& weights, const SelfPlaySettings& settings,
                            std::size_t count, ai::Random& random) {
    const ai::classic::PatternTable table(weights);
    const auto play_half = [&](ai::Random own_random) {
        std::vector<Turn> turns;
        while (turns.size() < count / 2)
            std::ranges::move(play_game(table, settings, own_random), std::back_inserter(turns));
        return turns;
    };
    return on_two_threads(play_half, random);
}

}  // namespace tictactoe::tuning::five
