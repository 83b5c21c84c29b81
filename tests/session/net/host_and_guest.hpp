#pragma once

#include <memory>

#include "helpers/matches.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {

/// Combines a Host or a Guest with its own match. After each call, it handles all the endpoint's
/// outputs, and appends what the user would be told to `log`.
template <class Role>
struct Terminal {
    template <class... Arguments>
    Terminal(std::string& shared_log, const MatchState& start, const Arguments&... arguments)
        : log(shared_log), match(start, Terminals::Two), endpoint(arguments...) {}

    const MatchState& state() const { return match.state(); }
    const Link& link() const { return endpoint.link(); }
    auto& connections() { return endpoint.connections(); }

    void submit(const Command& command) {
        if (!endpoint.intercept(command)) apply({link().player, command});
        handle_outputs();
    }

    void received(net::Endpoint::Id id, std::string_view bytes, net::Time now) {
        endpoint.received(id, bytes, now);
        handle_outputs();
    }

    void closed(net::Endpoint::Id id) {
        endpoint.closed(id);
        handle_outputs();
    }

    void tick(net::Time now) {
        endpoint.tick(now);
        handle_outputs();
    }

    void handle_outputs() {
        while (const auto output = endpoint.next(match)) {
            if (const auto* const player_command = std::get_if<PlayerCommand>(&*output))
                apply(*player_command);
            if (const auto* const refusal = std::get_if<Refusal>(&*output)) add_to_log(*refusal);
            if (const auto* const new_link = std::get_if<Link>(&*output)) {
                log += messages::heading(*new_link) + ": ";
                add_to_log(*new_link);
            }
        }
    }

    void apply(const PlayerCommand& player_command) {
        const Outcome outcome = match.apply(player_command.by, player_command.command);
        if (const auto* const change = std::get_if<Change>(&outcome)) endpoint.observe(*change);
        std::visit([this](const auto& what) { this->add_to_log(what); }, outcome);
    }

    void add_to_log(const auto& what) {
        if (const std::string text = messages::sentence(what, state()); !text.empty())
            log += text + "\n";
    }

    std::string& log;
    Match match;
    Role endpoint;
};

/// Connects a host and a guest without sockets. Bytes pass between them only when the test says so.
struct HostAndGuest {
    static constexpr const char* code = "k7mq3xwp";

    explicit HostAndGuest(const MatchState& start = after("", {.players = {{"Ada"}},
                                                               .alternate = true}))
        : host(host_log, start, code, std::vector<std::string>{"192.0.2.5:7373"}) {
        start_guest();
    }

    /// Starts a new guest, as if the previous one had been killed without the host noticing.
    void start_guest(const std::string& given_code = code) {
        guest = std::make_unique<Terminal<net::Guest>>(guest_log, MatchState{}, "192.0.2.5:7373",
                                                       given_code, "Alan");
        connect();
    }

    void connect() {
        host.endpoint.opened(++id, now);
        guest->endpoint.opened(id, now);
    }

    /// Delivers up to `count` bytes in one direction, and returns whether there were any. If the
    /// sender is closing, the connection closes after the last byte.
    bool deliver(auto& from, auto& to, std::size_t count = SIZE_MAX) const {
        if (!from.connections().contains(id)) return false;
        net::Connection& connection = from.connections().at(id);
        const std::string bytes = connection.unsent.substr(0, count);
        connection.unsent.erase(0, count);
        if (to.connections().contains(id)) to.received(id, bytes, now);
        if (connection.closing && connection.unsent.empty()) {
            from.closed(id);
            if (to.connections().contains(id)) to.closed(id);
        }
        return !bytes.empty();
    }

    /// Delivers bytes in both directions until none are left.
    void deliver_all() {
        while (deliver(*guest, host) || deliver(host, *guest)) {
        }
    }

    /// Opens another connection to the host, sends these bytes, and returns the host's reply.
    std::string send_from_outsider(const std::string& bytes) {
        host.endpoint.opened(--outsider_id, now);
        host.received(outsider_id, bytes, now);
        return host.connections().at(outsider_id).unsent;
    }

    std::string host_log;
    std::string guest_log;
    Terminal<net::Host> host;
    std::unique_ptr<Terminal<net::Guest>> guest;
    net::Time now;
    net::Endpoint::Id id = 0;
    net::Endpoint::Id outsider_id = 0;
};

}  // namespace tictactoe::test
