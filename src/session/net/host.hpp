#pragma once

#include "session/net/side.hpp"

namespace tictactoe::net {

/// Plays X, and decides the order of acts that cross.
class Host final : public Side {
public:
    /// Past this, the connection that has kept silent longest makes way for a new one.
    static constexpr std::size_t most_strangers = 128;

    /// `addresses` are as a guest would type them.
    Host(std::string code, const std::vector<std::string>& addresses);

    bool intercept(const Command& act) override;

private:
    void greet(Id id) override;
    void hear(Id id, const Message& message, const Match& match) override;
    void applied(const Did& did) override { send(did); }
    void lost(Link::Cause cause) override { set_link(Link::State::Disconnected, cause); }

    void admit(Id id, const Hello& hello, const Match& match);

    std::string code_;
    /// Counts the guests that have been started, so that only the latest may retry.
    std::uint64_t ticket_ = 0;
};

}  // namespace tictactoe::net
