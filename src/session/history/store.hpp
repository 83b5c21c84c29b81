#pragma once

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
    static constexpr int format_version = 1;

    /// Says where a match goes in the list, which has the most recently played first.
    enum class Place : std::uint8_t { First, Last };

    /// Throws if the database is of a later version, or belongs to another program.
    explicit Store(sqlite::Database database);

    /// Returns whether the tables have yet to be created, which begin_writing() does.
    bool is_blank() const;
    Store copy_in_memory() const { return Store(database_.copy_in_memory()); }
    /// Reads the whole database, and throws if any of it is damaged.
    void check_integrity() const;

    std::size_t match_count() const;
    /// Returns part of the list. A match whose row makes no sense is returned as a Problem.
    std::vector<Parsed<SavedMatch>> matches(std::size_t offset, std::size_t limit) const;
    std::optional<SavedMatch> match(std::int64_t id) const;
    /// Returns the latest few matches of the same game with the same player as X.
    std::vector<SavedMatch> recent_matches_like(const Setup& setup) const;
    /// Returns the latest match that was played across two terminals, or else the latest between
    /// two people.
    std::optional<SavedMatch> match_to_host() const;
    SavedGames games(std::int64_t match_id) const;
    /// Adds up every match of this game between these two players, whichever marks they had.
    Score all_time_record(const Setup& setup) const;

    /// Returns the rating of a person, or a beginner's rating if they have none.
    AutoRating rating_of(const RatedPlayer& player) const;
    Progress progress() const;

    bool has_imported(const std::string& file_name, const std::string& text) const;
    /// Returns the text of each imported file that has this name up to its first dot.
    std::vector<std::string> imports_named(const std::string& stem) const;

    /// Starts a transaction, which the functions below need. If the Store is destroyed before
    /// commit() is called, none of their changes are kept.
    void begin_writing();
    void commit();

    /// Adds the match, or updates it if it has an id. Returns its id.
    std::int64_t write_match(const SavedMatch& match, Place place);
    /// Leaves a guest's entry for these players out of the all-time record, if the host's entry is
    /// in this database too.
    void discount_repeats(const Setup& setup);
    /// Replaces the stored games of one round with that round's games from the list.
    void write_round(std::int64_t match_id, int round, const SavedGames& games);
    void delete_match(std::int64_t id);
    void write_rating(const RatedPlayer& player, const AutoRating& rating);
    void add_passed(lessons::Lesson lesson);
    void add_solved(const SolvedPuzzle& puzzle);
    void note_import(const std::string& file_name, const std::string& text);

private:
    sqlite::Database database_;
};

}  // namespace tictactoe
