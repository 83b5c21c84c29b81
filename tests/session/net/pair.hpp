#pragma once

#include <memory>

#include "helpers/matches.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {

/// One side of the protocol with its match. After each call, it takes every step that it has.
template <class Side>
struct Endpoint {
    template <class... Arguments>
    Endpoint(std::string& heard_so_far, const MatchState& start, const Arguments&... arguments)
        : heard(heard_so_far), match(start, Terminals::Two), side(arguments...) {}

    const MatchState& state() const { return match.state(); }
    const Link& link() const { return side.link(); }
    auto& wires() { return side.wires(); }

    void submit(const Command& act) {
        if (!side.intercept(act)) apply({link().player, act});
        settle();
    }

    void received(net::Side::Id id, std::string_view bytes, net::Time now) {
        side.received(id, bytes, now);
        settle();
    }

    void closed(net::Side::Id id) {
        side.closed(id);
        settle();
    }

    void tick(net::Time now) {
        side.tick(now);
        settle();
    }

    void settle() {
        while (const auto step = side.next(match)) {
            if (const auto* const order = std::get_if<PlayerCommand>(&*step)) apply(*order);
            if (const auto* const refusal = std::get_if<Refusal>(&*step)) hear(*refusal);
            if (const auto* const news = std::get_if<Link>(&*step)) {
                heard += messages::heading(*news) + ": ";
                hear(*news);
            }
        }
    }

    void apply(const PlayerCommand& order) {
        const Outcome outcome = match.apply(order.by, order.command);
        if (const auto* const change = std::get_if<Change>(&outcome)) side.observe(*change);
        std::visit([this](const auto& what) { this->hear(what); }, outcome);
    }

    void hear(const auto& what) {
        if (const std::string text = messages::sentence(what, state()); !text.empty())
            heard += text + "\n";
    }

    std::string& heard;
    Match match;
    Side side;
};

/// A host and a guest with no socket between them: bytes cross only when they are told to.
struct Pair {
    static constexpr const char* code = "k7mq3xwp";

    explicit Pair(const MatchState& start = after("", {.players = {{"Ada"}}, .alternate = true}))
        : host(host_heard, start, code, std::vector<std::string>{"192.0.2.5:7373"}) {
        start_guest();
    }

    /// As if the last one had been killed, and the host had not noticed.
    void start_guest(const std::string& given_code = code) {
        guest = std::make_unique<Endpoint<net::Guest>>(guest_heard, MatchState{}, "192.0.2.5:7373",
                                                       given_code, "Alan");
        connect();
    }

    void connect() {
        host.side.opened(++id, now);
        guest->side.opened(id, now);
    }

    /// Up to `count` bytes go one way, and the close follows the last of them.
    bool carry(auto& from, auto& to, std::size_t count = SIZE_MAX) const {
        if (!from.wires().contains(id)) return false;
        net::Wire& wire = from.wires().at(id);
        const std::string bytes = wire.unsent.substr(0, count);
        wire.unsent.erase(0, count);
        if (to.wires().contains(id)) to.received(id, bytes, now);
        if (wire.finished && wire.unsent.empty()) {
            from.closed(id);
            if (to.wires().contains(id)) to.closed(id);
        }
        return !bytes.empty();
    }

    void drain() {
        while (carry(*guest, host) || carry(host, *guest)) {
        }
    }

    /// The host's answer to a stranger who sends these bytes.
    std::string knock(const std::string& bytes) {
        host.side.opened(--stranger, now);
        host.received(stranger, bytes, now);
        return host.wires().at(stranger).unsent;
    }

    std::string host_heard;
    std::string guest_heard;
    Endpoint<net::Host> host;
    std::unique_ptr<Endpoint<net::Guest>> guest;
    net::Time now;
    net::Side::Id id = 0;
    net::Side::Id stranger = 0;
};

}  // namespace tictactoe::test
