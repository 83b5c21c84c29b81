#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/history/progress.hpp"
#include "session/history/saved_match.hpp"
#include "session/match/auto_rating.hpp"
#include "support/sqlite.hpp"

namespace tictactoe {

/// The Store holds every query on the history database. docs/saved-matches.md describes the schema.
/// Each function throws sqlite::Error if the database cannot be read or written.
class Store {
public:
    /// Says where a match goes in the list, which has the most recently played first.
    enum class Place : std::uint8_t { First, Last };

    explicit Store(sqlite::Database database) : database_(std::move(database)) {}

    /// See schema::version_of(). The queries below need the current version.
    int version() const;
    Store copy_in_memory() const { return Store(database_.copy_in_memory()); }
    /// Reads the whole database, and throws if any of it is damaged.
    void check_integrity() const;

    std::size_t match_count() const;
    /// Returns part of the list. A match whose row makes no sense is returned as a Problem.
    std::vector<Parsed<SavedMatch>> matches(std::size_t offset, std::size_t limit) const;
    std::optional<SavedMatch> match(Id id) const;
    std::optional<SavedMatch> match_at(Venue venue) const;
    /// Finds the latest game at the venue, apart from this one and any that is undone. Returns its
    /// match, with it as the current game.
    std::optional<SavedMatch> at_game_before(Id game, Venue venue) const;
    /// Returns the latest match that was played across two terminals, or else the latest between
    /// two people.
    std::optional<SavedMatch> match_to_host() const;
    SavedGames games(Id match) const;
    /// Counts the games between these two players, in this game, whichever marks they had.
    AllTimeRecord all_time_record(const Setup& setup) const;

    /// Returns the rating of a person, or a beginner's rating if they have none.
    AutoRating rating_of(const RatedPlayer& player) const;
    Progress progress() const;

    bool has_imported(const std::string& file_name, const std::string& text) const;
    /// Returns the text of each imported file that has this name up to its first dot.
    std::vector<std::string> imports_named(const std::string& stem) const;

    /// Starts a transaction, which the functions below need. If the Store is destroyed before
    /// commit() is called, none of their changes are kept. That includes a migration, which
    /// is made first if it is needed.
    void begin_writing(const std::function<void()>& before_migrating = nullptr);
    void commit();

    void write_match(const SavedMatch& match, Place place);
    /// Updates the game, or adds it to the match, which has just been written. A game without moves
    /// is deleted.
    void write_game(Id match, const SavedGame& game);
    void add_results_without_games(Id match, Score results);
    void note_help(Id game);
    void delete_match(Id id);
    void write_rating(const RatedPlayer& player, const AutoRating& rating);
    void add_progress(const Progress& progress);
    void note_import(const std::string& file_name, const std::string& text);

private:
    sqlite::Database database_;
};

}  // namespace tictactoe
