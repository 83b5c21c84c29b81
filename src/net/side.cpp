#include "net/side.hpp"

#include <algorithm>

namespace tictactoe::net {

Link Side::link() const {
    Link link = link_;
    if (link.connected()) link.proposal = table_.proposal();
    return link;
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
    for (const std::optional<Message>& message : wire.receive(bytes)) {
        if (wire.finished) return;
        hear(id, message);
        // Only whole messages count, or a trickle of bytes could hold a connection for ever.
        wire.expires = now + longest_silence;
    }
}

void Side::closed(Id id) {
    give_up_on(id, "the connection was closed.");
    wires_.erase(id);
}

void Side::tick(Time now) {
    for (const auto& [id, wire] : wires_)
        if (now >= wire.expires || wire.unsent.size() > Wire::most_unsent)
            give_up_on(id, "there is no answer.");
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

void Side::tell(Link::State state, std::string news, std::optional<Link::End> end) {
    link_.state = state;
    link_.news = std::move(news);
    link_.end = end;
    listener_(link());
}

void Side::give_up_on(Id id, const std::string& why) {
    const bool was_peer = id == peer_;
    hang_up(id);
    if (was_peer) lost(why);
}

}  // namespace tictactoe::net
