#pragma once

#include <chrono>
#include <functional>

#include "os/poll.hpp"
#include "os/worker.hpp"
#include "play/remote.hpp"
#include "play/tasks.hpp"

namespace tictactoe {

/// Runs a match for one face of the game: takes its commands, makes the computer's moves, gets
/// advice, talks to the other terminal, and tells the face of each.
class Session {
public:
    using Listener = std::function<void(const Event&)>;

    explicit Session(MatchState start, std::uint64_t seed = 0)
        : match_(std::move(start)), random_(seed) {}
    /// The match is the remote's.
    explicit Session(std::unique_ptr<Remote> remote) : remote_(std::move(remote)) {}

    const MatchState& state() const { return remote_ ? remote_->side().state() : match_.state(); }
    /// Nothing when both seats are at this terminal.
    std::optional<net::Link> link() const;
    /// A search is under way, for the computer's move or for advice.
    bool thinking() const { return worker_.busy(); }
    /// An answer from the other terminal is due.
    bool awaiting() const { return remote_ && remote_->side().awaiting(); }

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
    std::optional<std::string> objection(const Command& command) const;
    void report(const Event& change);

    void advance();
    std::optional<Task> next_task();
    bool pausing();
    void conclude(const Finding& finding);

    Match match_;
    std::unique_ptr<Remote> remote_;
    engine::Random random_{0};
    Listener listener_;
    std::chrono::milliseconds pace_{};
    os::Deadline pause_ends_;
    os::Worker<Finding> worker_;
    std::optional<Action> question_;  ///< Asked, and not yet answered.
    bool coaching_ = false;
    bool coached_ = false;  ///< The position has had its labels.
};

}  // namespace tictactoe
