#pragma once

#include <map>
#include <memory>

#include "net/address.hpp"
#include "net/side.hpp"
#include "os/poll.hpp"
#include "os/socket.hpp"

namespace tictactoe {

/// Gives one side of the protocol its sockets and its clock.
class Remote {
public:
    /// Hosts. An empty host in the address stands for every interface. Throws if it cannot listen.
    Remote(const MatchState& start, const net::Address& address);
    /// Joins.
    Remote(const net::Address& address, const std::string& code, const std::string& name);
    Remote(const Remote&) = delete;
    Remote& operator=(const Remote&) = delete;
    /// Says goodbye.
    ~Remote();

    const net::Side& side() const { return *side_; }
    void on_news(std::function<void(const net::Side::News&)> listener);
    void submit(const net::Act& act);

    void watch(os::Poll& poll) const;
    /// Throws if a guest's first try fails, since there is then no match to show.
    void update();

private:
    void accept();
    void dial();
    void adopt(os::Descriptor socket);
    void receive();
    void send();

    std::unique_ptr<net::Side> side_;
    std::map<net::Side::Id, os::Descriptor> sockets_;
    std::optional<os::Listener> listener_;
    net::Address target_;
    std::optional<os::Dialer> dialer_;
    /// When to accept or dial again, after a failure.
    os::Deadline rest_ends_;
};

}  // namespace tictactoe
