#include "session/session.hpp"

#include <utility>

namespace tictactoe {

Session::Session(Match match, std::uint64_t seed, Digits digits, Archive archive)
    : match_(std::move(match)), random_(seed), digits_(digits), archive_(std::move(archive)) {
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

Events Session::resume(const SavedMatch& saved) {
    apply({player_here(), Snapshot{saved.state()}});
    archive_.adopt(match_.serial(), saved);
    if (digits_of(saved.record) == Digits::Numpad) digits_ = Digits::Numpad;
    return advance();
}

Events Session::resume(std::size_t number) {
    if (match_.terminals() == Terminals::Two)
        return {{Refusal{Refusal::Reason::OffAcrossTerminals}, state()}};
    const std::vector<SavedMatch> matches = archive_.list(number).matches;
    if (matches.size() < number) return {{Refusal{Refusal::Reason::NoSuchMatch}, state()}};
    return resume(matches.back());
}

Events Session::offer_newest() const {
    if (link() || state().toss || !state().game.moves().empty() || state().earlier != Score{})
        return {};
    const std::vector<SavedMatch> newest = archive_.list(1).matches;
    if (newest.empty() || archive_.holds(match_.serial())) return {};
    return {{newest.front(), state()}};
}

Events Session::hurry() {
    hurried_ = !two_programs();
    return advance();
}

Events Session::save() {
    if (two_programs()) return {};
    const std::optional<Problem> problem =
        archive_.save(match_.serial(), record_of(state(), digits_));
    if (!problem) return {};
    return {{SaveFailed{problem->reason}, state()}};
}

void Session::watch(os::Poll& poll) const {
    if (delayed_) poll.wake_by(pause_ends());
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

bool Session::two_programs() const {
    return !state().setup.is_person(Player::X) && !state().setup.is_person(Player::O);
}

os::Clock::time_point Session::pause_ends() const {
    if (hurried_) return last_change_;
    return last_change_ + (two_programs() ? pace_.against_program : pace_.against_person);
}

void Session::fill_seats() {
    for (const Player player : both_players) {
        const PlayerKind& kind = state().setup.players[player].kind;
        if (std::exchange(seated_[player], kind) != kind)
            seats_[player] = make_seat(kind, player, ai::Random(random_.next()));
    }
}

void Session::apply(const PlayerCommand& given) {
    const Outcome outcome = match_.apply(given.by, given.command);
    std::visit([this](const auto& what) { events_.push_back({what, state()}); }, outcome);
    const auto* const change = std::get_if<Change>(&outcome);
    if (!change) return;
    if (change->kind == Change::Kind::Moved) archive_.begin(match_.serial());
    delayed_.reset();
    hurried_ = false;
    last_change_ = os::Clock::now();
    adviser_.observe(*change, state().game);
    for (const Player player : both_players) seats_[player]->observe(*change);
    fill_seats();
}

Events Session::advance() {
    while (poll_once()) {
    }
    return std::exchange(events_, {});
}

bool Session::poll_once() {
    if (adviser_.judging()) return poll_adviser();
    if (!delayed_) return poll_seat(*seats_.x) || poll_seat(*seats_.o) || poll_adviser();
    if (os::Clock::now() < pause_ends()) return poll_adviser();
    apply(*std::exchange(delayed_, std::nullopt));
    return true;
}

bool Session::poll_seat(Seat& seat) {
    const std::optional<SeatOutput> output = seat.next(match_);
    if (!output) return false;
    std::visit([this](const auto& what) { this->accept(what); }, *output);
    return true;
}

void Session::accept(const PlayerCommand& given) {
    if (state().program_to_act())
        delayed_ = given;
    else
        apply(given);
}

bool Session::poll_adviser() {
    const std::optional<Advice> advice = adviser_.next(match_);
    if (!advice) return false;
    std::visit([this](const auto& what) { this->accept(what); }, *advice);
    return true;
}

}  // namespace tictactoe
