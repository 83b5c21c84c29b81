#include <stdexcept>

#include "session/net/guest.hpp"
#include "session/net/host.hpp"
#include "session/net/invitation.hpp"
#include "session/seats/seat.hpp"
#include "support/os/entropy.hpp"
#include "support/os/socket.hpp"

namespace tictactoe {
namespace {

/// RemoteSeat stands for the player at the other terminal. It connects a Host or a Guest to real
/// sockets and the real clock.
class RemoteSeat final : public Seat {
public:
    RemoteSeat(std::unique_ptr<net::Endpoint> host, os::Listener listener)
        : endpoint_(std::move(host)), listener_(std::move(listener)) {}
    RemoteSeat(std::unique_ptr<net::Endpoint> guest, const net::Address& target)
        : endpoint_(std::move(guest)),
          target_(target),
          dialer_(std::in_place, target.host, target.port) {}

    ~RemoteSeat() override {
        endpoint_->leave();
        for (const auto& [id, connection] : endpoint_->connections()) {
            // Closing a socket that has unread bytes resets the connection, which could lose the
            // "bye".
            os::receive_some(id);
            os::send_some(id, connection.unsent);
        }
    }

    bool at_keyboard() const override { return false; }
    Activity activity() const override {
        return endpoint_->awaiting() ? Activity::Awaited : Activity::Idle;
    }
    std::optional<Link> link() const override { return endpoint_->link(); }
    void observe(const Change& change) override { endpoint_->observe(change); }
    bool intercept(const Command& command) override {
        const bool is_shared = net::is_sendable(command) || std::holds_alternative<Setup>(command);
        return is_shared && endpoint_->intercept(command);
    }

    std::optional<SeatOutput> next(const Match& match) override {
        if (auto output = endpoint_->next(match)) return output;
        send();
        if (endpoint_->needs_connection() && !dialer_ && !retry_at_) schedule_retry();
        return std::nullopt;
    }

    void watch(os::Poll& poll) const override {
        poll.wake_by(endpoint_->deadline());
        poll.wake_by(retry_at_);
        if (listener_ && !retry_at_) poll.watch_reading(listener_->fd());
        if (dialer_) poll.watch_reading(dialer_->fd());
        for (const auto& [id, connection] : endpoint_->connections()) {
            poll.watch_reading(id);
            if (!connection.unsent.empty()) poll.watch_writing(id);
        }
    }

    void wake() override {
        if (retry_at_ && os::Clock::now() >= *retry_at_) {
            retry_at_.reset();
            if (!listener_) dialer_.emplace(target_.host, target_.port);
        }
        if (listener_ && !retry_at_) accept();
        if (dialer_) dial();
        // Input is read before timeouts are checked. Otherwise, after this process had been
        // suspended, it would wrongly conclude that the other terminal had gone silent.
        receive();
        endpoint_->tick(os::Clock::now());
    }

private:
    void schedule_retry() {
        using namespace std::chrono_literals;
        // Even rejoining waits a little, in case a host closes every connection that it welcomes.
        retry_at_ = os::Clock::now() + (endpoint_->rejoining() ? 20ms : 1000ms);
    }

    // Only one connection is accepted per wake-up, so that a flood of connections cannot push a
    // real guest out before its Hello has been read.
    void accept() {
        os::AcceptResult result = listener_->accept();
        if (result.status == os::AcceptResult::Status::Accepted) adopt(std::move(result.socket));
        // Without a delay, the event loop would retry a failing accept() continuously.
        if (result.status == os::AcceptResult::Status::Failed) schedule_retry();
    }

    void dial() {
        try {
            std::optional<os::Descriptor> socket = dialer_->take();
            if (!socket) return;
            adopt(std::move(*socket));
        } catch (const std::runtime_error& error) {
            endpoint_->unreachable(error.what());
        }
        dialer_.reset();
    }

    void adopt(os::Descriptor socket) {
        const net::Endpoint::Id id = socket.get();
        sockets_[id] = std::move(socket);
        endpoint_->opened(id, os::Clock::now());
    }

    void receive() {
        std::erase_if(sockets_, [&](const auto& socket) {
            const os::ReadResult read = os::receive_some(socket.first);
            if (read.closed()) {
                endpoint_->closed(socket.first);
            } else if (!read.bytes.empty()) {
                const os::ReadResult more = os::receive_some(socket.first);
                endpoint_->received(socket.first, read.bytes + more.bytes, os::Clock::now());
                endpoint_->connections().at(socket.first).closed_by_remote = more.closed();
            }
            return read.closed();
        });
    }

    void send() {
        std::erase_if(sockets_, [&](const auto& socket) {
            net::Connection& connection = endpoint_->connections().at(socket.first);
            if (!connection.unsent.empty())
                connection.unsent.erase(0, os::send_some(socket.first, connection.unsent));
            if (!connection.closing) return false;
            endpoint_->closed(socket.first);
            return true;
        });
    }

    std::unique_ptr<net::Endpoint> endpoint_;
    std::map<net::Endpoint::Id, os::Descriptor> sockets_;
    std::optional<os::Listener> listener_;
    net::Address target_;
    std::optional<os::Dialer> dialer_;
    /// After a failure, this is the time at which to accept or dial again.
    os::Deadline retry_at_;
};

os::Listener listen_at(const net::Address& address) {
    const std::string where =
        address.host.empty() ? "port " + std::to_string(address.port) : to_string(address);
    const std::string failure = "cannot listen on " + where + ": ";
    try {
        return {address.host, address.port};
    } catch (const os::PortUnavailable& error) {
        throw os::PortUnavailable(failure + error.what());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(failure + error.what());
    }
}

}  // namespace

std::unique_ptr<Seat> seat_for_guest(const net::Address& address) {
    constexpr std::size_t max_invitations = 4;
    os::Listener listener = listen_at(address);
    std::vector<std::string> addresses;
    for (const std::string& host : listener.hosts())
        if (addresses.size() < max_invitations)
            addresses.push_back(to_string(net::Address{host, listener.port()}));
    auto host = std::make_unique<net::Host>(net::make_code(os::random_bits()), addresses);
    return std::make_unique<RemoteSeat>(std::move(host), std::move(listener));
}

std::unique_ptr<Seat> seat_for_host(const net::Address& address, const std::string& code,
                                    const std::string& name) {
    return std::make_unique<RemoteSeat>(
        std::make_unique<net::Guest>(to_string(address), code, name), address);
}

}  // namespace tictactoe
