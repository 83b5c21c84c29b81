#pragma once

#include <functional>
#include <variant>

#include "engine/random.hpp"
#include "match/match.hpp"
#include "net/link.hpp"
#include "play/advice.hpp"

// Work for the engine. A task carries its own copy of the match, and touches nothing else.
namespace tictactoe {

using Event = std::variant<Outcome, TipAdvice, CoachAdvice, ReviewAdvice, net::Link>;

/// A task ends in something to do or something to say.
using Finding = std::variant<Command, Event>;

struct Task {
    std::function<Finding(engine::Budget&)> run;
    /// Zero for a task that is over before anyone could notice.
    std::int64_t work = 0;
};

/// The move, or the pick, of the computer whose turn it is.
Task computer_task(const MatchState& state, engine::Random random);

/// Tip, Coach, Review and Retry.
bool is_question(Action action);
/// Why the question has no answer now, if so.
std::optional<std::string> unanswerable(Action question, const MatchState& state);
Task question_task(Action question, const MatchState& state);

}  // namespace tictactoe
