#include "tools/grade/tally.hpp"

#include "tools/grade/values.hpp"

namespace tictactoe::grade {
namespace {

void count(const AnyGame& game, Player player, bool missed_win, Tally& totals) {
    ++totals.games;
    if (missed_win) ++totals.missed_wins;
    if (game.winner() != opponent(player)) return;
    ++totals.losses;
    if (!totals.shortest_loss || game.moves().size() < totals.shortest_loss->moves().size())
        totals.shortest_loss = game;
}

void walk(const Exploration& exploration, const AnyGame& game, Player player, bool missed_win,
          Tally& totals) {
    if (game.over()) {
        count(game, player, missed_win, totals);
    } else if (game.turn() != player) {
        for (const Square reply : game.legal_moves())
            walk(exploration, game.after(reply), player, missed_win, totals);
    } else {
        const Turn& turn = exploration.turns.at(to_string(game.moves()));
        if (turn.answers.empty()) totals.not_covered.push_back(game);
        for (const Square move : turn.answers) {
            const bool misses_win = best_value(game, player) == ai::Value::Win &&
                                    value_of_move(game, player, move) != ai::Value::Win;
            walk(exploration, game.after(move), player, missed_win || misses_win, totals);
        }
    }
}

}  // namespace

Tally tally(const Exploration& exploration, Player player) {
    Tally totals;
    walk(exploration, AnyGame(), player, false, totals);
    return totals;
}

}  // namespace tictactoe::grade
