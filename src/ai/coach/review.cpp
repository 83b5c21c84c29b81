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

    /// Returns the mistake if this move passed up a win of at most `longest` moves. That counts
    /// even if the player could still win more slowly.
    std::optional<Mistake> missed_win_at(std::size_t index, int longest) {
        const AnyGame before = game_.rewound(index);
        std::vector<Square> win;
        // The searches are short, and must not depend on how much of the budget is left.
        Budget budget(Budget::unlimited);
        budget.attempt(budget.left(), [&] {
            const std::optional<int> moves = quickest_win(longest, engine_, before, budget);
            if (moves && !engine_.move_wins_within(*moves, game_.moves()[index], before, budget))
                win = solution(*moves, engine_, before, budget);
        });
        if (win.empty()) return std::nullopt;
        proofs_[index] = Rating{win.front(), Value::Win};
        return with_danger({.index = index,
                            .kind = Kind::MissedWin,
                            .better = explain_briefly(index, *proofs_[index]),
                            .principal_variation = win});
    }

    Verdict judge(std::size_t index, int quick_win) {
        if (auto missed = missed_win_at(index, quick_win)) return {std::move(missed)};
        if (auto missed = missed_block_at(index)) return {with_variation(std::move(*missed))};
        const std::optional<Value> before = value_at(index);
        const std::optional<Value> reply = value_at(index + 1);
        // A move is not a mistake if the game was already lost, or if it leaves the opponent lost.
        if (before == Value::Loss || reply == Value::Loss) return {};
        if (before && reply) {
            if (-*reply == *before) return {};
            const Kind kind = before == Value::Win ? Kind::LostWin : Kind::AllowedWin;
            return {with_variation({index, kind, explain_briefly(index, *proofs_[index])})};
        }
        if (reply != Value::Win) return {.proven = false};
        // Allowing an immediate win or a fork is an obvious mistake, so it is reported even if the
        // position already looked lost.
        const bool is_obvious = danger_in(engine_, game_.rewound(index + 1)) != Danger::ForcedWin;
        const Rating best = best_move_at(index);
        if (best.move == game_.moves()[index] || (best.looks_lost && !is_obvious))
            return {.proven = false};
        if (best.value) proofs_[index] = best;
        const Kind kind = best.value == Value::Win ? Kind::LostWin : Kind::AllowedWin;
        return {with_variation({index, kind, explain_briefly(index, best)})};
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

    std::optional<Value> value_at(std::size_t count) const {
        return proofs_[count] ? proofs_[count]->value : std::nullopt;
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

    /// Describes a move that lowered its player's chances. It says what is proven, if anything is.
    /// Returns nothing if the move is the engine's own choice, or is proven not to change the
    /// result.
    std::optional<Mistake> describe_swing(std::size_t index, const Chances& chances) {
        for (const std::size_t count : {index + 1, index})
            if (!proofs_[count]) prove(count, budget_.left() / 5);
        if (std::optional<Mistake> proven = judge(index, 1).mistake) return proven;
        const bool was_won = value_at(index) == Value::Win;
        const Rating better = was_won ? *proofs_[index] : Rating{chances.best_move(index)};
        if (is_proven(index) || better.move == game_.moves()[index]) return std::nullopt;

        const AnyGame after = game_.rewound(index + 1);
        Mistake mistake{.index = index,
                        .kind = Kind::Drifted,
                        .better = explain_briefly(index, better),
                        .swing = chances.swing_at(index)};
        if (after.over()) return mistake;
        mistake.reply = explain_briefly(index + 1, {chances.best_move(index + 1)});
        std::erase_if(mistake.reply->facts, [](const Fact& fact) {
            // These would not explain why the reply hurts.
            return fact.is_cost() || fact.kind == Fact::Kind::MarksNeededBoard ||
                   fact.kind == Fact::Kind::GivesNothing;
        });
        mistake.principal_variation = mistake.reply->principal_variation;
        if (mistake.principal_variation.empty())
            mistake.principal_variation = likely_moves(mistake.reply->move, after);
        return mistake;
    }

private:
    /// Explains a move in the position after `count` moves. A note gives only its proven result or
    /// else its facts, and has no room for the player's plan.
    Tip explain_briefly(std::size_t count, const Rating& move) {
        Tip tip = explain(engine_, game_.rewound(count), move);
        std::erase_if(tip.facts,
                      [](const Fact& fact) { return fact.kind == Fact::Kind::NeedsBoards; });
        if (move.value) tip.facts.clear();
        if (tip.reason == Tip::Reason::LooksBest || tip.reason == Tip::Reason::StopsFork)
            tip.tactics = {};
        return tip;
    }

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

    /// Returns the mistake if this move left the opponent's only threat unblocked. If the block
    /// would have lost too, the move has only let the opponent win sooner.
    std::optional<Mistake> missed_block_at(std::size_t index) {
        const AnyGame before = game_.rewound(index);
        const std::vector<Threat> threats = engine_.tactics(before).threats;
        if (threats.size() != 1 || threats.front().square == game_.moves()[index] ||
            game_.rewound(index + 1).over())
            return std::nullopt;
        proofs_[index + 1] = Rating{threats.front().square, Value::Win};
        bool is_lost = was_lost_before(index);
        budget_.attempt(budget_.left() / 4, [&] {
            is_lost = is_lost ||
                      engine_.wins_within(longest_quick_win, threats.front().by, before, budget_);
        });
        return Mistake{index, is_lost ? Kind::AllowedWin : Kind::MissedBlock,
                       explain_briefly(index, {threats.front().square, value_at(index)})};
    }

    /// Adds how the opponent wins after the mistake, if they are proven to.
    Mistake with_danger(Mistake mistake) const {
        if (value_at(mistake.index + 1) != Value::Win) return mistake;
        const AnyGame after = game_.rewound(mistake.index + 1);
        mistake.danger = danger_in(engine_, after);
        const Tactics tactics = engine_.tactics(after).of(after.turn());
        if (mistake.danger == Danger::Win) mistake.allowed.threats = tactics.threats;
        if (mistake.danger == Danger::Fork) mistake.allowed.forks = tactics.forks;
        return mistake;
    }

    /// Returns the mistake with its danger and its principal variation filled in.
    Mistake with_variation(Mistake mistake) {
        const AnyGame after = game_.rewound(mistake.index + 1);
        mistake.principal_variation =
            mistake.missed_a_win()
                ? principal_variation_after(mistake.better.move, engine_,
                                            game_.rewound(mistake.index), budget_)
                : principal_variation(engine_, after, after.turn(), budget_);
        return with_danger(std::move(mistake));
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
        if (auto mistake = reviewer.judge(index, longest_quick_win).mistake)
            found.mistakes.push_back(*mistake);
    if (game.variant().is_ordinary()) return found;

    // The turning point is the loser's last mistake from a position that was not yet lost.
    for (Mistake& mistake : found.mistakes | std::views::reverse) {
        mistake.is_turning_point = game.mover(mistake.index) == reviewer.loser() &&
                                   !reviewer.was_lost_before(mistake.index);
        if (mistake.is_turning_point) break;
    }
    return found;
}

/// Returns the indexes of the moves that lowered their player's chances, the most costly first.
std::vector<std::size_t> costly_moves(const AnyGame& game, const Chances& chances) {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < game.moves().size(); ++index)
        if (chances.swing_at(index).loss() >= least_noted_loss) indexes.push_back(index);
    std::ranges::sort(indexes, {}, [&](std::size_t index) {
        return std::pair(-chances.swing_at(index).loss(), index);
    });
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

/// Adds notes on the most costly moves, and marks the turning point.
void note_swings(const AnyGame& game, std::optional<Player> student, const Chances& chances,
                 Reviewer& reviewer, std::vector<Mistake>& notes) {
    const auto may_turn = [&](std::size_t index) {
        return may_be_turning_point(index, game, chances, reviewer);
    };
    const auto note_on = [&](std::size_t index) {
        return std::ranges::find(notes, index, &Mistake::index);
    };
    // The most costly move that may be the turning point gets a note before its player's others.
    std::vector<std::size_t> indexes = costly_moves(game, chances);
    if (const auto first = std::ranges::find_if(indexes, may_turn); first != indexes.end())
        std::rotate(indexes.begin(), first, first + 1);
    const std::size_t missed_wins = notes.size();
    for (const bool is_students : {true, false})
        for (const std::size_t index : indexes) {
            const bool has_room = notes.size() < most_notes + (is_students ? missed_wins : 0);
            const Player mover = game.mover(index);
            if (has_room && (student.value_or(mover) == mover) == is_students &&
                note_on(index) == notes.end())
                if (const auto mistake = reviewer.describe_swing(index, chances))
                    notes.push_back(*mistake);
        }
    const auto turning_point = std::ranges::find_if(indexes, [&](std::size_t index) {
        return note_on(index) != notes.end() && may_turn(index);
    });
    if (turning_point != indexes.end()) note_on(*turning_point)->is_turning_point = true;
}

/// Reviews a large game by its missed wins, and by how each move changed its player's chances.
Review review_by_chances(Engine& engine, const AnyGame& game, Budget& budget,
                         std::optional<Player> student,
                         const std::function<void(const Review&)>& on_progress) {
    const Chances::Progress report = [&](std::vector<int> scores, std::size_t unjudged) {
        on_progress({.expected_scores = std::move(scores), .unjudged = unjudged});
    };
    const std::size_t positions = game.moves().size() + 1;
    Review found{.expected_scores = std::vector(positions, expected_score_of(Value::Draw))};
    report(found.expected_scores, positions);

    Reviewer reviewer(engine, game, budget, 0, budget.left() / 5);
    for (std::size_t index = 0; index < game.moves().size(); ++index)
        if (student != opponent(game.mover(index)))
            if (auto missed = reviewer.missed_win_at(index, longest_quick_win))
                found.mistakes.push_back(std::move(*missed));
    std::optional<Chances> chances;
    budget.attempt(budget.left() / 4 * 3,
                   [&] { chances.emplace(engine, game, reviewer.proofs(), budget, report); });
    if (!chances) return found;

    note_swings(game, student, *chances, reviewer, found.mistakes);
    std::ranges::sort(found.mistakes, {}, &Mistake::index);
    found.expected_scores = chances->scores_for_x();
    // Writing the notes may have proven more positions.
    for (std::size_t count = 0; count < positions; ++count)
        if (const std::optional<Value> value = reviewer.value_at(count))
            found.expected_scores[count] =
                expected_score_of(game.mover(count) == Player::X ? *value : -*value);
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

Review review(Engine& engine, const AnyGame& game, Budget& budget, std::optional<Player> student,
              const std::function<void(const Review&)>& on_progress) {
    return engine.is_instant(game.rewound(0))
               ? review_exactly(engine, game, budget)
               : review_by_chances(engine, game, budget, student, on_progress);
}

Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget, int quick_win) {
    assert(!game.moves().empty());
    const std::size_t index = game.moves().size() - 1;
    Reviewer reviewer(engine, game, budget, index, budget.left() / 2);
    Verdict verdict = reviewer.judge(index, quick_win);
    verdict.is_coachs_choice =
        !verdict.proven && (reviewer.best_move_at(index).move == game.moves().back() ||
                            keeps_chances(engine, game, budget));
    return verdict;
}

}  // namespace tictactoe::ai
