#include "session/session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tictactoe {

Session::Session(Match match, std::uint64_t seed, Digits digits, History history)
    : match_(std::move(match)), random_(seed), digits_(digits), history_(std::move(history)) {
    auto_level_.observe(Change::Kind::Loaded, match_, history_);
    if (const auto entry = history_.entry_for(match_); entry && entry->helped)
        auto_level_.note_help();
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

Events Session::train(const TrainerCommand& command) {
    trainer_.handle(command, random_, history_);
    return advance();
}

Events Session::set_coaching(bool on) {
    adviser_.set_coaching(on);
    return advance();
}

Events Session::resume(const Continuation& continuation) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    const SavedMatch& saved = continuation.match;
    if (!continuation.bots_confirmed && !bots_without_folder(saved.state.setup).empty())
        return {{BotNeedsConfirmation{continuation}, state()}};

    apply({player_here(), Snapshot{with_bots_in_current_folder(saved.state)}});
    history_.continue_entry(match_, saved);
    if (saved.digits == Digits::Numpad) digits_ = Digits::Numpad;
    if (saved.helped || std::ranges::count(reviewed_, state().game) > 0) auto_level_.note_help();
    record();
    if (const auto& game = continuation.game; game && (game->round != saved.round || game->undone))
        load_game(*game);
    return advance();
}

Events Session::resume(std::size_t number) {
    if (match_.terminals() == Terminals::Two) return refuse(Refusal::Reason::OffAcrossTerminals);
    const PastMatches past = history_.list(number, 1);
    if (past.matches.empty()) return refuse(past.why_empty);
    return resume({past.matches.front().match});
}

Events Session::offer_newest() {
    if (link() || state().toss || has_begun(state()) || history_.has_entry_for(match_)) return {};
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
    load_game(game);
    return advance();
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
    const Score score = match.score();
    const Score result = MatchState{.game = *replayed}.score();
    match.earlier = {score.x - result.x, score.o - result.o, score.draws - result.draws};
    match.toss.reset();
    match.game = *replayed;
    past_review_search_.cancel();
    past_review_search_.forget();
    past_review_ = {number, std::move(match)};
    return advance();
}

Events Session::host(std::unique_ptr<Seat> guest, const Variant& variant, const std::string& name) {
    connect(new_match({.variant = variant, .players = {{name}}, .alternate = true}), Player::O,
            std::move(guest));
    return advance();
}

Events Session::host(std::unique_ptr<Seat> guest, const SavedMatch& saved) {
    connect(as_hosted(saved), Player::O, std::move(guest));
    // A former guest has changed marks, so the match goes on in a new entry.
    if (saved.role != Role::Guest) history_.continue_entry(match_, saved);
    return advance();
}

Events Session::join(std::unique_ptr<Seat> host) {
    connect({}, Player::X, std::move(host));
    return advance();
}

Events Session::leave() {
    assert(match_.terminals() == Terminals::Two);
    Match local = std::exchange(set_aside_, std::nullopt).value_or(match_);
    local.number_after(match_);
    // Undo could restore an old state of the match that has just been hosted, and saving that would
    // overwrite its score.
    local.forget_other_boards();
    // The match that was set aside may be the very one that went on across the terminals. Playing
    // on from its old state would then overwrite the new score.
    const std::optional<SavedMatch> entry = history_.entry_for(local);
    const bool has_moved_on = entry && entry->role != Role::Local && entry->state != local.state();
    if (has_moved_on || local.terminals() == Terminals::Two) {
        switch_to(local.successor(has_moved_on ? entry->state : local.state(), Terminals::One));
        if (entry) history_.continue_round(match_, local.serial(), entry->round);
    } else {
        switch_to(std::move(local));
    }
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
    history_.save();
    if (was_failing || !history_.save_problem()) return {};
    return {{SaveFailed{*history_.save_problem()}, state()}};
}

void Session::record() {
    if (!two_programs()) history_.record(match_, digits_, role(), auto_level_.helped());
}

void Session::note_help() {
    if (!state().setup.has_auto() || auto_level_.helped()) return;
    auto_level_.note_help();
    record();
}

void Session::watch(os::Poll& poll) const {
    if (delayed_) poll.wake_by(pause_ends());
    for (const Player player : both_players) seats_[player]->watch(poll);
    adviser_.watch(poll);
    trainer_.watch(poll);
    past_review_search_.watch(poll);
    poll.wake_by(history_.retry_time());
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

Role Session::role() const {
    if (!link()) return match_.terminals() == Terminals::Two ? Role::Host : Role::Local;
    return link()->player == Player::X ? Role::Host : Role::Guest;
}

Events Session::refuse(Refusal::Reason reason) {
    accept(Refusal{reason});
    return advance();
}

void Session::load_game(const SavedGame& game) {
    const Parsed<AnyGame> replayed = replay(game, state().setup.variant);
    if (!replayed) {
        accept(Refusal{Refusal::Reason::GameIsDamaged});
        return;
    }
    const int serial = match_.serial();
    apply({player_here(), Snapshot{{state().setup, *replayed, state().score()}}});
    history_.continue_game(match_, serial, game);
    // Leaving a game and coming back to it is like an undo.
    auto_level_.note_help();
    record();
}

void Session::load_as_guest(Snapshot snapshot) {
    const std::vector<SavedMatch> recent = history_.recent_matches_like(snapshot.now.setup);
    const bool nameless = snapshot.now.setup.players.o.name.empty();
    const auto own = std::ranges::find_if(recent, [&](const SavedMatch& saved) {
        MatchState now = snapshot.now;
        if (nameless) now.setup.players.o.name = saved.state.setup.players.o.name;
        return saved.role == Role::Guest && is_same_match(saved.state, now);
    });
    if (own != recent.end() && nameless)
        snapshot.set_name(Player::O, own->state.setup.players.o.name);

    apply({Player::O, snapshot});
    if (!history_.has_entry_for(match_) && own != recent.end())
        history_.continue_entry(match_, *own);
    if (!history_.has_entry_for(match_) && has_begun(state()))
        history_.start_entry(match_, state().score());
    record();
}

void Session::connect(MatchState start, Player remote, std::unique_ptr<Seat> seat) {
    assert(match_.terminals() == Terminals::One);
    set_aside_ = match_;
    was_coaching_ = coaching();
    adviser_.set_coaching(false);
    switch_to(match_.successor(std::move(start), Terminals::Two));
    seats_[remote] = std::move(seat);
    accept(Change{Change::Kind::Loaded});
}

void Session::switch_to(Match match) {
    match_ = std::move(match);
    delayed_.reset();
    past_review_.reset();
    past_review_search_.cancel();
    adviser_.observe({Change::Kind::Loaded}, state().game);
    // Auto keeps what it knows about a game that was set aside, such as whether a tip was used.
    auto_level_.observe(Change::Kind::Returned, match_, history_);
    seated_ = {};
    fill_seats();
}

void Session::fill_seats() {
    for (const Player player : both_players) {
        PlayerKind kind = state().setup.players[player].kind;
        if (state().setup.is_auto(player)) kind = Computer{auto_level_.level()};
        if (std::exchange(seated_[player], kind) != kind)
            seats_[player] = make_seat(kind, player, ai::Random(random_.next()));
    }
}

bool Session::changes_player(const Command& command) const {
    const auto* const setup = std::get_if<Setup>(&command);
    if (!setup || match_.terminals() == Terminals::Two) return false;
    const std::optional<SavedMatch> entry = history_.entry_for(match_);
    return entry && effect_of(*setup, state()) != SetupEffect::StartsMatch &&
           needs_copy(*entry, games(), *setup);
}

void Session::apply(const PlayerCommand& given) {
    const bool makes_copy = changes_player(given.command);
    // A finished game belongs to the old player, so it must not be on the board of the copy.
    if (makes_copy && state().over()) apply({given.by, SimpleCommand::Reset});
    const Outcome outcome = match_.apply(given.by, given.command);
    std::visit([this](const auto& what) { events_.push_back({what, state()}); }, outcome);
    const auto* const change = std::get_if<Change>(&outcome);
    if (!change) return;

    auto_level_.observe(change->kind, match_, history_);
    if (std::holds_alternative<Rewind>(change->command)) history_.keep_retried_game(match_);
    if (makes_copy) {
        // The earlier games stay in the original, where undo must not reach them.
        match_.forget_other_boards();
        history_.start_entry(match_, state().score());
    }
    // The caller that loads a match from elsewhere decides which entry it goes on in.
    if (change->kind != Change::Kind::Loaded || role() == Role::Host) {
        const bool worth_saving = has_begun(state()) || change->kind == Change::Kind::TossWon;
        if (worth_saving && !history_.has_entry_for(match_))
            history_.start_entry(
                match_, change->kind == Change::Kind::Moved ? state().earlier : state().score());
        record();
    }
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
    const auto* const snapshot = std::get_if<Snapshot>(&given.command);
    if (snapshot && role() == Role::Guest)
        load_as_guest(*snapshot);
    else if (state().program_to_act())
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
    reviewed_.push_back(game);
    if (game == state().game) note_help();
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
