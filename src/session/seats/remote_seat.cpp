#include <stdexcept>

#include "session/net/code.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"
#include "session/seats/seat.hpp"
#include "support/os/entropy.hpp"
#include "support/os/socket.hpp"

namespace tictactoe {
namespace {

/// The other terminal. It gives one side of the protocol its sockets and its clock.
class RemoteSeat final : public Seat {
public:
    RemoteSeat(std::unique_ptr<net::Side> host, os::Listener listener)
        : side_(std::move(host)), listener_(std::move(listener)) {}
    RemoteSeat(std::unique_ptr<net::Side> guest, const net::Address& target)
        : side_(std::move(guest)),
          target_(target),
          dialer_(std::in_place, target.host, target.port) {}

    ~RemoteSeat() override {
        side_->leave();
        for (const auto& [id, wire] : side_->wires()) {
            // Closing on unread bytes resets the connection, goodbye and all.
            os::receive_some(id);
            os::send_some(id, wire.unsent);
        }
    }

    bool at_keyboard() const override { return false; }
    Activity activity() const override {
        return side_->awaiting() ? Activity::Awaited : Activity::Idle;
    }
    std::optional<Link> link() const override { return side_->link(); }
    void observe(const Change& change) override { side_->observe(change); }
    bool intercept(const Command& command) override {
        return net::is_act(command) && side_->intercept(command);
    }

    std::optional<SeatOutput> next(const Match& match) override {
        if (auto step = side_->next(match)) return step;
        send();
        const bool must_dial = !listener_ && sockets_.empty() && !dialer_ && !side_->link().ended;
        if (must_dial && !rest_ends_) rest();
        return std::nullopt;
    }

    void watch(os::Poll& poll) const override {
        poll.wake_by(side_->deadline());
        poll.wake_by(rest_ends_);
        if (listener_ && !rest_ends_) poll.watch_reading(listener_->fd());
        if (dialer_) poll.watch_reading(dialer_->fd());
        for (const auto& [id, wire] : side_->wires()) {
            poll.watch_reading(id);
            if (!wire.unsent.empty()) poll.watch_writing(id);
        }
    }

    void wake() override {
        if (rest_ends_ && os::Clock::now() >= *rest_ends_) {
            rest_ends_.reset();
            if (!listener_) dialer_.emplace(target_.host, target_.port);
        }
        if (listener_ && !rest_ends_) accept();
        if (dialer_) dial();
        // What has come is read first, or a side that was itself held up would blame the other.
        receive();
        side_->tick(os::Clock::now());
    }

private:
    void rest() { rest_ends_ = os::Clock::now() + std::chrono::seconds(1); }

    // One at a time, so that a flood of strangers cannot push a guest out before it is heard.
    void accept() {
        os::AcceptResult result = listener_->accept();
        if (result.status == os::AcceptResult::Status::Accepted) adopt(std::move(result.socket));
        if (result.status == os::AcceptResult::Status::Failed) rest();  // Or the loop would spin.
    }

    void dial() {
        try {
            std::optional<os::Descriptor> socket = dialer_->take();
            if (!socket) return;
            adopt(std::move(*socket));
        } catch (const std::runtime_error& error) {
            side_->unreachable(error.what());
        }
        dialer_.reset();
    }

    void adopt(os::Descriptor socket) {
        const net::Side::Id id = socket.get();
        sockets_[id] = std::move(socket);
        side_->opened(id, os::Clock::now());
    }

    void receive() {
        std::erase_if(sockets_, [&](const auto& entry) {
            const os::ReadResult read = os::receive_some(entry.first);
            if (read.closed()) {
                side_->closed(entry.first);
            } else if (!read.bytes.empty()) {
                const os::ReadResult behind = os::receive_some(entry.first);
                side_->received(entry.first, read.bytes + behind.bytes, os::Clock::now());
                side_->wires().at(entry.first).abandoned = behind.closed();
            }
            return read.closed();
        });
    }

    void send() {
        std::erase_if(sockets_, [&](const auto& entry) {
            net::Wire& wire = side_->wires().at(entry.first);
            if (!wire.unsent.empty()) wire.unsent.erase(0, os::send_some(entry.first, wire.unsent));
            if (!wire.finished) return false;
            side_->closed(entry.first);
            return true;
        });
    }

    std::unique_ptr<net::Side> side_;
    std::map<net::Side::Id, os::Descriptor> sockets_;
    std::optional<os::Listener> listener_;
    net::Address target_;
    std::optional<os::Dialer> dialer_;
    /// When to accept or dial again, after a failure.
    os::Deadline rest_ends_;
};

os::Listener listen_at(const net::Address& address) {
    try {
        return {address.host, address.port};
    } catch (const std::runtime_error& error) {
        const std::string where =
            address.host.empty() ? "port " + std::to_string(address.port) : to_string(address);
        throw std::runtime_error("cannot listen on " + where + ": " + error.what());
    }
}

}  // namespace

std::unique_ptr<Seat> seat_for_guest(const net::Address& address) {
    constexpr std::size_t most_invitations = 4;
    os::Listener listener = listen_at(address);
    std::vector<std::string> addresses;
    for (const std::string& host : listener.hosts())
        if (addresses.size() < most_invitations)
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
