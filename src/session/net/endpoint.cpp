#include "session/net/endpoint.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::net {

void Connection::receive(std::string_view bytes) {
    for (const char byte : bytes) {
        if (byte != '\n' && partial_line.size() + 1 < max_line_length) {
            partial_line += byte;
            continue;
        }
        if (partial_line.ends_with('\r')) partial_line.pop_back();
        const auto message = byte == '\n' ? parse_message(partial_line) : std::nullopt;
        partial_line.clear();
        unread.push_back(message.value_or(Notice::Nonsense));
        if (!message) return;
    }
}

std::optional<SeatOutput> Endpoint::next(const Match& match) {
    // A proposal ends when the connection does. Reloading the match's own snapshot clears it.
    if (match.proposal() && !link_.connected())
        return PlayerCommand{link_.player, match.snapshot()};
    for (auto& [id, connection] : connections_) {
        while (outputs_.empty() && !connection.closing && !connection.unread.empty()) {
            on_message(id, connection.unread.front(), match);
            connection.unread.pop_front();
        }
    }
    if (outputs_.empty()) on_idle(match);
    if (outputs_.empty()) return std::nullopt;
    SeatOutput output = std::move(outputs_.front());
    outputs_.pop_front();
    return output;
}

void Endpoint::observe(const Change& change) {
    if (change.kind == Change::Kind::Loaded) {
        revision_ = 0;
        return;
    }
    if (std::holds_alternative<Setup>(change.command)) {
        if (change.kind != Change::Kind::Amended) on_settings_changed(change);
        return;
    }
    if (!change.only_proposes()) ++revision_;
    on_applied({change.by, change.command});
}

void Endpoint::leave() {
    if (peer_) disconnect(*peer_, Notice::Bye);
}

void Endpoint::opened(Id id, Time now) {
    connections_[id] = {now + hello_timeout};
    on_opened(id);
}

void Endpoint::received(Id id, std::string_view bytes, Time now) {
    Connection& connection = connections_.at(id);
    connection.receive(bytes);
    // Only a complete message extends the timeout. Otherwise, sending one byte at a time could keep
    // a connection open forever.
    if (!connection.unread.empty()) connection.expires = now + silence_timeout;
}

void Endpoint::unreachable(const std::string& system_error) {
    link_.system_error = system_error;
    on_peer_lost(Link::Cause::Unreachable);
}

void Endpoint::closed(Id id) {
    drop_connection(id, Link::Cause::Closed);
    connections_.erase(id);
}

void Endpoint::tick(Time now) {
    for (const auto& [id, connection] : connections_)
        if (now >= connection.expires || connection.unsent.size() > Connection::max_unsent)
            drop_connection(id, Link::Cause::Silent);
    if (rejoining_) {
        if (!rejoin_by_) rejoin_by_ = now + rejoin_timeout;
        if (now >= *rejoin_by_) on_rejoin_late();
        return;
    }
    if (!link_.connected() || now < next_ping_) return;
    send(Notice::Ping);
    next_ping_ = now + ping_interval;
}

std::optional<Time> Endpoint::deadline() const {
    std::optional<Time> soonest;
    if (link_.connected()) soonest = rejoining_ ? rejoin_by_.value_or(Time{}) : next_ping_;
    for (const auto& [id, connection] : connections_)
        soonest = std::min(soonest.value_or(connection.expires), connection.expires);
    return soonest;
}

void Endpoint::start_rejoining() {
    if (!std::exchange(rejoining_, true)) rejoin_by_.reset();
}

void Endpoint::note_welcome() {
    rejoining_ = false;
    revision_ = 0;
}

void Endpoint::send(const Message& message) {
    if (peer_) connections_.at(*peer_).send(message);
}

void Endpoint::disconnect(Id id, std::optional<Notice> notice) {
    Connection& connection = connections_.at(id);
    if (notice) connection.send(*notice);
    connection.closing = true;
    if (id == peer_) peer_.reset();
}

void Endpoint::set_link(Link::State state, Link::Cause cause, bool ended) {
    rejoining_ = false;
    link_.state = state;
    link_.cause = cause;
    link_.ended = ended;
    add_output(link_);
}

void Endpoint::drop_connection(Id id, Link::Cause cause) {
    const bool was_peer = id == peer_;
    disconnect(id);
    if (was_peer) on_peer_lost(cause);
}

}  // namespace tictactoe::net
