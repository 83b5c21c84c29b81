#pragma once

#include <chrono>
#include <functional>

#include "os/poll.hpp"
#include "os/worker.hpp"
#include "play/tasks.hpp"

namespace tictactoe {

/// Runs a match for one face of the game: takes its commands, makes the computer's moves, gets
/// advice, and tells the face of each.
class Session {
public:
    using Listener = std::function<void(const Event&)>;

    explicit Session(MatchState start, std::uint64_t seed = 0)
        : match_(std::move(start)), random_(seed) {}

    const MatchState& state() const { return match_.state(); }
    /// A search is under way, for the computer's move or for advice.
    bool thinking() const { return worker_.busy(); }

    /// Begins play. The listener hears of each event while state() still shows it. When two
    /// computers play, `pace` goes by before each move.
    void start(Listener listener, std::chrono::milliseconds pace);
    void submit(const Command& command);
    /// Keeps CoachAdvice coming whenever a person is to move.
    void set_coaching(bool on);
    bool coaching() const { return coaching_; }

    /// The loop calls these before and after it sleeps.
    void watch(os::Poll& poll) const;
    void update();

private:
    void apply(const Command& command);
    void refuse(const std::string& reason);
    void advance();
    std::optional<Task> next_task();
    bool pausing();
    void conclude(const Finding& finding);

    Match match_;
    engine::Random random_;
    Listener listener_;
    std::chrono::milliseconds pace_{};
    os::Deadline pause_ends_;
    os::Worker<Finding> worker_;
    std::optional<Action> question_;  ///< Asked, and not yet answered.
    bool coaching_ = false;
    bool coached_ = false;  ///< The position has had its labels.
};

}  // namespace tictactoe
