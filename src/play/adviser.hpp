#pragma once

#include "match/match.hpp"
#include "play/thinker.hpp"

namespace tictactoe {

/// The moves whose value is proven, in reading order.
using Ratings = std::vector<engine::Rating>;

/// Retry is answered with the Rewind to make.
using Advice = std::variant<engine::Tip, Ratings, engine::Review, Rewind, Refusal>;

/// Answers the players' questions about the game.
class Adviser {
public:
    bool busy() const { return thinker_.busy(); }
    void watch(os::Poll& poll) const { thinker_.watch(poll); }

    /// Takes the place of any question that is still open.
    void ask(Question question);
    /// Whether to rate the moves, unasked, whenever a person is to move.
    void set_coaching(bool on);
    bool coaching() const { return coaching_; }
    /// The match has changed, so whatever was being worked out is about a position that has gone.
    void forget();
    std::optional<Advice> next(const Match& match);

private:
    Thinker<Advice> thinker_;
    std::optional<Question> question_;
    bool coaching_ = false;
    bool rated_ = false;  ///< This position has had its ratings.
};

}  // namespace tictactoe
