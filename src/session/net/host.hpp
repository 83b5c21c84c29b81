#pragma once

#include "session/net/endpoint.hpp"

namespace tictactoe::net {

/// The host plays X. When both players send a command at once, it decides which comes first.
class Host final : public Endpoint {
public:
    /// This many connections may be open without having sent a Hello. When one more arrives, the
    /// oldest is closed.
    static constexpr std::size_t max_unidentified = 128;

    /// The addresses are written as a guest would type them.
    Host(std::string code, const std::vector<std::string>& addresses);

    bool intercept(const Command& command) override;

private:
    void on_opened(Id id) override;
    void on_message(Id id, const Message& message, const Match& match) override;
    void on_applied(const Did& did) override { send(did); }
    void on_settings_changed(const Change& change) override;
    void on_rejoin_late() override { on_peer_lost(Link::Cause::Closed); }
    void on_peer_lost(Link::Cause cause) override { set_link(Link::State::Disconnected, cause); }

    void on_hello(Id id, const Hello& hello, const Match& match);
    void welcome(Id id, const Hello& hello, const Match& match);

    std::string code_;
    /// Counts the guests that have joined. A guest that reconnects must send the current count, so
    /// only the latest guest can get the seat back.
    std::uint64_t ticket_ = 0;
};

}  // namespace tictactoe::net
