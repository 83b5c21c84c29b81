#pragma once

#include <deque>

#include "net/side.hpp"

namespace tictactoe::net {

/// Plays O. It asks the host for each act, and its board changes only when the host says so.
class Guest final : public Side {
public:
    /// `address` is only for messages.
    Guest(std::string address, std::string code, std::string name);

    bool awaiting() const override;
    void submit(const Act& act) override;

private:
    void greet(Id id) override;
    void hear(Id id, const std::optional<Message>& message) override;
    void lost(const std::string& why) override;

    void sit_down(const Welcome& welcome);
    void follow(const Did& did);
    void take(Notice notice);
    void ask_next();
    /// Drops what was asked, and all that was typed behind it.
    void abandon(const std::string& reason);
    void stop(const std::string& why, Link::End end = Link::End::Failed);

    std::string address_;
    Hello hello_;
    bool asking_ = false;
    /// Typed while an answer was due. Each is judged on the board that the answers before it leave.
    std::deque<Act> held_;
};

}  // namespace tictactoe::net
