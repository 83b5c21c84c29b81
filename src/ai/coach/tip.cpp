#include "ai/coach/tip.hpp"

#include <algorithm>
#include <cassert>

#include "ai/coach/forced_win.hpp"

namespace tictactoe::ai {
namespace {

using Reason = Tip::Reason;

/// Returns the best move. In a drawn position it prefers the centre if that also draws, because the
/// lessons teach that move.
Rating most_natural(const std::vector<Rating>& ratings, Grid grid) {
    const auto middle = std::ranges::find(ratings, grid.centre(), &Rating::move);
    const bool centre_draws = middle != ratings.end() && middle->value == Value::Draw &&
                              ratings.front().value == Value::Draw;
    return centre_draws ? *middle : ratings.front();
}

/// Returns a quick win if there is one, because the search is content with any win that it can
/// prove.
Rating searched_move(Engine& engine, const AnyGame& game, Budget& budget) {
    std::vector<Square> wins;
    budget.attempt(budget.left() / 2, [&] {
        if (const auto moves = quickest_win(longest_quick_win, engine, game, budget))
            wins = engine.winning_moves(*moves, 1, game, budget);
    });
    return wins.empty() ? engine.best_move(game, budget) : Rating{wins.front(), Value::Win};
}

/// Adds the equally good moves and the traps to the tip.
void compare_with(const std::vector<Rating>& ratings, const Engine& engine, const AnyGame& game,
                  Tip& tip) {
    Danger least = Danger::Win;
    for (const Rating& rating : ratings) {
        if (rating.value == tip.value) tip.as_good.push_back(rating.move);
        if (rating.value != Value::Loss || tip.reason == Reason::Blocks || tip.value != Value::Draw)
            continue;
        tip.traps.push_back(rating.move);
        least = std::max(least, danger_in(engine, game.after(rating.move)));
    }
    // The purpose of a move is beside the point if every move is as good, or no other will do.
    const std::size_t choices = game.legal_moves().size();
    if (tip.as_good.size() == choices || tip.traps.size() + 1 == choices) tip.facts.clear();
    if (tip.traps.empty()) return;
    tip.reason = Reason::AvoidsTraps;
    tip.danger = least;
}

/// Returns the other moves if each of them lets the opponent win at once, and otherwise none.
std::vector<Square> fatal_alternatives(Square move, const Engine& engine, const AnyGame& game) {
    std::vector<Square> others = game.legal_moves();
    std::erase(others, move);
    const auto loses = [&](Square other) {
        const AnyGame next = game.after(other);
        return !next.over() && danger_in(engine, next) == Danger::Win;
    };
    return std::ranges::all_of(others, loses) ? others : std::vector<Square>{};
}

/// Returns the reason for a move that neither wins at once nor meets a threat. `now` is the
/// opponent's tactics before it, and `then` is both players' after it.
std::pair<Reason, Tactics> quiet_reason(const Rating& best, Player player, const Tactics& now,
                                        const Tactics& then) {
    if (best.value) return {best.value == Value::Win ? Reason::ForcesWin : Reason::IsSafe, {}};
    if (!now.forks.empty() && then.of(opponent(player)).forks.empty())
        return {Reason::StopsFork, {{}, now.forks}};
    Tactics made = then.of(player);
    if (!made.threats.empty()) made.forks.clear();
    return {Reason::LooksBest, made};
}

}  // namespace

// A longer variation would be too much to follow.
constexpr std::size_t longest_variation = 9;

Danger danger_in(const Engine& engine, const AnyGame& game) {
    const Tactics tactics = engine.tactics(game);
    if (!tactics.of(game.turn()).threats.empty()) return Danger::Win;
    // A fork does not win if it leaves the opponent's threat unblocked.
    const std::vector<Square> to_block = squares_of(tactics.threats);
    for (const Fork& fork : tactics.of(game.turn()).forks)
        if (to_block.empty() || to_block == std::vector{fork.square}) return Danger::Fork;
    return Danger::ForcedWin;
}

std::vector<Square> principal_variation_after(Square move, Engine& engine, const AnyGame& game,
                                              Budget& budget) {
    std::vector<Square> moves = principal_variation(engine, game.after(move), game.turn(), budget);
    moves.insert(moves.begin(), move);
    moves.resize(std::min(moves.size(), longest_variation));
    return moves;
}

std::vector<Square> principal_variation(Engine& engine, AnyGame game, Player winner,
                                        Budget& budget) {
    std::vector<Square> moves;
    while (!game.over() && moves.size() < longest_variation) {
        // The winner's moves must be proven, but any reasonable move will do for the loser.
        std::optional<Rating> best;
        if (game.turn() == winner)
            budget.attempt(Budget::second / 20, [&] { best = engine.prove(game, budget); });
        else
            budget.attempt(Budget::second / 200, [&] { best = engine.best_move(game, budget); });
        if (!best || (game.turn() == winner && best->value != Value::Win)) break;
        moves.push_back(best->move);
        game.play(best->move);
    }
    return moves;
}

Tip explain(Engine& engine, const AnyGame& game, const Rating& best) {
    const auto because = [&](Reason reason, Tactics tactics = {}) {
        return Tip{.move = best.move,
                   .reason = reason,
                   .value = best.value,
                   .tactics = std::move(tactics)};
    };
    const Tactics now = engine.tactics(game);
    for (const Threat& threat : now.of(game.turn()).threats)
        if (threat.square == best.move) return because(Reason::Wins, {{threat}});

    const AnyGame next = game.after(best.move);
    const Tactics then = next.over() ? Tactics{} : engine.tactics(next);
    const Tactics theirs = now.of(next.turn());
    std::vector<Threat> threats = then.of(game.turn()).threats;
    if (best.value != Value::Win || threats.size() < 2) threats.clear();
    if (std::ranges::count(theirs.threats, best.move, &Threat::square) > 0) {
        threats.insert(threats.end(), theirs.threats.begin(), theirs.threats.end());
        return because(Reason::Blocks, {threats});
    }
    if (!threats.empty()) return because(Reason::Forks, {threats});
    if (best.value == Value::Loss) return because(Reason::FightsOn);

    const auto [reason, tactics] = quiet_reason(best, game.turn(), theirs, then);
    Tip found = because(reason, tactics);
    if (game.legal_moves().size() > 1) found.facts = engine.facts(game, best.move);
    for (const Fact& fact : found.facts)
        if (!fact.moves.empty()) found.principal_variation = fact.moves;
    return found;
}

Tip tip(Engine& engine, const AnyGame& game, Budget& budget) {
    assert(!game.over());
    const bool instant = engine.is_instant(game);
    std::vector<Rating> ratings = instant ? engine.rate_moves(game, budget) : std::vector<Rating>{};
    const Rating best =
        instant ? most_natural(ratings, game.grid()) : searched_move(engine, game, budget);
    Tip found = explain(engine, game, best);
    if (found.reason == Reason::LooksBest)
        if (const auto traps = fatal_alternatives(best.move, engine, game); !traps.empty())
            return {.move = best.move,
                    .reason = Reason::AvoidsTraps,
                    .as_good = {best.move},
                    .traps = traps,
                    .danger = Danger::Win};
    if (found.reason == Reason::ForcesWin) {
        // In Ultimate, only what the move does at once for the needed boards bears on a proven win.
        std::erase_if(found.facts, [needed = found.facts.empty() ? 0 : found.facts.front().boards](
                                       const Fact& fact) {
            const bool is_aside =
                fact.kind == Fact::Kind::ThreatensBoard && (fact.boards & needed) == 0;
            return is_aside || fact.is_cost() || !fact.moves.empty();
        });
        found.principal_variation = principal_variation_after(best.move, engine, game, budget);
    }
    if (!instant && found.reason == Reason::IsSafe)
        budget.attempt(budget.left() / 2, [&] { ratings = engine.rate_moves(game, budget); });
    compare_with(ratings, engine, game, found);
    return found;
}

}  // namespace tictactoe::ai
