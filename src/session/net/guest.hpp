#pragma once

#include <deque>

#include "session/net/endpoint.hpp"

namespace tictactoe::net {

/// The guest plays O. It asks the host to apply each of its commands, and changes its own match
/// only when the host confirms.
class Guest final : public Endpoint {
public:
    /// The address is used only in messages to the user.
    Guest(std::string address, std::string code, std::string name);

    bool awaiting() const override {
        return !pending_.empty() || link().waiting() || (rejoining() && renamed_);
    }
    bool needs_connection() const override;
    bool intercept(const Command& command) override;

private:
    void on_opened(Id id) override;
    void on_message(Id id, const Message& message, const Match& match) override;
    void on_applied(const Did& did) override;
    void on_settings_changed(const Change& change) override;
    void on_rejoin_late() override;
    void on_peer_lost(Link::Cause cause) override;
    void on_idle(const Match& match) override;

    /// Returns whether the host has accepted the current connection.
    bool welcomed() const { return link().connected() && !hello_sent_; }
    void on_welcome(const Welcome& welcome, const Match& match);
    void on_did(const Did& did, const Match& match);
    void on_notice(Notice notice);
    /// Forgets the command that was sent to the host, and every command queued after it.
    void drop_pending();
    /// Ends play for good, so that the guest does not try to reconnect.
    void stop(Link::Cause cause);

    Hello hello_;
    /// This is set while the Hello has been sent and its answer is due.
    bool hello_sent_ = false;
    /// This is set while the guest has a new name that the host has not yet answered.
    bool renamed_ = false;
    /// Holds the user's commands that the host has not answered yet. They are sent one at a time,
    /// so each is checked against the board as it is after the earlier ones.
    std::deque<Command> pending_;
    /// This is set while the first pending command has been sent and its answer is due.
    bool ask_sent_ = false;
};

}  // namespace tictactoe::net
