#pragma once

#include <map>

#include "session/background_search.hpp"
#include "session/interface.hpp"
#include "session/match/match.hpp"

namespace tictactoe {

/// The answer to AdviceKind::Retry is the Rewind to apply. The move played after it gets a Verdict.
using Advice =
    std::variant<ai::Tip, ai::Survey, ai::Review, ai::Verdict, PastReview, Rewind, Refusal>;

/// Returns how long a tip may search, which is never longer than level 10 does.
std::int64_t tip_budget(const ai::Engine& engine, const Variant& variant);
inline constexpr std::int64_t review_budget = ai::Budget::second * 3 / 5;

/// Answers the players' questions about the game.
class Adviser {
public:
    bool busy() const { return search_.busy() || past_review_; }
    /// Returns whether a retried move is waiting for its Verdict. The opponent must not reply until
    /// then.
    bool judging() const { return judging_; }
    void watch(os::Poll& poll) const {
        search_.watch(poll);
        past_search_.watch(poll);
    }

    /// Asks a question, replacing any that has not been answered yet.
    void ask(AdviceKind kind);
    /// Asks for the `review` of this saved game.
    void ask(PastReview game);
    /// Turns the coach on or off. While it is on, the moves are rated whenever a person is to move.
    void set_coaching(bool on);
    /// Returns whether this is the position that a retry has gone back to.
    bool is_retrying(const AnyGame& game) const { return retried_ == game; }
    bool coaching() const { return coaching_; }
    /// Must be called after every change to the match. It discards all work on the old position.
    void observe(const Change& change, const AnyGame& game);
    /// Returns the next piece of advice, or nullopt if none is ready.
    std::optional<Advice> next(const Match& match);

private:
    std::optional<Advice> judge(const AnyGame& game);
    std::optional<Advice> answer(AdviceKind kind, const MatchState& state);
    std::optional<Advice> review_past_game();

    BackgroundSearch<Advice> search_;
    std::optional<AdviceKind> asked_;
    /// Caches the answers for the current position, so that a repeated question needs no search.
    std::map<AdviceKind, Advice> answers_;
    bool coaching_ = false;
    bool surveyed_ = false;  ///< This is set once the coach has rated the current position.
    /// Holds the position that a retry went back to, until a good move is played in it.
    std::optional<AnyGame> retried_;
    bool judging_ = false;

    std::optional<PastReview> past_review_;
    BackgroundSearch<ai::Review> past_search_;
};

}  // namespace tictactoe
