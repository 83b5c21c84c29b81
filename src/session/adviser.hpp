#pragma once

#include <map>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "session/background_search.hpp"
#include "session/match/match.hpp"

namespace tictactoe {

/// The answer to Question::Retry is the Rewind to apply. The move played after it gets a Verdict.
using Advice = std::variant<ai::Tip, ai::Survey, ai::Review, ai::Verdict, Rewind, Refusal>;

// A tip and a review may search for this long.
inline constexpr std::int64_t tip_budget = ai::Budget::second * 2 / 3;
inline constexpr std::int64_t review_budget = ai::Budget::second * 9 / 5;

/// Answers the players' questions about the game.
class Adviser {
public:
    bool busy() const { return search_.busy(); }
    /// Returns whether a retried move is waiting for its Verdict. The opponent must not reply until
    /// then.
    bool judging() const { return judging_; }
    void watch(os::Poll& poll) const { search_.watch(poll); }

    /// Asks a question, replacing any that has not been answered yet.
    void ask(Question question);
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
    std::optional<Advice> answer(Question question, const AnyGame& game);

    BackgroundSearch<Advice> search_;
    std::optional<Question> question_;
    /// Caches the answers for the current position, so that a repeated question needs no search.
    std::map<Question, Advice> answers_;
    bool coaching_ = false;
    bool surveyed_ = false;  ///< This is set once the coach has rated the current position.
    /// Holds the position that a retry went back to, until a good move is played in it.
    std::optional<AnyGame> retried_;
    bool judging_ = false;
};

}  // namespace tictactoe
