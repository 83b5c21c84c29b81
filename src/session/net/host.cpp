#include "session/net/host.hpp"

#include <algorithm>

#include "session/net/address.hpp"
#include "session/net/code.hpp"

namespace tictactoe::net {
namespace {

Link waiting(const std::string& code, const std::vector<std::string>& addresses) {
    Link link{.player = Player::X, .cause = Link::Cause::Inviting};
    for (const std::string& address : addresses)
        link.invitations.push_back("tictactoe join " + for_shell(address) + " " + spell_code(code));
    return link;
}

}  // namespace

Host::Host(std::string code, const std::vector<std::string>& addresses)
    : Side(waiting(code, addresses)), code_(std::move(code)) {}

bool Host::intercept(const Command& act) {
    // A move can wait in the match for the guest to come. A proposal cannot.
    if (peer() || std::holds_alternative<Square>(act)) return false;
    add_step(Refusal{Refusal::Reason::GuestAway});
    return true;
}

void Host::greet(Id /*id*/) {
    std::size_t open = 0;
    std::optional<Id> oldest;
    for (const auto& [id, wire] : wires()) {
        if (wire.finished || id == peer()) continue;
        ++open;
        if (!oldest || wire.expires < wires().at(*oldest).expires) oldest = id;
    }
    if (open > most_strangers) hang_up(*oldest);
}

void Host::hear(Id id, const Message& message, const Match& match) {
    if (id != peer()) {
        if (const auto* const hello = std::get_if<Hello>(&message))
            admit(id, *hello, match);
        else
            hang_up(id, Notice::Nonsense);
    } else if (const auto* const ask = std::get_if<Ask>(&message)) {
        if (ask->revision == revision() && !match.objection(Player::O, ask->act))
            add_step(PlayerCommand{Player::O, ask->act});
        else
            send(Notice::Ignored);
    } else if (message == Message{Notice::Bye}) {
        hang_up(id);
        lost(Link::Cause::GuestLeft);
    } else if (message != Message{Notice::Ping}) {
        hang_up(id, Notice::Nonsense);
        lost(Link::Cause::GuestTalkedNonsense);
    }
}

void Host::admit(Id id, const Hello& hello, const Match& match) {
    const bool retrying = hello.ticket != 0;
    // A host that was held up finds the greetings of guests who have long given up.
    const Wire& wire = wires().at(id);
    const auto is_ask = [](const Message& message) { return std::holds_alternative<Ask>(message); };
    const bool dead = wire.abandoned && std::ranges::none_of(wire.unread, is_ask);
    if (hello.version != protocol_version) {
        hang_up(id, Notice::WrongVersion);
    } else if (!same_code(hello.code, code_)) {
        hang_up(id, Notice::WrongCode);
    } else if (retrying && hello.ticket != ticket_) {
        hang_up(id, Notice::Displaced);
    } else if (dead) {
        hang_up(id);
    } else {
        // A retry can arrive late, behind a newer one. That guest must not be told to stop.
        if (peer()) hang_up(*peer(), retrying ? std::nullopt : std::optional(Notice::Displaced));
        if (!retrying) ++ticket_;
        Snapshot snapshot = match.snapshot();
        // A match that is continued keeps its O's name for a first guest who gives none.
        if (!hello.name.empty() || !link().waiting()) snapshot.name(Player::O, hello.name);
        set_peer(id);
        send(Welcome{ticket_, snapshot});
        add_step(PlayerCommand{Player::O, snapshot});
        set_link(Link::State::Connected, Link::Cause::Met);
    }
}

}  // namespace tictactoe::net
