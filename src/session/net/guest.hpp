#pragma once

#include <deque>

#include "session/net/side.hpp"

namespace tictactoe::net {

/// Plays O. It asks the host for each act, and its board changes only when the host says so.
class Guest final : public Side {
public:
    /// `address` is only for messages.
    Guest(std::string address, std::string code, std::string name);

    bool awaiting() const override { return !held_.empty() || link().waiting(); }
    bool intercept(const Command& act) override;

private:
    void greet(Id id) override;
    void hear(Id id, const Message& message, const Match& match) override;
    void applied(const Did& did) override;
    void lost(Link::Cause cause) override;
    void idle(const Match& match) override;

    void sit_down(const Welcome& welcome);
    void follow(const Did& did, const Match& match);
    void on_notice(Notice notice);
    /// Drops what was asked, and all that was typed behind it.
    void abandon();
    void stop(Link::Cause cause);

    Hello hello_;
    /// Typed, and not yet answered. Each is judged on the board that the answers before it leave.
    std::deque<Command> held_;
    bool asked_ = false;  ///< The first of held_ has gone to the host.
};

}  // namespace tictactoe::net
