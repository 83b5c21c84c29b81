#include <algorithm>

#include "ai/engine.hpp"
#include "ai/vanishing/tablebase.hpp"
#include "rules/per_player.hpp"
#include "rules/three_by_three.hpp"
#include "rules/vanishing_game.hpp"

namespace tictactoe::ai::vanishing {
namespace {

// The game has no evaluation, so its levels differ only in how far they see.
constexpr SkillTable vanishing_skills{{
    {.sight = 100},
    {.sight = 160},
    {.sight = 190},
    {.sight = 300},
    {.sight = 400},
    {.sight = 500},
    {.sight = 680},
    {.sight = 830},
    {.sight = 1130},
    {.work = Budget::second},
}};

/// Rates a move from the tablebase. A result counts as a draw if it comes after the move limit.
Rating rate(const AnyGame& game, Square move) {
    const auto rest = Tablebase::get().moves_to_end(game.after(move));
    const auto moves_left = static_cast<int>(VanishingGame::move_limit - game.moves().size());
    if (!rest || *rest + 1 > moves_left) return {move, Value::Draw};
    return {move, *rest % 2 == 0 ? Value::Win : Value::Loss, *rest + 1};
}

/// Returns a score that is highest for quick wins, followed by slow wins, draws, slow losses and
/// quick losses.
int score_of(const Rating& rating) {
    return static_cast<int>(*rating.value) * points_for_win_in(rating.length.value_or(0));
}

std::vector<Rating> rate_all(const AnyGame& game) {
    std::vector<Rating> ratings;
    for (const Square move : game.legal_moves()) ratings.push_back(rate(game, move));
    std::ranges::stable_sort(ratings, {}, [](const Rating& each) { return -score_of(each); });
    return ratings;
}

/// Returns the player's threat, if there is one. Only their two newest marks survive their next
/// move, so there cannot be more than one.
std::optional<Threat> threat_by(const AnyGame& game, Player player) {
    const bool is_last_move = game.moves().size() + 1 == VanishingGame::move_limit;
    if (is_last_move && player != game.turn()) return std::nullopt;
    Nine staying = 0;
    std::vector<Square> marks;
    for (const Square square : game.grid().squares()) {
        if (game.at(square) != player || square == game.as<VanishingGame>().next_to_vanish(player))
            continue;
        staying |= bit_for(place_of(square));
        marks.push_back(square);
    }
    for (const Square square : game.legal_moves())
        if (has_line(staying | bit_for(place_of(square)))) return Threat{player, square, marks};
    return std::nullopt;
}

class VanishingEngine final : public Engine {
    bool is_instant(const AnyGame& /*game*/) const override { return true; }

    const SkillTable& skills(const Variant& /*variant*/) const override { return vanishing_skills; }

    Square strongest_move(const AnyGame& game, Random random, Budget& /*budget*/) override {
        std::vector<Rating> best = rate_all(game);
        const int highest = score_of(best.front());
        std::erase_if(best, [&](const Rating& each) { return score_of(each) < highest; });
        return random.pick(best).move;
    }

    std::optional<Rating> prove(const AnyGame& game, Budget& budget) override {
        return best_move(game, budget);
    }
    Rating best_move(const AnyGame& game, Budget& budget) override {
        return rate_moves(game, budget).front();
    }
    std::vector<Rating> rate_moves(const AnyGame& game, Budget& /*budget*/) override {
        return rate_all(game);
    }

    Tactics tactics(const AnyGame& game) const override {
        Tactics found;
        for (const Player player : both_players)
            if (const auto threat = threat_by(game, player)) found.threats.push_back(*threat);
        return found;
    }
};

}  // namespace
}  // namespace tictactoe::ai::vanishing

namespace tictactoe::ai {

std::unique_ptr<Engine> make_vanishing_engine() {
    return std::make_unique<vanishing::VanishingEngine>();
}

}  // namespace tictactoe::ai
