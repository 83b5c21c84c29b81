#include "session/history/history.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

/// Another copy of the game holds the lock only for the length of one write.
constexpr auto usual_timeout = 50ms;
constexpr auto patient_timeout = 3s;
constexpr auto retry_interval = 100ms;
/// A lock that is held for less than this is not worth telling the player about.
constexpr auto lock_worth_reporting = 1s;

}  // namespace

PastMatches History::list(std::size_t first_number, std::size_t count) {
    const Parsed<PastMatches> found = read([&](const Store& store) {
        PastMatches past{.total = store.match_count()};
        std::size_t number = first_number;
        for (const Parsed<SavedMatch>& match : store.matches(first_number - 1, count)) {
            if (match)
                past.matches.push_back({number, *match});
            else
                past.problems.push_back(match.problem().reason);
            ++number;
        }
        return past;
    });
    PastMatches past = found ? *found : PastMatches{.problems = {found.problem().reason}};
    past.unreadable = !past.problems.empty();
    for (const std::string& file : folder_.skipped_files())
        past.problems.push_back("Skipped: " + file);
    return past;
}

std::optional<Problem> History::forget(const SavedMatch& match) {
    try {
        Store store = folder_.open_for_writing(timeout());
        const std::optional<SavedMatch> stored = store.match(match.id);
        if (stored && stored->state != match.state)
            return Problem{"That match has just been played in another window, so it was kept."};
        store.delete_match(match.id);
        store.commit();
    } catch (const std::runtime_error& error) {
        return Problem{"The match cannot be deleted (" + folder_.describe(error) + ")."};
    }
    std::erase(unsaved_, match.id);
    logs_.erase(match.id);
    if (unsaved_.empty() && unsaved_progress_.empty()) on_all_saved();
    return std::nullopt;
}

std::optional<MatchWithGames> History::open(Id match) {
    const bool log_is_newer =
        logs_.contains(match) && (!saving_ || std::ranges::count(unsaved_, match) > 0);
    if (!log_is_newer) {
        const auto stored = read(
            [&](const Store& store) { return std::pair(store.match(match), store.games(match)); });
        if (stored) logs_.erase(match);
        if (stored && stored->first)
            logs_.emplace(match, MatchWithGames{*stored->first, stored->second});
    }
    const MatchLog* const log = log_of(match);
    if (!log) return std::nullopt;
    return MatchWithGames{log->match(), log->games()};
}

void History::add(Id match, Digits digits) {
    logs_.try_emplace(match, MatchWithGames{{.id = match, .digits = digits}});
}

const MatchLog* History::log_of(Id match) const {
    const auto log = logs_.find(match);
    return log == logs_.end() ? nullptr : &log->second;
}

void History::record(const Match& match, Venue venue) {
    const Id id = match.entry().match;
    if (!logs_.contains(id)) return;
    logs_.at(id).record(match, venue, current_date());
    if (!saving_) return;
    std::erase(unsaved_, id);
    unsaved_.push_back(id);
    if (!locked_since_) next_try_ = {};
}

void History::note_help(Id game) {
    write_later([game](Store& store) { store.note_help(game); });
}

AutoRating History::rating_of(const RatedPlayer& player) {
    const bool is_known = std::ranges::count(ratings_, player, &KnownRating::player) > 0;
    const bool memory_is_newer = is_known && (!saving_ || !unsaved_progress_.empty());
    if (!memory_is_newer && std::holds_alternative<Person>(player.participant.kind))
        if (const auto saved = read(&Store::rating_of, player)) known_rating(player) = *saved;
    return known_rating(player);
}

void History::change_rating(const RatedPlayer& player,
                            std::function<AutoRating(AutoRating)> change) {
    known_rating(player) = change(known_rating(player));
    if (!std::holds_alternative<Person>(player.participant.kind)) return;
    write_later([player, change = std::move(change)](Store& store) {
        store.write_rating(player, change(store.rating_of(player)));
    });
}

AutoRating& History::known_rating(const RatedPlayer& player) {
    if (std::ranges::count(ratings_, player, &KnownRating::player) == 0)
        ratings_.push_back({player});
    return std::ranges::find(ratings_, player, &KnownRating::player)->rating;
}

Progress History::progress() {
    Progress all = read(&Store::progress).value_or({});
    all.add(progress_in_this_run_);
    return all;
}

void History::add_progress(const Progress& gained) {
    progress_in_this_run_.add(gained);
    write_later([gained](Store& store) { store.add_progress(gained); });
}

void History::write_later(std::function<void(Store&)> write) {
    if (!saving_) return;
    unsaved_progress_.push_back(std::move(write));
    if (!locked_since_) next_try_ = {};
}

bool History::is_ready_to_save() const {
    const bool has_changes = !unsaved_.empty() || !unsaved_progress_.empty();
    return has_changes && (patience_ == Patience::Long || os::Clock::now() >= next_try_);
}

NewIds History::save() {
    if (!is_ready_to_save()) return {};
    try {
        if (patience_ == Patience::Keys && !folder_.check_in_background(timeout())) return {};
        return write_changes();
    } catch (const std::runtime_error& error) {
        on_save_failed(error);
        return {};
    }
}

void History::watch(os::Poll& poll) const {
    if (is_ready_to_save() && folder_.is_checking())
        poll.watch_reading(folder_.check_fd());
    else if (locked_since_)
        poll.wake_by(next_try_);
}

NewIds History::write_changes() {
    Store store = folder_.open_for_writing(timeout());
    NewIds new_ids;
    // Copies of the logs are written, so that a write that fails can simply be tried again.
    std::vector<MatchLog> written;
    for (const Id id : unsaved_) written.emplace_back(logs_.at(id)).write_to(store, new_ids);
    for (const auto& write : unsaved_progress_) write(store);
    store.commit();

    for (const Id id : std::exchange(unsaved_, {})) logs_.erase(id);
    for (const MatchLog& log : written) logs_.emplace(log.match().id, log);
    unsaved_progress_.clear();
    on_all_saved();
    return new_ids;
}

std::chrono::milliseconds History::timeout() const {
    if (patience_ == Patience::Long) return patient_timeout;
    return locked_since_ ? 0ms : usual_timeout;
}

void History::on_all_saved() {
    save_problem_.reset();
    locked_since_.reset();
}

void History::on_save_failed(const std::runtime_error& error) {
    const os::Clock::time_point now = os::Clock::now();
    if (sqlite::cause_of(error) == sqlite::Error::Cause::Locked) {
        if (!locked_since_) locked_since_ = now;
        next_try_ = now + retry_interval;
        if (patience_ != Patience::Long && now < *locked_since_ + lock_worth_reporting) return;
    } else {
        // Other problems do not go away by themselves, so the next attempt waits for a change.
        locked_since_.reset();
        next_try_ = os::Clock::time_point::max();
    }
    save_problem_ = folder_.describe(error);
}

}  // namespace tictactoe
