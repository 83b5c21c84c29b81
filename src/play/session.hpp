#pragma once

#include <functional>

#include "match/match.hpp"
#include "os/poll.hpp"

namespace tictactoe {

/// Runs a match for one face of the game, which sends it commands and hears what came of them.
class Session {
public:
    using Listener = std::function<void(const Outcome&)>;

    explicit Session(MatchState start) : match_(std::move(start)) {}

    const MatchState& state() const { return match_.state(); }

    /// The listener is called after each change, while state() shows that change.
    void listen(Listener listener) { listener_ = std::move(listener); }
    void submit(const Command& command);

private:
    Match match_;
    Listener listener_;
};

}  // namespace tictactoe
