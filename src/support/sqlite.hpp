#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

// This is a small RAII wrapper around SQLite. Every failure is thrown as an Error.
namespace tictactoe::sqlite {

class Error : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { Locked, Damaged, Other };

    Error(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}
    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

/// Returns the cause of any error. It is Other for an error that does not come from SQLite.
Error::Cause cause_of(const std::runtime_error& error);

/// A Statement is a prepared query. It must not outlive its Database.
class Statement {
public:
    /// Moves to the next row of the result. Returns false when there are no more rows.
    bool next_row();

    // These read a column of the current row, counted from 0. NULL reads as 0 or as empty text.
    std::int64_t integer(int column) const;
    std::string text(int column) const;
    // These read the column with this name, which the result must have.
    std::int64_t integer(std::string_view name) const { return integer(column_named(name)); }
    std::string text(std::string_view name) const { return text(column_named(name)); }

private:
    friend class Database;

    Statement(sqlite3* database, std::string_view sql);
    int column_named(std::string_view name) const;
    void bind(int parameter, std::int64_t value);
    void bind(int parameter, std::string_view value);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

struct Column {
    std::string name;
    std::variant<std::int64_t, std::string> value;
};

class Database {
public:
    /// Opens a file that already exists. A query waits up to `timeout` for another program's lock.
    Database(const std::string& path, std::chrono::milliseconds timeout);
    static Database in_memory();

    /// Prepares one statement, and binds the values to its parameters in order.
    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) const {
        Statement statement(database_.get(), sql);
        // NOLINTNEXTLINE(misc-const-correctness): it changes unless there are no values.
        [[maybe_unused]] int parameter = 0;
        (statement.bind(++parameter, values), ...);
        return statement;
    }

    /// Runs one statement that returns no rows.
    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next_row();
    }

    /// Runs a query that returns one number.
    template <class... Values>
    std::int64_t query_integer(std::string_view sql, const Values&... values) const {
        Statement statement = query(sql, values...);
        return statement.next_row() ? statement.integer(0) : 0;
    }

    /// Adds the row to the table, in place of any row that has the same key.
    void replace(const std::string& table, const std::vector<Column>& row);
    /// Runs several statements that have no parameters.
    void run_script(const char* sql);
    /// Returns a copy of the whole database that exists only in memory.
    Database copy_in_memory() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace tictactoe::sqlite
