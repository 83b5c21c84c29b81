#include "ai/engine.hpp"

#include <algorithm>

namespace tictactoe::ai {
namespace {

constexpr std::size_t opening_length = 6;

/// Returns an error of up to `noise` points either way. Small errors are the most common.
int misjudgement(int noise, Random& random) {
    return random.below(noise + 1) - random.below(noise + 1);
}

}  // namespace

Square Engine::choose_move(const AnyGame& game, Level level, Random random, Budget& budget) {
    const auto [sight, noise, work] = skill(game.variant(), level);
    const bool varies_opening =
        noise > 0 && game.moves().size() < opening_length && !is_instant(game);
    if (work > 0 && !varies_opening) {
        Square move = game.legal_moves().front();
        budget.attempt(work, [&] { move = strongest_move(game, random, budget); });
        return move;
    }
    std::vector<MoveScore> scores = look_ahead(game, (sight + random.below(100)) / 100);
    for (MoveScore& score : scores) score.points += misjudgement(noise, random);
    const int highest = std::ranges::max(scores, {}, &MoveScore::points).points;
    std::erase_if(scores, [&](const MoveScore& score) { return score.points < highest; });
    return random.pick(scores).move;
}

Skill Engine::skill(const Variant& variant, Level level) const {
    return skills(variant).at(static_cast<std::size_t>(level.number() - 1));
}

std::vector<MoveScore> Engine::look_ahead(const AnyGame& game, int depth) {
    Budget unused;
    std::vector<MoveScore> scores;
    for (const auto& [move, value, length, looks_lost] : rate_moves(game, unused)) {
        const bool is_seen = length && *length <= depth;
        scores.push_back(
            {move, is_seen ? static_cast<int>(*value) * points_for_win_in(*length) : 0});
    }
    return scores;
}

Estimate Engine::estimate(const AnyGame& game, Budget& budget) {
    return Engine::estimate_moves(game, budget).front();
}

std::vector<Estimate> Engine::estimate_moves(const AnyGame& game, Budget& budget) {
    std::vector<Estimate> estimates;
    for (const Rating& rating : rate_moves(game, budget))
        estimates.push_back({rating.move, expected_score_of(rating.value.value_or(Value::Draw))});
    return estimates;
}

bool Engine::wins_within(int moves, Player winner, const AnyGame& game, Budget& budget) {
    const Rating best = rate_moves(game, budget).front();
    const Value wanted = winner == game.turn() ? Value::Win : Value::Loss;
    return best.value == wanted && best.length.value() <= 2 * moves;
}

bool Engine::move_wins_within(int moves, Square move, const AnyGame& game, Budget& budget) {
    const AnyGame next = game.after(move);
    if (next.over()) return next.winner().has_value();
    return moves > 1 && wins_within(moves - 1, game.turn(), next, budget);
}

std::vector<Square> Engine::winning_moves(int moves, std::size_t limit, const AnyGame& game,
                                          Budget& budget) {
    std::vector<Square> found;
    for (const Square move : game.legal_moves())
        if (found.size() < limit && move_wins_within(moves, move, game, budget))
            found.push_back(move);
    return found;
}

std::unique_ptr<Engine> make_engine(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return make_vanishing_engine();
        case GameKind::Ultimate: return make_ultimate_engine();
        case GameKind::Classic: break;
    }
    return make_classic_engine();
}

}  // namespace tictactoe::ai
