#pragma once

#include <memory>

#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/matches.hpp"

namespace tictactoe::test {

/// A host and a guest with no socket between them: bytes cross only when they are told to.
struct Pair {
    static constexpr const char* code = "k7mq3xwp";

    explicit Pair(const MatchState& start = after("", {.seats = {{"Ada"}}, .alternate = true}))
        : host(start, code, {"192.0.2.5:7373"}) {
        host.on_news([this](const net::Side::News& news) { host_heard += words_of(news); });
        start_guest();
    }

    static std::string words_of(const net::Side::News& news) {
        if (const auto* const outcome = std::get_if<Outcome>(&news))
            return outcome->sentence + "\n";
        const auto& link = std::get<net::Link>(news);
        return to_string(link.state) + ": " + link.news + "\n";
    }

    /// As if the last one had been killed, and the host had not noticed.
    void start_guest(const std::string& given_code = code) {
        guest = std::make_unique<net::Guest>("192.0.2.5:7373", given_code, "Alan");
        guest->on_news([this](const net::Side::News& news) { guest_heard += words_of(news); });
        connect();
    }

    void connect() {
        host.opened(++id, now);
        guest->opened(id, now);
    }

    /// Up to `count` bytes go one way, and the close follows the last of them.
    bool carry(net::Side& from, net::Side& to, std::size_t count = SIZE_MAX) const {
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
        host.opened(--stranger, now);
        host.received(stranger, bytes, now);
        return host.wires().at(stranger).unsent;
    }

    net::Host host;
    std::unique_ptr<net::Guest> guest;
    net::Time now;
    net::Side::Id id = 0;
    net::Side::Id stranger = 0;
    std::string host_heard;
    std::string guest_heard;
};

}  // namespace tictactoe::test
