#include "session/net/side.hpp"

#include <algorithm>

namespace tictactoe::net {

std::optional<SeatOutput> Side::next(const Match& match) {
    // A proposal does not outlive the connection.
    if (match.proposal() && !link_.connected())
        return PlayerCommand{link_.player, match.snapshot()};
    for (auto& [id, wire] : wires_) {
        while (steps_.empty() && !wire.finished && !wire.unread.empty()) {
            hear(id, wire.unread.front(), match);
            wire.unread.pop_front();
        }
    }
    if (steps_.empty()) idle(match);
    if (steps_.empty()) return std::nullopt;
    SeatOutput step = std::move(steps_.front());
    steps_.pop_front();
    return step;
}

void Side::observe(const Change& change) {
    if (change.kind == Change::Kind::Loaded) {
        revision_ = 0;
        return;
    }
    if (!change.only_proposes()) ++revision_;
    applied({change.by, change.command});
}

void Side::leave() {
    if (peer_) hang_up(*peer_, Notice::Bye);
}

void Side::opened(Id id, Time now) {
    wires_[id] = {now + greeting_time};
    greet(id);
}

void Side::received(Id id, std::string_view bytes, Time now) {
    Wire& wire = wires_.at(id);
    wire.receive(bytes);
    // Only whole messages count, or a trickle of bytes could hold a connection for ever.
    if (!wire.unread.empty()) wire.expires = now + longest_silence;
}

void Side::unreachable(const std::string& system_error) {
    link_.system_error = system_error;
    lost(Link::Cause::Unreachable);
}

void Side::closed(Id id) {
    give_up_on(id, Link::Cause::Closed);
    wires_.erase(id);
}

void Side::tick(Time now) {
    for (const auto& [id, wire] : wires_)
        if (now >= wire.expires || wire.unsent.size() > Wire::most_unsent)
            give_up_on(id, Link::Cause::Silent);
    if (!link_.connected() || now < next_ping_) return;
    send(Notice::Ping);
    next_ping_ = now + ping_interval;
}

std::optional<Time> Side::deadline() const {
    std::optional<Time> soonest;
    if (link_.connected()) soonest = next_ping_;
    for (const auto& [id, wire] : wires_)
        soonest = std::min(soonest.value_or(wire.expires), wire.expires);
    return soonest;
}

void Side::send(const Message& message) {
    if (peer_) wires_.at(*peer_).send(message);
}

void Side::hang_up(Id id, std::optional<Notice> notice) {
    Wire& wire = wires_.at(id);
    if (notice) wire.send(*notice);
    wire.finished = true;
    if (id == peer_) peer_.reset();
}

void Side::set_link(Link::State state, Link::Cause cause, bool ended) {
    link_.state = state;
    link_.cause = cause;
    link_.ended = ended;
    add_step(link_);
}

void Side::give_up_on(Id id, Link::Cause cause) {
    const bool was_peer = id == peer_;
    hang_up(id);
    if (was_peer) lost(cause);
}

}  // namespace tictactoe::net
