#include "ai/coach/review.hpp"

#include <algorithm>
#include <cassert>
#include <map>

namespace tictactoe::ai {
namespace {

using Kind = Mistake::Kind;

class Reviewer {
public:
    /// Spends up to half of the budget on proving the values of the positions from move `first` on.
    Reviewer(Engine& engine, const AnyGame& game, Budget& budget, std::size_t first)
        : engine_(engine), game_(game), budget_(budget), proofs_(game.moves().size() + 1) {
        // The loop runs backwards, because late positions are quick to prove and leave their unused
        // budget to the earlier ones.
        budget.attempt(budget.left() / 2, [&] {
            for (std::size_t count = proofs_.size(); count > first; --count)
                prove(count - 1, budget.left() / static_cast<std::int64_t>(count - first));
        });
    }

    Verdict judge(std::size_t index) {
        if (auto oversight = oversight_at(index)) return {with_variation(std::move(*oversight))};
        const std::optional<Value> before = value_at(index);
        const std::optional<Value> reply = value_at(index + 1);
        // A move is not a mistake if the game was already lost, or if it leaves the opponent lost.
        if (before == Value::Loss || reply == Value::Loss) return {};
        if (before && reply) {
            if (-*reply == *before) return {};
            const Kind kind = before == Value::Win ? Kind::LostWin : Kind::AllowedWin;
            return {with_variation(
                {index, kind, explain(engine_, game_.rewound(index), *proofs_[index])})};
        }
        if (reply != Value::Win) return {.proven = false};
        // Allowing an immediate win or a fork is an obvious mistake, so it is reported even if the
        // position already looked lost.
        const bool is_obvious = danger_in(engine_, game_.rewound(index + 1)) != Danger::ForcedWin;
        const Rating best = best_move_at(index);
        if (best.move == game_.moves()[index] || (best.looks_lost && !is_obvious))
            return {.proven = false};
        return {with_variation(
            {index, Kind::AllowedWin, explain(engine_, game_.rewound(index), best)})};
    }

    /// Returns the best move that a search finds in the position before move `index`, and caches
    /// it.
    Rating best_move_at(std::size_t index) {
        const auto [known, is_new] = best_moves_.try_emplace(index);
        Rating& best = known->second;
        if (is_new)
            budget_.attempt(budget_.left() / 4,
                            [&] { best = engine_.best_move(game_.rewound(index), budget_); });
        return best;
    }

    /// Returns the loser's last move from a position that did not yet seem lost.
    std::optional<Mistake> turning_point() {
        const std::size_t end = game_.moves().size();
        if (value_at(end).value_or(Value::Draw) == Value::Draw) return std::nullopt;
        const std::size_t moves_back = value_at(end) == Value::Win ? 1 : 2;
        for (std::size_t back = moves_back; back <= end; back += 2) {
            const std::size_t index = end - back;
            if (value_at(index) == Value::Loss ||
                (!value_at(index) && best_move_at(index).looks_lost))
                continue;
            if (auto mistake = judge(index).mistake) return mistake;
            if (const Rating best = best_move_at(index); best.move != game_.moves()[index])
                return Mistake{index, Kind::Drifted, explain(engine_, game_.rewound(index), best)};
        }
        return std::nullopt;
    }

private:
    std::optional<Value> value_at(std::size_t count) const {
        return proofs_[count] ? proofs_[count]->value : std::nullopt;
    }

    void prove(std::size_t count, std::int64_t share) {
        const AnyGame position = game_.rewound(count);
        if (position.over()) {
            proofs_[count] = Rating{.value = position.winner() ? Value::Loss : Value::Draw};
            return;
        }
        budget_.attempt(share, [&] { proofs_[count] = engine_.prove(position, budget_); });
        if (!proofs_[count] && count + 1 < proofs_.size() && value_at(count + 1) == Value::Loss)
            proofs_[count] = Rating{game_.moves()[count], Value::Win};
    }

    /// Returns the mistake if this move missed an immediate win or block. Those are reported even
    /// in a game that is already decided.
    std::optional<Mistake> oversight_at(std::size_t index) {
        const AnyGame before = game_.rewound(index);
        const AnyGame after = game_.rewound(index + 1);
        if (after.winner()) return std::nullopt;
        const Tactics tactics = engine_.tactics(before);
        const auto overlooked = [&](Kind kind, const std::vector<Threat>& threats) {
            const Rating better{threats.front().square, value_at(index)};
            return Mistake{index, kind, explain(engine_, before, better), {}, {threats}};
        };
        if (const auto wins = tactics.of(before.turn()).threats; !wins.empty())
            return overlooked(Kind::MissedWin, wins);
        const bool blocked =
            std::ranges::count(tactics.threats, after.moves().back(), &Threat::square) > 0;
        if (tactics.threats.empty() || blocked || after.over()) return std::nullopt;
        return overlooked(Kind::MissedBlock, tactics.threats);
    }

    /// Returns the mistake with its danger and its principal variation filled in.
    Mistake with_variation(Mistake mistake) {
        const AnyGame after = game_.rewound(mistake.index + 1);
        if (mistake.kind == Kind::MissedBlock || value_at(mistake.index + 1) == Value::Win)
            mistake.danger = danger_in(engine_, after);
        mistake.principal_variation =
            mistake.missed_a_win()
                ? principal_variation_after(mistake.better.move, engine_,
                                            game_.rewound(mistake.index), budget_)
                : principal_variation(engine_, after, after.turn(), budget_);
        return mistake;
    }

    Engine& engine_;
    const AnyGame& game_;
    Budget& budget_;
    /// Entry n holds the proof, if there is one, for the player to move after n moves.
    std::vector<std::optional<Rating>> proofs_;
    std::map<std::size_t, Rating> best_moves_;
};

}  // namespace

Review review(Engine& engine, const AnyGame& game, Budget& budget) {
    Reviewer reviewer(engine, game, budget, 0);
    // The turning point is found first, because it matters most and the budget may run out.
    std::optional<Mistake> turning_point;
    if (!game.variant().is_ordinary()) turning_point = reviewer.turning_point();
    if (turning_point) turning_point->is_turning_point = true;

    Review found;
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        const Verdict verdict = turning_point && turning_point->index == index
                                    ? Verdict{turning_point}
                                    : reviewer.judge(index);
        if (verdict.mistake) found.mistakes.push_back(*verdict.mistake);
        if (!verdict.proven) ++found.unproven;
    }
    return found;
}

Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget) {
    assert(!game.moves().empty());
    const std::size_t index = game.moves().size() - 1;
    Reviewer reviewer(engine, game, budget, index);
    Verdict verdict = reviewer.judge(index);
    verdict.is_coachs_choice =
        !verdict.proven && reviewer.best_move_at(index).move == game.moves().back();
    return verdict;
}

}  // namespace tictactoe::ai
