#include "play/remote.hpp"

#include <stdexcept>

#include "net/code.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "os/entropy.hpp"

namespace tictactoe {
namespace {

constexpr std::chrono::seconds rest{1};
constexpr std::size_t most_invitations = 4;

bool never_met(const net::Link& link) {
    return link.end && link.state == net::Link::State::Waiting;
}

}  // namespace

Remote::Remote(const MatchState& start, const net::Address& address) {
    try {
        listener_.emplace(address.host, address.port);
    } catch (const std::runtime_error& error) {
        const std::string where =
            address.host.empty() ? "port " + std::to_string(address.port) : to_string(address);
        throw std::runtime_error("cannot listen on " + where + ": " + error.what());
    }
    std::vector<std::string> addresses;
    for (const std::string& host : listener_->hosts())
        if (addresses.size() < most_invitations)
            addresses.push_back(to_string(net::Address{host, listener_->port()}));
    side_ = std::make_unique<net::Host>(start, net::make_code(os::random_bits()), addresses);
}

Remote::Remote(const net::Address& address, const std::string& code, const std::string& name)
    : side_(std::make_unique<net::Guest>(to_string(address), code, name)),
      target_(address),
      dialer_(std::in_place, address.host, address.port) {}

Remote::~Remote() {
    side_->leave();
    for (const auto& [id, wire] : side_->wires()) {
        os::receive_some(id);  // Closing on unread bytes resets the connection, goodbye and all.
        os::send_some(id, wire.unsent);
    }
}

void Remote::on_news(std::function<void(const net::Side::News&)> listener) {
    side_->on_news([this, listener = std::move(listener)](const net::Side::News& news) {
        if (!never_met(side_->link())) listener(news);  // update() throws that instead.
    });
}

void Remote::submit(const net::Act& act) {
    side_->submit(act);
    send();
}

void Remote::watch(os::Poll& poll) const {
    poll.wake_by(side_->deadline());
    poll.wake_by(rest_ends_);
    if (listener_ && !rest_ends_) poll.watch_reading(listener_->fd());
    if (dialer_) poll.watch_reading(dialer_->fd());
    for (const auto& [id, wire] : side_->wires()) {
        poll.watch_reading(id);
        if (!wire.unsent.empty()) poll.watch_writing(id);
    }
}

void Remote::update() {
    if (rest_ends_ && os::Clock::now() >= *rest_ends_) {
        rest_ends_.reset();
        if (!listener_) dialer_.emplace(target_.host, target_.port);
    }
    if (listener_ && !rest_ends_) accept();
    if (dialer_) dial();
    // What has come is read first, or a side that was itself held up would blame the other.
    receive();
    side_->tick(os::Clock::now());
    send();
    const net::Link link = side_->link();
    if (never_met(link)) throw std::runtime_error(link.news);
    if (!listener_ && sockets_.empty() && !dialer_ && !rest_ends_ && !link.end)
        rest_ends_ = os::Clock::now() + rest;
}

// One at a time, so that a flood of strangers cannot push a guest out before it has been heard.
void Remote::accept() {
    os::AcceptResult result = listener_->accept();
    if (result.status == os::AcceptResult::Status::Accepted)
        adopt(std::move(result.socket));
    else if (result.status == os::AcceptResult::Status::Failed)
        rest_ends_ = os::Clock::now() + rest;  // Out of descriptors: do not spin.
}

void Remote::dial() {
    std::optional<os::Descriptor> socket;
    try {
        socket = dialer_->take();
    } catch (const std::runtime_error& error) {
        dialer_.reset();
        side_->unreachable(error.what());
    }
    if (!socket) return;
    dialer_.reset();
    adopt(std::move(*socket));
}

void Remote::adopt(os::Descriptor socket) {
    const net::Side::Id id = socket.get();
    sockets_[id] = std::move(socket);
    side_->opened(id, os::Clock::now());
}

void Remote::receive() {
    std::erase_if(sockets_, [&](const auto& entry) {
        const os::ReadResult read = os::receive_some(entry.first);
        if (read.closed())
            side_->closed(entry.first);
        else
            side_->received(entry.first, read.bytes, os::Clock::now());
        return read.closed();
    });
}

void Remote::send() {
    std::erase_if(sockets_, [&](const auto& entry) {
        net::Wire& wire = side_->wires().at(entry.first);
        if (!wire.unsent.empty()) wire.unsent.erase(0, os::send_some(entry.first, wire.unsent));
        if (!wire.finished) return false;
        side_->closed(entry.first);
        return true;
    });
}

}  // namespace tictactoe
