#include "session/session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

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
    return command == Command{SimpleCommand::Reset} || command == Command{SimpleCommand::NewMatch};
}

}  // namespace

Session::Session(const MatchState& start, std::uint64_t seed, Digits digits, History history)
    : random_(seed), run_digits_(digits), history_(std::move(history)) {
    open({start});
}

Digits Session::digits() const {
    return log() && log()->match().digits == Digits::Numpad ? Digits::Numpad : run_digits_;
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

Events Session::train(const TrainerCommand& command) {
    trainer_.handle(command, random_, history_);
    return advance();
}

Events Session::set_coaching(bool on) {
    adviser_.set_coaching(on);
    return advance();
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
    past_review_.reset();
    past_review_search_.cancel();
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

Events Session::resume(const Opening& opening) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    if (opening.game && !replay(*opening.game, setup_of(opening).variant))
        return refuse(Refusal::Reason::GameIsDamaged);
    events_ = open(opening);
    return advance();
}

Events Session::resume(std::size_t number) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    const PastMatches past = history_.list(number, 1);
    if (past.matches.empty()) return refuse(past.why_empty());
    return resume({.saved = past.matches.front().match});
}

Events Session::offer_newest() {
    if (link() || state().toss || has_begun(state()) || is_in_history()) return {};
    const PastMatches past = history_.list(1, 1);
    if (past.matches.empty()) return {};
    return {{past.matches.front().match, state()}};
}

Events Session::resume_game(std::size_t number) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    const SavedGames all = games();
    if (number > all.size()) return refuse(Refusal::Reason::NoSuchGame);
    const SavedGame& game = all.at(number - 1);
    if (game.finished()) return refuse(Refusal::Reason::GameIsFinished);
    return resume({.saved = log()->match(), .game = game});
}

Events Session::review_game(std::size_t number) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    const SavedGames all = games();
    if (number > all.size()) return refuse(Refusal::Reason::NoSuchGame);
    return review_game(state(), all.at(number - 1), number);
}

Events Session::review_game(MatchState match, const SavedGame& game, std::size_t number) {
    const Parsed<AnyGame> replayed = replay(game, match.setup.variant);
    if (!replayed || replayed->moves().empty()) return refuse(Refusal::Reason::GameIsDamaged);
    // The match's score is shown as it stands, so the old game's result must not be added again.
    match.earlier = match.score();
    match.earlier.add(replayed->state(), -1);
    match.toss.reset();
    match.game = *replayed;
    past_review_search_.cancel();
    past_review_search_.forget();
    past_review_ = {number, std::move(match)};
    if (game.id == match_.entry().game.id)
        note_help();
    else if (game.against_auto.level && !game.against_auto.rated)
        history_.note_help(game.id);
    return advance();
}

Events Session::connect(const Opening& opening, std::unique_ptr<Seat> remote) {
    assert(match_.terminals() == Terminals::One);
    set_aside_ = reopening();
    was_coaching_ = coaching();
    adviser_.set_coaching(false);
    events_ = open(opening, std::move(remote));
    return advance();
}

Events Session::leave() {
    assert(match_.terminals() == Terminals::Two);
    open(std::exchange(set_aside_, std::nullopt).value_or(reopening()));
    adviser_.set_coaching(std::exchange(was_coaching_, false));
    accept(Change{Change::Kind::Returned});
    return advance();
}

Events Session::hurry() {
    hurried_ = !two_programs();
    return advance();
}

Events Session::save() {
    const bool was_failing = history_.save_problem().has_value();
    for (const auto& [old_id, new_id] : history_.save()) match_.replace_id(old_id, new_id);
    if (was_failing || !history_.save_problem()) return {};
    return {{SaveFailed{*history_.save_problem()}, state()}};
}

std::optional<LevelChange> Session::close() {
    history_.set_patience(History::Patience::Long);
    // If nobody has joined, the match to go on with is the one that the player had before.
    if (set_aside_ && link()->waiting()) leave();
    const std::optional<LevelChange> level_change = leave_game();
    save();
    return level_change;
}

void Session::watch(os::Poll& poll) const {
    if (delayed_) poll.wake_by(pause_ends());
    for (const Player player : both_players) seats_[player]->watch(poll);
    adviser_.watch(poll);
    trainer_.watch(poll);
    past_review_search_.watch(poll);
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

Events Session::refuse(Refusal::Reason reason) {
    accept(Refusal{reason});
    return advance();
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
    if (auto_level_.change()) change.level_change = auto_level_.change();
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
        if (state().setup.is_auto(player)) kind = Computer{auto_level_.level()};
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
    if (poll_past_review() || poll_trainer()) return true;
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

bool Session::poll_past_review() {
    if (!past_review_) return false;
    const AnyGame& game = past_review_->state.game;
    const std::optional<ai::Review> review = past_review_search_.run(
        game.rewound(0), review_budget, [game](ai::Engine& engine, ai::Budget& budget) {
            return ai::review(engine, game, budget);
        });
    if (!review) return false;
    past_review_->review = *review;
    accept(*std::exchange(past_review_, std::nullopt));
    return true;
}

bool Session::poll_trainer() {
    const std::optional<Feedback> feedback = trainer_.next(history_);
    if (feedback) accept(*feedback);
    return feedback.has_value();
}

bool Session::poll_adviser() {
    const std::optional<Advice> advice = adviser_.next(match_);
    if (!advice) return false;
    if (!std::holds_alternative<Refusal>(*advice)) note_help();
    std::visit([this](const auto& what) { this->accept(what); }, *advice);
    return true;
}

}  // namespace tictactoe
