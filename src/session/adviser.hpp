#pragma once

#include <map>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "session/background_search.hpp"
#include "session/match/match.hpp"

namespace tictactoe {

/// Retry is answered with the Rewind to make, and the move that follows with a Verdict.
using Advice = std::variant<ai::Tip, ai::Survey, ai::Review, ai::Verdict, Rewind, Refusal>;

/// Answers the players' questions about the game.
class Adviser {
public:
    bool busy() const { return search_.busy(); }
    /// A second try at a move is waiting for its verdict, which comes before any reply.
    bool judging() const { return judging_; }
    void watch(os::Poll& poll) const { search_.watch(poll); }

    /// Takes the place of any question that is still open.
    void ask(Question question);
    /// Whether to survey the moves, unasked, whenever a person is to move.
    void set_coaching(bool on);
    bool coaching() const { return coaching_; }
    /// Whatever was being worked out is about a position that has gone.
    void observe(const Change& change, const AnyGame& game);
    std::optional<Advice> next(const Match& match);

private:
    std::optional<Advice> judge(const AnyGame& game);
    std::optional<Advice> answer(Question question, const AnyGame& game);

    BackgroundSearch<Advice> search_;
    std::optional<Question> question_;
    /// About this position, so that a question that is asked again is answered at once.
    std::map<Question, Advice> answers_;
    bool coaching_ = false;
    bool surveyed_ = false;  ///< The coach has spoken about this position.
    /// The position that a retry went back to, until a right move is made in it.
    std::optional<AnyGame> retried_;
    bool judging_ = false;
};

}  // namespace tictactoe
