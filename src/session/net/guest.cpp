#include "session/net/guest.hpp"

namespace tictactoe::net {

Guest::Guest(std::string address, std::string code, std::string name)
    : Endpoint({.player = Player::O, .cause = Link::Cause::Calling, .address = std::move(address)}),
      hello_{.code = std::move(code), .name = std::move(name)} {}

bool Guest::intercept(const Command& command) {
    constexpr std::size_t max_pending = 16;
    if (link().ended) {
        Link reminder = link();
        reminder.refused_command = true;
        add_output(reminder);
    } else if (!link().connected()) {
        add_output(Refusal{Refusal::Reason::HostAway});
    } else if (pending_.size() == max_pending) {
        add_output(Refusal{Refusal::Reason::HostBehind});
    } else {
        pending_.push_back(command);
    }
    return true;
}

void Guest::on_opened(Id id) {
    set_peer(id);
    send(hello_);
}

void Guest::on_message(Id /*id*/, const Message& message, const Match& match) {
    const bool connected = link().connected();
    if (std::holds_alternative<Notice>(message))
        on_notice(std::get<Notice>(message));
    else if (std::holds_alternative<Welcome>(message) && !connected)
        on_welcome(std::get<Welcome>(message), match);
    else if (std::holds_alternative<Did>(message) && connected)
        on_did(std::get<Did>(message), match);
    else
        stop(Link::Cause::HostTalkedNonsense);
}

void Guest::on_applied(const Did& did) {
    if (did.by != Player::O) return;
    ask_sent_ = false;
    pending_.pop_front();
}

void Guest::on_peer_lost(Link::Cause cause) {
    if (ask_sent_) add_output(Refusal{Refusal::Reason::AnswerLost});
    drop_pending();
    if (link().connected())
        set_link(Link::State::Disconnected, cause);
    else if (link().waiting())
        stop(cause);
}

void Guest::on_idle(const Match& match) {
    if (ask_sent_ || pending_.empty()) return;
    if (const auto refusal = match.why_refused(Player::O, pending_.front())) {
        pending_.pop_front();
        add_output(*refusal);
    } else {
        ask_sent_ = true;
        send(Ask{revision(), pending_.front()});
    }
}

void Guest::on_welcome(const Welcome& welcome, const Match& match) {
    hello_.ticket = welcome.ticket;
    Snapshot snapshot = welcome.snapshot;
    snapshot.set_name(Player::O,
                      hello_.name.empty() ? match.state().setup.players.o.name : hello_.name);
    add_output(PlayerCommand{Player::O, snapshot});
    set_link(Link::State::Connected, Link::Cause::Met);
}

void Guest::on_did(const Did& did, const Match& match) {
    // The host may apply a command for O only if it is the one that this guest asked for.
    const bool unasked = did.by == Player::O && (!ask_sent_ || did.command != pending_.front());
    if (unasked || match.why_refused(did.by, did.command))
        stop(Link::Cause::HostBrokeRules);
    else
        add_output(PlayerCommand{did.by, did.command});
}

void Guest::on_notice(Notice notice) {
    if (notice == Notice::Ping && link().connected()) return;
    if (notice == Notice::Ignored && ask_sent_) {
        drop_pending();
        add_output(Refusal{Refusal::Reason::HostActedFirst});
    } else if (notice == Notice::Bye && link().connected()) {
        stop(Link::Cause::HostLeft);
    } else if (notice == Notice::Displaced) {
        stop(Link::Cause::Displaced);
    } else if (notice == Notice::WrongCode) {
        stop(Link::Cause::WrongCode);
    } else if (notice == Notice::WrongVersion) {
        stop(Link::Cause::WrongVersion);
    } else {
        stop(Link::Cause::HostTalkedNonsense);
    }
}

void Guest::drop_pending() {
    ask_sent_ = false;
    pending_.clear();
}

void Guest::stop(Link::Cause cause) {
    if (peer()) disconnect(*peer());
    drop_pending();
    set_link(link().waiting() ? Link::State::Waiting : Link::State::Disconnected, cause, true);
}

}  // namespace tictactoe::net
