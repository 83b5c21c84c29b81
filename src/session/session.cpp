#include "session/session.hpp"

#include <utility>

#include "session/history/opening.hpp"

namespace tictactoe {
namespace {

Venue venue_of(const std::optional<Link>& link) {
    if (!link) return {};
    return {link->player == Player::X ? Role::Host : Role::Guest, link->code_digest};
}

/// Returns whether the command takes the current game off the board, or gives it to someone else.
bool leaves_game(const Command& command, const MatchState& state) {
    if (const auto* const setup = std::get_if<Setup>(&command))
        return effect_of(*setup, state) != SetupEffect::Amends ||
               !keeps_players(state.setup, *setup);
    return is(command, SimpleCommand::Reset) || is(command, SimpleCommand::NewMatch);
}

}  // namespace

Session::Session(const MatchState& start, std::uint64_t seed, Digits digits, History history)
    : random_(seed), run_digits_(digits), history_(std::move(history)) {
    open({start});
}

Status Session::status() const {
    const bool began_with_keypad = log() != nullptr && log()->match().digits == Digits::Numpad;
    return {.player_here = player_here(),
            .link = link(),
            .proposal = match_.proposal(),
            .digits = began_with_keypad ? Digits::Numpad : run_digits_,
            .against_auto = auto_level_.status(),
            .thinking = adviser_.busy() || any_seat(Seat::Activity::Thinking),
            .awaiting = any_seat(Seat::Activity::Awaited),
            .retrying = adviser_.is_retrying(state().game),
            .coaching = adviser_.coaching() && !link(),
            .has_results = match_.entry().has_results,
            .is_in_history = log() != nullptr,
            .saving = history_.saving(),
            .ready_to_save = history_.is_ready_to_save(),
            .save_problem = history_.save_problem()};
}

PastMatches Session::past_matches(std::size_t first_number, std::size_t count) const {
    return history_.list(first_number, count);
}

Parsed<SavedGames> Session::games_of(const SavedMatch& match) const {
    return history_.read(&Store::games, match.id);
}

Parsed<AllTimeRecord> Session::all_time_record(const Setup& setup) const {
    return history_.read(&Store::all_time_record, setup);
}

Parsed<std::optional<SavedMatch>> Session::match_to_host() const {
    return history_.read(&Store::match_to_host);
}

Player Session::player_here() const {
    const Player actor = state().actor();
    return seats_[actor]->at_keyboard() ? actor : opponent(actor);
}

std::optional<Link> Session::link() const {
    return seats_.x->link() ? seats_.x->link() : seats_.o->link();
}

Events Session::open(const Opening& opening, std::unique_ptr<Seat> remote) {
    if (opening.saved && !opening.bots_confirmed && !bots_without_folder(setup_of(opening)).empty())
        return {{BotNeedsConfirmation{opening}, state()}};
    const Venue venue = venue_of(remote ? remote->link() : std::nullopt);
    const Id current_game = opening.saved ? opening.saved->current_game : Id{};
    const Id game = opening.game ? opening.game->id : current_game;
    Change change{Change::Kind::Loaded};
    if (game != match_.entry().game.id) change.level_change = leave_game();

    match_ = open_match(opening, venue, history_);
    seated_ = {};
    seats_ = {};
    announce(change);
    if (remote)
        seats_[opponent(remote->link()->player)] = std::move(remote);
    else if (opening.saved)
        start_recording();
    // Going back to a game that was left is like an undo.
    if (opening.game && (game != current_game || opening.game->undone)) note_help();
    return std::exchange(events_, {});
}

Events Session::save() {
    const bool was_failing = history_.save_problem().has_value();
    for (const auto& [old_id, new_id] : history_.save()) match_.replace_id(old_id, new_id);
    if (was_failing || !history_.save_problem()) return {};
    return {{SaveFailed{*history_.save_problem()}, state()}};
}

std::optional<LevelChange> Session::close() {
    history_.set_patience(History::Patience::Long);
    const std::optional<LevelChange> level_change = leave_game();
    save();
    return level_change;
}

void Session::watch(os::Poll& poll) const {
    if (delayed_) poll.wake_by(pause_ends());
    for (const Player player : both_players) seats_[player]->watch(poll);
    adviser_.watch(poll);
    history_.watch(poll);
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

Opening Session::reopening() const {
    if (!log()) return {state()};
    return {.saved = log()->match(), .bots_confirmed = true};
}

void Session::start_recording() {
    if (!two_programs()) history_.add(match_.entry().match, run_digits_);
    record();
}

void Session::record() {
    if (!two_programs()) history_.record(match_, venue_of(link()));
}

void Session::note_help() {
    AutoNotes& notes = match_.auto_notes();
    if (!notes.level || notes.rated || std::exchange(notes.helped, true)) return;
    record();
}

std::optional<LevelChange> Session::leave_game() {
    const std::optional<LevelChange> level_change = rate_left_game(match_, history_);
    if (level_change) record();
    return level_change;
}

void Session::announce(Change change) {
    auto_level_.observe(change.kind, match_, history_);
    if (const auto& status = auto_level_.status(); status && status->change)
        change.level_change = status->change;
    delayed_.reset();
    hurried_ = false;
    last_change_ = os::Clock::now();
    adviser_.observe(change, state().game);
    for (const Player player : both_players)
        if (seats_[player]) seats_[player]->observe(change);
    fill_seats();
    events_.push_back({std::move(change), state()});
}

void Session::fill_seats() {
    for (const Player player : both_players) {
        PlayerKind kind = state().setup.players[player].kind;
        if (state().setup.is_auto(player)) kind = Computer{auto_level_.status()->level};
        if (std::exchange(seated_[player], kind) != kind)
            seats_[player] = make_seat(kind, player, ai::Random(random_.next()));
    }
}

void Session::apply(const PlayerCommand& given) {
    const auto level_change = leaves_game(given.command, state()) ? leave_game() : std::nullopt;
    if (const auto* const snapshot = std::get_if<Snapshot>(&given.command)) {
        match_.catch_up_with(*snapshot);
        record();
    }
    Outcome outcome = match_.apply(given.by, given.command);
    auto* const change = std::get_if<Change>(&outcome);
    if (!change) {
        accept(std::get<Refusal>(outcome));
        return;
    }
    change->level_change = level_change;
    announce(*change);
    if (has_begun(state()) || change->kind == Change::Kind::TossWon)
        start_recording();
    else
        record();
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
    if (!std::holds_alternative<Refusal>(*advice) && !std::holds_alternative<PastReview>(*advice))
        note_help();
    std::visit([this](const auto& what) { this->accept(what); }, *advice);
    return true;
}

}  // namespace tictactoe
