#include <algorithm>
#include <functional>

#include "ai/engine.hpp"
#include "ai/ultimate/facts.hpp"
#include "ai/ultimate/search.hpp"
#include "ai/ultimate/weights.hpp"

namespace tictactoe::ai::ultimate {
namespace {

constexpr SkillTable ultimate_skills{{
    {.sight = 0},
    {.sight = 100, .noise = 750},
    {.sight = 200, .noise = 600},
    {.sight = 300, .noise = 430},
    {.sight = 300, .noise = 200},
    {.sight = 430, .noise = 100},
    {.sight = 600, .noise = 35},
    {.sight = 600, .noise = 30, .work = Budget::second / 1500},
    {.sight = 600, .noise = 20, .work = Budget::second / 100},
    {.work = Budget::second / 5},
}};

/// With more playable squares than this, a proof is out of reach, and trying would only keep the
/// player waiting.
constexpr int max_squares_to_prove = 63;

/// The network is built when it is first needed, so that it does not delay the program's start.
const Network& fitted_network() {
    static const Network network(fitted_weights);
    return network;
}

/// Scores a move for a player who sees `depth` moves ahead.
int points_for(const Bitboards& position, Move move, int depth, AlphaBeta& search) {
    // A beginner is always glad to win a board. The further a player sees, the less that sways
    // them.
    constexpr int beginners_greed = 1200;
    const int greed = position.takes_board(move) ? beginners_greed >> depth : 0;
    const Bitboards next = position.after(move);
    if (next.lost()) return points_for_win_in(1);
    if (depth == 0 || next.legal_moves().size == 0) return greed;
    if (depth == 1) return greed - fitted_network().evaluate(fitted_network().node_for(next));
    if (next.wins_at_once()) return -points_for_win_in(2);
    const int score = -search.score_at_depth(next, depth - 1);
    if (!is_decided(score)) return greed + score;
    return score > 0 ? points_for_win_in(depth + 1) : -points_for_win_in(depth + 1);
}

int expected_score_for(int score) {
    if (is_decided(score)) return score > 0 ? full_score : 0;
    return expected_score_on(fitted_curve, score, points_per_log_odds);
}

class UltimateEngine final : public Engine {
    bool is_instant(const AnyGame& /*game*/) const override { return false; }

    const SkillTable& skills(const Variant& /*variant*/) const override { return ultimate_skills; }

    std::vector<MoveScore> look_ahead(const AnyGame& game, int depth) override {
        // A new search has an empty table, so it cannot see further than it should.
        AlphaBeta search(fitted_network());
        const Bitboards position = Bitboards::of(game);
        std::vector<MoveScore> scores;
        for (const Move move : position.legal_moves())
            scores.push_back({square_of(move), points_for(position, move, depth, search)});
        return scores;
    }

    Square strongest_move(const AnyGame& game, Random random, Budget& budget) override {
        return square_of(search_.iterative_deepening(Bitboards::of(game), random, budget));
    }

    std::optional<Rating> prove(const AnyGame& game, Budget& budget) override {
        const std::vector<Rating> ratings = rate(game, budget, true);
        const auto unproven = [](const Rating& rating) { return !rating.value; };
        if (ratings.front().value == Value::Win || std::ranges::none_of(ratings, unproven))
            return ratings.front();
        return std::nullopt;
    }

    Rating best_move(const AnyGame& game, Budget& budget) override {
        std::optional<Rating> proof;
        budget.attempt(budget.left() / 3, [&] { proof = prove(game, budget); });
        if (proof && proof->value != Value::Loss) return *proof;
        const Move guess = search_.iterative_deepening(Bitboards::of(game), Random(0), budget);
        return {.move = square_of(guess),
                .value = proof ? proof->value : std::nullopt,
                .looks_lost = proof.has_value()};
    }

    std::vector<Rating> rate_moves(const AnyGame& game, Budget& budget) override {
        return rate(game, budget, false);
    }

    bool wins_within(int moves, Player winner, const AnyGame& game, Budget& budget) override {
        return has_short_win(moves, winner == game.opener() ? 0 : 1, Bitboards::of(game), budget);
    }

    std::vector<Fact> facts(const AnyGame& game, Square move) override {
        return facts_about(game, move_to(move), [&](const Bitboards& position) {
            // This takes no noticeable time, and can use what the search for the move has stored.
            Budget budget(Budget::second / 2000);
            return search_.analyse(position, budget).move;
        });
    }

    Estimate estimate(const AnyGame& game, Budget& budget) override {
        const auto [score, move] = search_.analyse(Bitboards::of(game), budget);
        return {square_of(move), expected_score_for(score)};
    }

    std::vector<Estimate> estimate_moves(const AnyGame& game, Budget& budget) override {
        const std::vector<Square> moves = game.legal_moves();
        std::vector<Estimate> estimates;
        for (const Square move : moves) {
            const AnyGame next = game.after(move);
            int score = expected_score_of(next.winner() ? Value::Win : Value::Draw);
            if (!next.over())
                budget.attempt(budget.left() / (std::ssize(moves) - std::ssize(estimates)),
                               [&] { score = full_score - estimate(next, budget).expected_score; });
            estimates.push_back({move, score});
        }
        // A move that wins at once comes before the slower wins.
        std::ranges::stable_sort(estimates, std::greater(), [&](const Estimate& rated) {
            return std::pair(rated.expected_score, game.after(rated.move).over());
        });
        return estimates;
    }

    /// Only the mover can have a threat, because the mover's choice decides where the opponent may
    /// play.
    Tactics tactics(const AnyGame& game) const override {
        const Bitboards position = Bitboards::of(game);
        Tactics found;
        for (const Move move : position.legal_moves())
            if (position.wins_game(move)) found.threats.push_back({game.turn(), square_of(move)});
        return found;
    }

    /// Rates every move. It is not known in advance which is easiest to prove, so all are tried in
    /// rounds of growing size.
    std::vector<Rating> rate(const AnyGame& game, Budget& budget, bool stop_at_a_win) {
        const Bitboards position = Bitboards::of(game);
        std::vector<Rating> ratings;
        for (const Move move : position.legal_moves()) {
            ratings.push_back({square_of(move)});
            if (position.wins_game(move)) ratings.back().value = Value::Win;
        }
        const auto rank = [&](const Rating& rating) {
            return std::pair(!position.wins_game(move_to(rating.move)), -rank_of(rating));
        };
        const auto finished = [&] {
            if (position.playable_squares() > max_squares_to_prove) return true;
            if (stop_at_a_win && std::ranges::count(ratings, Value::Win, &Rating::value) > 0)
                return true;
            return std::ranges::count(ratings, std::optional<Value>(), &Rating::value) == 0;
        };
        for (std::int64_t slice = 2'000; !finished() && budget.left() > 0;
             slice = std::min(4 * slice, 100 * Budget::second))
            for (Rating& rating : ratings)
                if (!rating.value && !finished())
                    budget.attempt(slice, [&] {
                        rating.value = search_.exact_value(position, move_to(rating.move), budget);
                    });
        std::ranges::stable_sort(ratings, {}, rank);
        return ratings;
    }

    AlphaBeta search_{fitted_network()};
};

}  // namespace
}  // namespace tictactoe::ai::ultimate

namespace tictactoe::ai {

std::unique_ptr<Engine> make_ultimate_engine() {
    return std::make_unique<ultimate::UltimateEngine>();
}

}  // namespace tictactoe::ai
