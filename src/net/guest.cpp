#include "net/guest.hpp"

#include "match/phrases.hpp"

namespace tictactoe::net {
namespace {

constexpr std::size_t most_held = 16;

}  // namespace

Guest::Guest(std::string address, std::string code, std::string name)
    : Side({}, {.player = Player::O, .news = address + " has yet to answer."}),
      address_(std::move(address)),
      hello_{.code = std::move(code), .name = std::move(name)} {}

bool Guest::awaiting() const {
    return asking_ || link().state == Link::State::Waiting;
}

void Guest::submit(const Act& act) {
    if (link().end) {
        tell({Outcome::Kind::Refused, "Play has ended: " + link().news});
    } else if (!link().connected()) {
        tell({Outcome::Kind::Refused, "The host is not connected, so play has to wait."});
    } else if (held_.size() == most_held) {
        tell({Outcome::Kind::Refused, "The host has yet to answer."});
    } else {
        held_.push_back(act);
        ask_next();
    }
}

void Guest::greet(Id id) {
    set_peer(id);
    send(hello_);
}

void Guest::hear(Id /*id*/, const std::optional<Message>& message) {
    const Message heard = message.value_or(Notice::Nonsense);
    const bool seated = link().connected();
    if (std::holds_alternative<Notice>(heard))
        take(std::get<Notice>(heard));
    else if (std::holds_alternative<Welcome>(heard) && !seated)
        sit_down(std::get<Welcome>(heard));
    else if (std::holds_alternative<Did>(heard) && seated)
        follow(std::get<Did>(heard));
    else
        take(Notice::Nonsense);
    ask_next();
}

void Guest::lost(const std::string& why) {
    if (asking_) abandon("The link broke before the host answered, so that may not have counted.");
    if (link().connected())
        tell(Link::State::Disconnected, why + " Trying again.");
    else if (link().state == Link::State::Waiting)
        stop(why);
}

void Guest::sit_down(const Welcome& welcome) {
    hello_.ticket = welcome.ticket;
    Snapshot snapshot = welcome.snapshot;
    snapshot.name(Player::O, hello_.name);
    table() = Table(snapshot);
    tell(Link::State::Connected, "you play O against " + who(state().setup, Player::X) + ".");
}

void Guest::follow(const Did& did) {
    // The host may speak for O only to grant what was asked.
    const bool unasked = did.by == Player::O && (!asking_ || did.act != held_.front());
    const Outcome outcome = unasked ? Outcome{} : table().apply(did.by, did.act);
    if (outcome.refused()) {
        stop("the host broke the rules.");
        return;
    }
    if (did.by == Player::O) {
        asking_ = false;
        held_.pop_front();
    }
    tell(outcome);
}

void Guest::take(Notice notice) {
    const bool connected = link().connected();
    if (notice == Notice::Ping && connected) return;
    if (notice == Notice::Ignored && asking_) {
        abandon(who(state().setup, Player::X) + " acted first. Try again.");
    } else if (notice == Notice::Bye && connected) {
        stop("the host has left.", Link::End::HostLeft);
    } else if (notice == Notice::Displaced) {
        stop("another terminal has taken this seat.");
    } else if (notice == Notice::WrongCode) {
        stop("the code is wrong. Ask the host for the command again.");
    } else if (notice == Notice::WrongVersion) {
        stop(
            "the host speaks another version of the protocol. Use the same release on both sides.");
    } else {
        stop("the other side does not speak tictactoe's protocol.");
    }
}

void Guest::ask_next() {
    while (!asking_ && !held_.empty()) {
        const Outcome trial = Table(table()).apply(Player::O, held_.front());
        asking_ = !trial.refused();
        if (asking_) {
            send(Ask{table().revision(), held_.front()});
        } else {
            held_.pop_front();
            tell(trial);
        }
    }
}

void Guest::abandon(const std::string& reason) {
    asking_ = false;
    held_.clear();
    tell({Outcome::Kind::Refused, reason});
}

void Guest::stop(const std::string& why, Link::End end) {
    if (peer()) hang_up(*peer());
    asking_ = false;
    held_.clear();
    if (link().state == Link::State::Waiting)
        tell(Link::State::Waiting, "cannot join " + address_ + ": " + why, end);
    else
        tell(Link::State::Disconnected, why, end);
}

}  // namespace tictactoe::net
