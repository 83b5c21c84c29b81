#include "session/net/host.hpp"

#include <algorithm>

#include "session/net/invitation.hpp"

namespace tictactoe::net {
namespace {

Link waiting_link(const std::string& code, const std::vector<std::string>& addresses) {
    Link link{.player = Player::X, .cause = Link::Cause::Inviting, .code_digest = digest_of(code)};
    for (const std::string& address : addresses)
        link.invitations.push_back("tictactoe join " + for_shell(address) + " " +
                                   format_code(code));
    return link;
}

}  // namespace

Host::Host(std::string code, const std::vector<std::string>& addresses)
    : Endpoint(waiting_link(code, addresses)), code_(std::move(code)) {}

bool Host::intercept(const Command& command) {
    // The host may move or change the settings while the guest is away, because the next Welcome
    // includes that. A proposal is refused, because a Welcome cannot include one.
    if (peer() || !std::holds_alternative<SimpleCommand>(command)) return false;
    add_output(Refusal{Refusal::Reason::GuestAway});
    return true;
}

void Host::on_opened(Id /*id*/) {
    std::size_t open = 0;
    std::optional<Id> oldest;
    for (const auto& [id, connection] : connections()) {
        if (connection.closing || id == peer()) continue;
        ++open;
        if (!oldest || connection.expires < connections().at(*oldest).expires) oldest = id;
    }
    if (open > max_unidentified) disconnect(*oldest);
}

void Host::on_message(Id id, const Message& message, const Match& match) {
    const auto* const notice = std::get_if<Notice>(&message);
    if (id != peer()) {
        if (const auto* const hello = std::get_if<Hello>(&message))
            on_hello(id, *hello, match);
        else
            disconnect(id, Notice::Nonsense);
    } else if (const auto* const ask = std::get_if<Ask>(&message)) {
        if (ask->revision == revision() && !match.why_refused(Player::O, ask->command))
            add_output(PlayerCommand{Player::O, ask->command});
        else
            send(Notice::Ignored);
    } else if (notice && *notice == Notice::Bye) {
        disconnect(id);
        on_peer_lost(Link::Cause::GuestLeft);
    } else if (notice == nullptr || *notice != Notice::Ping) {
        disconnect(id, Notice::Nonsense);
        on_peer_lost(Link::Cause::GuestTalkedNonsense);
    }
}

void Host::on_hello(Id id, const Hello& hello, const Match& match) {
    const bool retrying = hello.ticket != 0;
    // If the host was suspended for a while, it may now read a Hello from a guest that has already
    // given up and closed its connection. Such a guest must not take the seat.
    const Connection& connection = connections().at(id);
    const auto is_ask = [](const Message& message) { return std::holds_alternative<Ask>(message); };
    const bool gave_up =
        connection.closed_by_remote && std::ranges::none_of(connection.unread, is_ask);
    if (hello.version != protocol_version) {
        disconnect(id, Notice::WrongVersion);
    } else if (!same_code(hello.code, code_)) {
        disconnect(id, Notice::WrongCode);
    } else if (retrying && hello.ticket != ticket_) {
        disconnect(id, Notice::Displaced);
    } else if (gave_up) {
        disconnect(id);
    } else {
        welcome(id, hello, match);
    }
}

void Host::welcome(Id id, const Hello& hello, const Match& match) {
    const bool retrying = hello.ticket != 0;
    // An old attempt to reconnect can arrive after a newer one from the same guest. So the current
    // connection is told "displaced" only when the new one is from a different guest.
    if (peer()) disconnect(*peer(), retrying ? std::nullopt : std::optional(Notice::Displaced));
    if (!retrying) ++ticket_;
    // A guest who gives no name keeps the one that the match has for O.
    Setup setup = match.state().setup;
    if (!hello.name.empty()) setup.players.o.name = hello.name;
    const bool renamed = retrying && setup != match.state().setup;
    Match joined = match;
    joined.apply(Player::O, setup);
    const Snapshot snapshot = joined.snapshot();
    const bool only_settings_changed = retrying && link().connected() && (renamed || rejoining());

    set_peer(id);
    send(Welcome{ticket_, snapshot});
    note_welcome();
    if (renamed) add_output(PlayerCommand{Player::O, setup});
    if (only_settings_changed) return;
    add_output(PlayerCommand{Player::O, snapshot});
    set_link(Link::State::Connected, Link::Cause::Met);
}

void Host::on_settings_changed(const Change& change) {
    if (change.by != Player::X || !peer()) return;
    // Only a Welcome carries the settings, and a guest whose connection closes comes back for one.
    disconnect(*peer());
    start_rejoining();
}

}  // namespace tictactoe::net
