#include "session/net/guest.hpp"

#include <utility>

#include "session/net/invitation.hpp"

namespace tictactoe::net {

Guest::Guest(std::string address, std::string code, std::string name)
    : Endpoint({.player = Player::O,
                .cause = Link::Cause::Calling,
                .address = std::move(address),
                .code_digest = digest_of(code)}),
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

bool Guest::needs_connection() const {
    return !link().ended && (!peer() || (rejoining() && !hello_sent_));
}

void Guest::on_opened(Id id) {
    // An earlier connection stays open until the Welcome, so the host never sees the guest leave.
    set_peer(id);
    hello_sent_ = true;
    send(hello_);
}

void Guest::on_message(Id id, const Message& message, const Match& match) {
    if (id != peer()) return;
    if (std::holds_alternative<Notice>(message))
        on_notice(std::get<Notice>(message));
    else if (std::holds_alternative<Welcome>(message) && !welcomed())
        on_welcome(std::get<Welcome>(message), match);
    else if (std::holds_alternative<Did>(message) && welcomed())
        on_did(std::get<Did>(message), match);
    else
        stop(Link::Cause::HostTalkedNonsense);
}

void Guest::on_applied(const Did& did) {
    if (did.by != Player::O) return;
    ask_sent_ = false;
    pending_.pop_front();
}

void Guest::on_settings_changed(const Change& change) {
    if (change.by != Player::O) return;
    // Only a Hello carries the guest's name.
    hello_.name = std::get<Setup>(change.command).players.o.name;
    renamed_ = true;
    start_rejoining();
}

void Guest::on_rejoin_late() {
    if (peer() && !hello_sent_) disconnect(*peer());
    drop_pending();
    set_link(Link::State::Disconnected, Link::Cause::Closed);
}

void Guest::on_peer_lost(Link::Cause cause) {
    if (ask_sent_) {
        add_output(Refusal{Refusal::Reason::AnswerLost});
        drop_pending();
    }
    // The host closes the connection when it has new settings, so that alone is not reported.
    if (cause == Link::Cause::Closed && welcomed()) {
        start_rejoining();
        return;
    }
    hello_sent_ = false;
    drop_pending();
    if (rejoining())
        on_rejoin_late();
    else if (link().connected())
        set_link(Link::State::Disconnected, cause);
    else if (link().waiting())
        stop(cause);
}

void Guest::on_idle(const Match& match) {
    if (ask_sent_ || pending_.empty() || rejoining()) return;
    if (const auto refusal = match.why_refused(Player::O, pending_.front())) {
        pending_.pop_front();
        add_output(*refusal);
    } else if (std::holds_alternative<Setup>(pending_.front())) {
        add_output(PlayerCommand{Player::O, pending_.front()});
        pending_.pop_front();
    } else {
        ask_sent_ = true;
        send(Ask{revision(), pending_.front()});
    }
}

void Guest::on_welcome(const Welcome& welcome, const Match& match) {
    const bool was_rejoining = rejoining();
    hello_.ticket = welcome.ticket;
    hello_sent_ = false;
    note_welcome();
    for (const auto& [id, connection] : connections())
        if (id != peer()) disconnect(id);
    Snapshot snapshot = welcome.snapshot;
    snapshot.set_name(Player::O,
                      hello_.name.empty() ? match.state().setup.players.o.name : hello_.name);

    // A command that was given while rejoining was meant for the board as it was.
    if (!link().waiting() && snapshot.now.game != match.state().game && !pending_.empty()) {
        drop_pending();
        add_output(Refusal{Refusal::Reason::HostActedFirst});
    }
    // If the host has only changed its settings, they are applied as a command, which says so.
    Match expected = match;
    const Setup& setup = snapshot.now.setup;
    expected.apply(Player::X, setup);
    const bool is_in_step = !link().waiting() && expected.snapshot() == snapshot;
    const bool host_changed_settings = is_in_step && setup != match.state().setup;
    if (host_changed_settings) add_output(PlayerCommand{Player::X, setup});
    const bool settings_changed = std::exchange(renamed_, false) || host_changed_settings;
    if (was_rejoining && settings_changed && is_in_step && !expected.proposal()) return;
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
    if (notice == Notice::Ping && welcomed()) return;
    if (notice == Notice::Ignored && ask_sent_) {
        drop_pending();
        add_output(Refusal{Refusal::Reason::HostActedFirst});
    } else if (notice == Notice::Bye && welcomed()) {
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
