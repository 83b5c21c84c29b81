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

template <class Query>
auto History::read(Query query) -> Parsed<decltype(query(std::declval<const Store&>()))> {
    try {
        return query(folder_.open_for_reading(saving_, timeout()));
    } catch (const std::runtime_error& error) {
        return Problem{folder_.describe(error) + "."};
    }
}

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
    if (!past.problems.empty()) past.why_empty = Refusal::Reason::UnreadableMatches;
    for (const std::string& file : folder_.skipped_files())
        past.problems.push_back("Skipped: " + file);
    return past;
}

Parsed<SavedGames> History::games_of(const SavedMatch& match) {
    return read([&](const Store& store) { return store.games(match.id); });
}

Parsed<Score> History::all_time_record(const Setup& setup) {
    return read([&](const Store& store) { return store.all_time_record(setup); });
}

Parsed<std::optional<SavedMatch>> History::match_to_host() {
    return read([](const Store& store) { return store.match_to_host(); });
}

std::vector<SavedMatch> History::recent_matches_like(const Setup& setup) {
    const auto found = read([&](const Store& store) { return store.recent_matches_like(setup); });
    return found ? *found : std::vector<SavedMatch>{};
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
    const auto is_forgotten = [&](const auto& log) { return log->is_stored_with_id(match.id); };
    std::erase_if(unsaved_, is_forgotten);
    if (unsaved_.empty() && unsaved_progress_.empty()) on_all_saved();
    std::erase_if(logs_, [&](const auto& entry) { return is_forgotten(entry.second); });
    return std::nullopt;
}

std::optional<SavedMatch> History::entry_for(const Match& match) const {
    if (!has_entry_for(match)) return std::nullopt;
    return logs_.at(match.serial())->latest();
}

SavedGames History::games_of(const Match& match) const {
    return has_entry_for(match) ? logs_.at(match.serial())->games() : SavedGames{};
}

void History::start_entry(const Match& match, Score inherited) {
    logs_[match.serial()] = std::make_shared<MatchLog>(inherited);
}

void History::continue_entry(const Match& match, const SavedMatch& saved) {
    const auto open_already = std::ranges::find_if(logs_, [&](const auto& entry) {
        return entry.second->is_stored_as(saved) && std::ranges::count(unsaved_, entry.second) == 0;
    });
    std::shared_ptr<MatchLog> log;
    if (open_already != logs_.end()) {
        log = open_already->second;
    } else if (const Parsed<SavedGames> games = games_of(saved)) {
        log = std::make_shared<MatchLog>(saved, *games);
    } else {
        // Without its games the entry cannot be updated safely, so play goes on in a copy.
        start_entry(match, saved.state.score());
        return;
    }
    if (is_same_game(saved.state, match.state())) log->link_round(match, saved.round);
    logs_[match.serial()] = log;
}

void History::continue_game(const Match& match, int previous_serial, const SavedGame& game) {
    if (!game.undone) {
        continue_round(match, previous_serial, game.round);
        return;
    }
    // The retry keeps this round, so the game that was retried moves to a new round.
    logs_[match.serial()] = logs_.at(previous_serial);
    logs_.at(match.serial())->remove(game);
}

void History::continue_round(const Match& match, int previous_serial, int round) {
    const std::shared_ptr<MatchLog> log = logs_.at(previous_serial);
    log->link_round(match, round);
    logs_[match.serial()] = log;
}

void History::keep_retried_game(const Match& match) {
    if (has_entry_for(match)) logs_.at(match.serial())->keep_latest_game();
}

void History::record(const Match& match, Digits digits, Role role, bool helped) {
    if (!has_entry_for(match)) return;
    const std::shared_ptr<MatchLog>& log = logs_.at(match.serial());
    log->record(match, digits, role, helped, current_date());
    if (!saving_) return;
    std::erase(unsaved_, log);
    unsaved_.push_back(log);
    if (!locked_since_) next_try_ = {};
}

AutoRating History::rating_of(const RatedPlayer& player) {
    KnownRating& known = known_rating(player);
    if (!known.may_save && std::holds_alternative<Person>(player.participant.kind))
        if (const auto saved = read([&](const Store& store) { return store.rating_of(player); }))
            known = {player, *saved, true};
    return known.rating;
}

void History::record(const RatedPlayer& player, const AutoRating& rating) {
    KnownRating& known = known_rating(player);
    if (std::exchange(known.rating, rating) == rating || !known.may_save) return;
    write_later([player, rating](Store& store) { store.write_rating(player, rating); });
}

History::KnownRating& History::known_rating(const RatedPlayer& player) {
    if (std::ranges::count(ratings_, player, &KnownRating::player) == 0)
        ratings_.push_back({player});
    return *std::ranges::find(ratings_, player, &KnownRating::player);
}

Progress History::progress() {
    const Parsed<Progress> saved = read([](const Store& store) { return store.progress(); });
    Progress all = saved ? *saved : Progress{};
    for (const lessons::Lesson lesson : progress_in_this_run_.lessons_passed)
        all.lessons_passed.insert(lesson);
    for (const SolvedPuzzle& puzzle : progress_in_this_run_.puzzles_solved)
        if (std::ranges::count(all.puzzles_solved, puzzle) == 0)
            all.puzzles_solved.push_back(puzzle);
    return all;
}

void History::record(lessons::Lesson passed) {
    progress_in_this_run_.lessons_passed.insert(passed);
    write_later([passed](Store& store) { store.add_passed(passed); });
}

void History::record(const SolvedPuzzle& puzzle) {
    progress_in_this_run_.puzzles_solved.push_back(puzzle);
    write_later([puzzle](Store& store) { store.add_solved(puzzle); });
}

void History::write_later(std::function<void(Store&)> write) {
    if (!saving_) return;
    unsaved_progress_.push_back(std::move(write));
    if (!locked_since_) next_try_ = {};
}

bool History::is_ready_to_save() const {
    const bool has_changes = !unsaved_.empty() || !unsaved_progress_.empty();
    return has_changes && (patient_ || os::Clock::now() >= next_try_);
}

void History::save() {
    if (!is_ready_to_save()) return;
    try {
        for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin())) {
            Store store = folder_.open_for_writing(timeout());
            unsaved_.front()->write_to(store);
        }
        if (!unsaved_progress_.empty()) {
            Store store = folder_.open_for_writing(timeout());
            for (const auto& write : unsaved_progress_) write(store);
            store.commit();
            unsaved_progress_.clear();
        }
        on_all_saved();
    } catch (const std::runtime_error& error) {
        on_save_failed(error);
    }
}

std::chrono::milliseconds History::timeout() const {
    if (patient_) return patient_timeout;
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
        if (!patient_ && now < *locked_since_ + lock_worth_reporting) return;
    } else {
        // Other problems do not go away by themselves, so the next attempt waits for a change.
        locked_since_.reset();
        next_try_ = os::Clock::time_point::max();
    }
    save_problem_ = folder_.describe(error);
}

}  // namespace tictactoe
