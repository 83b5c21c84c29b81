#pragma once

#include "support/sqlite.hpp"

// The tables of the history database, which docs/saved-matches.md describes.
namespace tictactoe::schema {

inline constexpr int current_version = 2;

constexpr bool needs_migration(int version) {
    return version > 0 && version < current_version;
}

/// Returns the database's version, which is 0 if it has no tables yet. Throws sqlite::Error if it
/// is of a later version, or belongs to another program.
int version_of(const sqlite::Database& database);
/// Creates the tables, or migrates them to the current version. Call it inside a transaction.
void bring_up_to_date(sqlite::Database& database);

}  // namespace tictactoe::schema
