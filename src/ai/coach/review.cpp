#include "ai/coach/review.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <ranges>

namespace tictactoe::ai {
namespace {

using Kind = Mistake::Kind;

constexpr std::size_t most_notes = 3;
/// A smaller fall in the expected score than this may be only the noise of the search.
constexpr int least_noted_loss = full_score * 8 / 100;

class Reviewer {
public:
    /// Spends this much of the budget on proving the values of the positions from move `first` on.
    Reviewer(Engine& engine, const AnyGame& game, Budget& budget, std::size_t first,
             std::int64_t work_for_proofs)
        : engine_(engine), game_(game), budget_(budget), proofs_(game.moves().size() + 1) {
        // The loop runs backwards, because late positions are quick to prove and leave their unused
        // budget to the earlier ones.
        budget.attempt(work_for_proofs, [&] {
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

    /// Returns whether the move is proven to be right or wrong.
    bool is_proven(std::size_t index) const {
        const std::optional<Value> before = value_at(index);
        const std::optional<Value> reply = value_at(index + 1);
        return before == Value::Loss || reply == Value::Loss || (before && reply);
    }

    /// Returns the player who has lost or is proven to lose, if there is one.
    std::optional<Player> loser() const {
        const std::optional<Value> value = value_at(game_.moves().size());
        if (value.value_or(Value::Draw) == Value::Draw) return std::nullopt;
        return value == Value::Loss ? game_.turn() : opponent(game_.turn());
    }

    const std::vector<std::optional<Rating>>& proofs() const { return proofs_; }
    bool was_lost_before(std::size_t index) const { return value_at(index) == Value::Loss; }

    /// Returns whether the move missed an immediate win or block.
    bool is_oversight(std::size_t index) { return oversight_at(index).has_value(); }

    /// Describes a move that lowered its player's chances. It says what is proven, if anything is.
    /// Returns nothing if the move is the engine's own choice, or is proven to keep a win or a
    /// draw.
    std::optional<Mistake> describe_swing(std::size_t index, const Chances& chances) {
        for (const std::size_t count : {index + 1, index})
            if (!proofs_[count]) prove(count, budget_.left() / 5);
        std::optional<Mistake> mistake = judge(index).mistake;
        if (!mistake) {
            const bool is_right = is_proven(index) && value_at(index) != Value::Loss;
            if (is_right || chances.best_move(index) == game_.moves()[index]) return std::nullopt;
            const AnyGame after = game_.rewound(index + 1);
            mistake = {index, Kind::Drifted,
                       explain(engine_, game_.rewound(index), {chances.best_move(index)})};
            if (!after.over()) {
                mistake->reply = explain(engine_, after, {chances.best_move(index + 1)});
                mistake->principal_variation = likely_moves(mistake->reply->move, after);
            }
        }
        mistake->swing = chances.swing_at(index);
        return mistake;
    }

private:
    /// Returns a few moves that could be played from this position, starting with `first`.
    std::vector<Square> likely_moves(Square first, AnyGame game) {
        constexpr std::size_t length = 3;
        std::vector<Square> moves{first};
        for (game.play(first); moves.size() < length && !game.over(); game.play(moves.back())) {
            std::optional<Estimate> best;
            budget_.attempt(Budget::second / 100, [&] { best = engine_.estimate(game, budget_); });
            if (!best) break;
            moves.push_back(best->move);
        }
        return moves;
    }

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

/// Reviews a game in which every position can be solved, and so reports every mistake.
Review review_exactly(Engine& engine, const AnyGame& game, Budget& budget) {
    Reviewer reviewer(engine, game, budget, 0, budget.left());
    Review found;
    for (std::size_t index = 0; index < game.moves().size(); ++index)
        if (auto mistake = reviewer.judge(index).mistake) found.mistakes.push_back(*mistake);
    if (game.variant().is_ordinary()) return found;

    // The turning point is the loser's last mistake from a position that was not yet lost.
    for (Mistake& mistake : found.mistakes | std::views::reverse) {
        mistake.is_turning_point = game.mover(mistake.index) == reviewer.loser() &&
                                   !reviewer.was_lost_before(mistake.index);
        if (mistake.is_turning_point) break;
    }
    return found;
}

/// Returns the indexes of the moves that may deserve a note, the most important first. A missed win
/// or block deserves one even in a game that was already decided.
std::vector<std::size_t> moves_to_note(const AnyGame& game, const Chances& chances,
                                       Reviewer& reviewer) {
    std::vector<int> importance;
    std::vector<std::size_t> indexes;
    importance.reserve(game.moves().size());
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        importance.push_back(std::max(chances.swing_at(index).loss(),
                                      reviewer.is_oversight(index) ? 2 * least_noted_loss : 0));
        if (importance.back() >= least_noted_loss) indexes.push_back(index);
    }
    std::ranges::stable_sort(indexes, std::greater{},
                             [&](std::size_t index) { return importance[index]; });
    return indexes;
}

/// Returns whether this move may be where its player lost the game: it lowered their expected
/// score noticeably, and they never regained half of the drop.
bool may_be_turning_point(std::size_t index, const AnyGame& game, const Chances& chances,
                          const Reviewer& reviewer) {
    const Swing swing = chances.swing_at(index);
    if (game.mover(index) != reviewer.loser() || swing.loss() < least_noted_loss) return false;
    for (std::size_t later = index + 2; later < game.moves().size(); later += 2)
        if (chances.swing_at(later).before > (swing.before + swing.after) / 2) return false;
    return !reviewer.was_lost_before(index);
}

/// Reviews a large game by how each move changed its player's expected score.
Review review_by_chances(Engine& engine, const AnyGame& game, Budget& budget) {
    Reviewer reviewer(engine, game, budget, 0, budget.left() / 5);
    std::optional<Chances> chances;
    budget.attempt(budget.left() / 4 * 3,
                   [&] { chances.emplace(engine, game, reviewer.proofs(), budget); });
    if (!chances) return {.unproven = static_cast<int>(game.moves().size())};

    Review found{.expected_scores = chances->scores_for_x()};
    const auto may_turn = [&](std::size_t index) {
        return may_be_turning_point(index, game, *chances, reviewer);
    };
    // The most costly move that may be the turning point gets a note before any other.
    std::vector<std::size_t> indexes = moves_to_note(game, *chances, reviewer);
    if (const auto first = std::ranges::find_if(indexes, may_turn); first != indexes.end())
        std::rotate(indexes.begin(), first, first + 1);
    for (const std::size_t index : indexes)
        if (found.mistakes.size() < most_notes)
            if (const auto mistake = reviewer.describe_swing(index, *chances))
                found.mistakes.push_back(*mistake);
    const auto turning_point = std::ranges::find_if(found.mistakes, may_turn, &Mistake::index);
    if (turning_point != found.mistakes.end()) turning_point->is_turning_point = true;
    std::ranges::sort(found.mistakes, {}, &Mistake::index);

    for (std::size_t index = 0; index < game.moves().size(); ++index)
        if (!reviewer.is_proven(index) &&
            std::ranges::count(found.mistakes, index, &Mistake::index) == 0)
            ++found.unproven;
    return found;
}

/// Returns whether the game's last move keeps about as good a chance as the best move does. In a
/// hopeless position every move would, so none counts there.
bool keeps_chances(Engine& engine, const AnyGame& game, Budget& budget) {
    if (game.over()) return false;
    Swing swing{};
    budget.attempt(budget.left() / 2, [&] {
        swing.before =
            engine.estimate(game.rewound(game.moves().size() - 1), budget).expected_score;
    });
    budget.attempt(budget.left(), [&] {
        swing.after = full_score - engine.estimate(game, budget).expected_score;
    });
    return swing.loss() < least_noted_loss / 2 && swing.after > full_score / 4;
}

}  // namespace

Review review(Engine& engine, const AnyGame& game, Budget& budget) {
    return engine.is_instant(game.rewound(0)) ? review_exactly(engine, game, budget)
                                              : review_by_chances(engine, game, budget);
}

Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget) {
    assert(!game.moves().empty());
    const std::size_t index = game.moves().size() - 1;
    Reviewer reviewer(engine, game, budget, index, budget.left() / 2);
    Verdict verdict = reviewer.judge(index);
    verdict.is_coachs_choice =
        !verdict.proven && (reviewer.best_move_at(index).move == game.moves().back() ||
                            keeps_chances(engine, game, budget));
    return verdict;
}

}  // namespace tictactoe::ai
