#include "play/session.hpp"

#include <utility>

namespace tictactoe {

Session::Session(Match match, std::uint64_t seed) : match_(std::move(match)), random_(seed) {
    fill_seats();
}

Player Session::player_here() const {
    const Player actor = state().actor();
    return seats_[actor]->at_keyboard() ? actor : opponent(actor);
}

std::optional<Link> Session::link() const {
    return seats_.x->link() ? seats_.x->link() : seats_.o->link();
}

Events Session::submit(const Command& command) {
    if (!seats_.x->intercept(command) && !seats_.o->intercept(command))
        apply({player_here(), command});
    return advance();
}

Events Session::ask(Question question) {
    adviser_.ask(question);
    return advance();
}

Events Session::set_coaching(bool on) {
    adviser_.set_coaching(on);
    return advance();
}

void Session::watch(os::Poll& poll) const {
    if (held_) poll.wake_by(last_change_ + pace_);
    for (const Player player : both_players) seats_[player]->watch(poll);
    adviser_.watch(poll);
}

Events Session::update() {
    for (const Player player : both_players) seats_[player]->wake();
    return advance();
}

bool Session::any_seat(Seat::Activity activity) const {
    return seats_.x->activity() == activity || seats_.o->activity() == activity;
}

void Session::fill_seats() {
    for (const Player player : both_players) {
        const Occupant& occupant = state().setup.players[player].occupant;
        if (std::exchange(seated_[player], occupant) != occupant)
            seats_[player] = make_seat(occupant, player, engine::Random(random_.next()));
    }
}

void Session::apply(const Order& order) {
    const Outcome outcome = match_.apply(order.by, order.command);
    std::visit([this](const auto& what) { events_.push_back({what, state()}); }, outcome);
    const auto* const change = std::get_if<Change>(&outcome);
    if (!change) return;
    held_.reset();
    last_change_ = os::Clock::now();
    adviser_.forget();
    for (const Player player : both_players) seats_[player]->observe(*change);
    fill_seats();
}

Events Session::advance() {
    while (take_step()) {
    }
    return std::exchange(events_, {});
}

bool Session::take_step() {
    if (!held_) return take_step_from(*seats_.x) || take_step_from(*seats_.o) || take_advice();
    if (os::Clock::now() < last_change_ + pace_) return take_advice();
    apply(*std::exchange(held_, std::nullopt));
    return true;
}

bool Session::take_step_from(Seat& seat) {
    const std::optional<Step> step = seat.next(match_);
    if (!step) return false;
    const bool two_programs =
        !state().setup.is_person(Player::X) && !state().setup.is_person(Player::O);
    if (const auto* const refusal = std::get_if<Refusal>(&*step))
        events_.push_back({*refusal, state()});
    else if (const auto* const news = std::get_if<Link>(&*step))
        events_.push_back({*news, state()});
    else if (two_programs)
        held_ = std::get<Order>(*step);
    else
        apply(std::get<Order>(*step));
    return true;
}

bool Session::take_advice() {
    const std::optional<Advice> advice = adviser_.next(match_);
    if (!advice) return false;
    std::visit(
        [this]<class What>(const What& what) {
            if constexpr (std::is_same_v<What, Rewind>)
                apply({player_here(), what});
            else
                events_.push_back({what, state()});
        },
        *advice);
    return true;
}

}  // namespace tictactoe
