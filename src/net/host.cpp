#include "net/host.hpp"

#include "match/phrases.hpp"
#include "net/address.hpp"
#include "net/code.hpp"

namespace tictactoe::net {
namespace {

Link waiting(const std::string& code, const std::vector<std::string>& addresses) {
    Link link{.player = Player::X, .news = "send your friend this command."};
    for (const std::string& address : addresses)
        link.invitations.push_back("tictactoe join " + for_shell(address) + " " + spell_code(code));
    return link;
}

}  // namespace

Host::Host(const MatchState& start, std::string code, const std::vector<std::string>& addresses)
    : Side({start}, waiting(code, addresses)), code_(std::move(code)) {}

void Host::submit(const Act& act) {
    // A move can wait in the match for the guest to come. A proposal cannot.
    if (!peer() && std::holds_alternative<Action>(act)) {
        tell({Outcome::Kind::Refused, guest() + " is not connected, and so cannot agree."});
        return;
    }
    const Outcome outcome = table().apply(Player::X, act);
    if (!outcome.refused()) send(Did{Player::X, act});
    tell(outcome);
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

void Host::hear(Id id, const std::optional<Message>& message) {
    const Message heard = message.value_or(Notice::Nonsense);
    if (id != peer()) {
        if (const auto* const hello = std::get_if<Hello>(&heard))
            admit(id, *hello);
        else
            hang_up(id, Notice::Nonsense);
    } else if (const auto* const ask = std::get_if<Ask>(&heard)) {
        answer(*ask);
    } else if (heard == Message{Notice::Bye}) {
        hang_up(id);
        lost(guest() + " has left.");
    } else if (heard != Message{Notice::Ping}) {
        hang_up(id, Notice::Nonsense);
        lost(guest() + " sent nonsense.");
    }
}

void Host::lost(const std::string& why) {
    table() = Table(table().snapshot());  // A proposal does not outlive the connection.
    tell(Link::State::Disconnected, why);
}

void Host::admit(Id id, const Hello& hello) {
    const bool retrying = hello.ticket != 0;
    if (hello.version != protocol_version) {
        hang_up(id, Notice::WrongVersion);
    } else if (!same_code(hello.code, code_)) {
        hang_up(id, Notice::WrongCode);
    } else if (retrying && hello.ticket != ticket_) {
        hang_up(id, Notice::Displaced);
    } else {
        // A retry can arrive late, behind a newer one. That guest must not be told to stop.
        if (peer()) hang_up(*peer(), retrying ? std::nullopt : std::optional(Notice::Displaced));
        if (!retrying) ++ticket_;
        Snapshot snapshot = table().snapshot();
        snapshot.name(Player::O, hello.name);
        table() = Table(snapshot);
        set_peer(id);
        send(Welcome{ticket_, snapshot});
        tell(Link::State::Connected, "you play X against " + guest() + ".");
    }
}

void Host::answer(const Ask& ask) {
    if (ask.revision == table().revision()) {
        if (const Outcome outcome = table().apply(Player::O, ask.act); !outcome.refused()) {
            send(Did{Player::O, ask.act});
            tell(outcome);
            return;
        }
    }
    send(Notice::Ignored);
}

std::string Host::guest() const {
    return who(state().setup, Player::O);
}

}  // namespace tictactoe::net
