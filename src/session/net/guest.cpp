#include "session/net/guest.hpp"

namespace tictactoe::net {

Guest::Guest(std::string address, std::string code, std::string name)
    : Side({.player = Player::O, .cause = Link::Cause::Calling, .address = std::move(address)}),
      hello_{.code = std::move(code), .name = std::move(name)} {}

bool Guest::intercept(const Command& act) {
    constexpr std::size_t most_held = 16;
    if (link().ended) {
        Link reminder = link();
        reminder.refused_command = true;
        add_step(reminder);
    } else if (!link().connected()) {
        add_step(Refusal{Refusal::Reason::HostAway});
    } else if (held_.size() == most_held) {
        add_step(Refusal{Refusal::Reason::HostBehind});
    } else {
        held_.push_back(act);
    }
    return true;
}

void Guest::greet(Id id) {
    set_peer(id);
    send(hello_);
}

void Guest::hear(Id /*id*/, const Message& message, const Match& match) {
    const bool seated = link().connected();
    if (std::holds_alternative<Notice>(message))
        on_notice(std::get<Notice>(message));
    else if (std::holds_alternative<Welcome>(message) && !seated)
        sit_down(std::get<Welcome>(message));
    else if (std::holds_alternative<Did>(message) && seated)
        follow(std::get<Did>(message), match);
    else
        stop(Link::Cause::HostTalkedNonsense);
}

void Guest::applied(const Did& did) {
    if (did.by != Player::O) return;
    asked_ = false;
    held_.pop_front();
}

void Guest::lost(Link::Cause cause) {
    if (asked_) add_step(Refusal{Refusal::Reason::AnswerLost});
    abandon();
    if (link().connected())
        set_link(Link::State::Disconnected, cause);
    else if (link().waiting())
        stop(cause);
}

void Guest::idle(const Match& match) {
    if (asked_ || held_.empty()) return;
    if (const auto refusal = match.objection(Player::O, held_.front())) {
        held_.pop_front();
        add_step(*refusal);
    } else {
        asked_ = true;
        send(Ask{revision(), held_.front()});
    }
}

void Guest::sit_down(const Welcome& welcome) {
    hello_.ticket = welcome.ticket;
    Snapshot snapshot = welcome.snapshot;
    snapshot.name(Player::O, hello_.name);
    add_step(PlayerCommand{Player::O, snapshot});
    set_link(Link::State::Connected, Link::Cause::Met);
}

void Guest::follow(const Did& did, const Match& match) {
    // The host may speak for O only to grant what was asked.
    const bool unasked = did.by == Player::O && (!asked_ || did.act != held_.front());
    if (unasked || match.objection(did.by, did.act))
        stop(Link::Cause::HostBrokeRules);
    else
        add_step(PlayerCommand{did.by, did.act});
}

void Guest::on_notice(Notice notice) {
    if (notice == Notice::Ping && link().connected()) return;
    if (notice == Notice::Ignored && asked_) {
        abandon();
        add_step(Refusal{Refusal::Reason::HostActedFirst});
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

void Guest::abandon() {
    asked_ = false;
    held_.clear();
}

void Guest::stop(Link::Cause cause) {
    if (peer()) hang_up(*peer());
    abandon();
    set_link(link().waiting() ? Link::State::Waiting : Link::State::Disconnected, cause, true);
}

}  // namespace tictactoe::net
