#include "support/sqlite.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <system_error>

namespace tictactoe::sqlite {
namespace {

void throw_if_failed(sqlite3* database, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    std::string message = sqlite3_errmsg(database);
    // SQLite reports a file system that has no locks as busy, so only errno tells the two apart.
    if (result == SQLITE_BUSY && errno == ENOLCK)
        throw Error(Error::Cause::Other, "its file system does not support locks");
    if (result == SQLITE_BUSY) throw Error(Error::Cause::Locked, message);
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        throw Error(Error::Cause::Damaged, message);
    // SQLite's own words for these two are vague, so the system's reason is used.
    if (const int error = sqlite3_system_errno(database);
        error != 0 && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN))
        message = std::generic_category().message(error);
    throw Error(Error::Cause::Other, message);
}

}  // namespace

Error::Cause cause_of(const std::runtime_error& error) {
    const auto* const from_sqlite = dynamic_cast<const Error*>(&error);
    return from_sqlite ? from_sqlite->cause() : Error::Cause::Other;
}

Statement::Statement(sqlite3* database, std::string_view sql)
    : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    throw_if_failed(database, sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()),
                                                 &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::bind(int parameter, std::int64_t value) {
    throw_if_failed(sqlite3_db_handle(statement_.get()),
                    sqlite3_bind_int64(statement_.get(), parameter, value));
}

void Statement::bind(int parameter, std::string_view value) {
    // SQLite would take the null pointer of an empty view to mean NULL.
    const char* const bytes = value.empty() ? "" : value.data();
    throw_if_failed(sqlite3_db_handle(statement_.get()),
                    sqlite3_bind_text(statement_.get(), parameter, bytes,
                                      static_cast<int>(value.size()), SQLITE_TRANSIENT));
}

int Statement::column_named(std::string_view name) const {
    for (int column = 0; column < sqlite3_column_count(statement_.get()); ++column)
        if (name == sqlite3_column_name(statement_.get(), column)) return column;
    throw Error(Error::Cause::Damaged, "no such column");
}

bool Statement::next_row() {
    const int result = sqlite3_step(statement_.get());
    throw_if_failed(sqlite3_db_handle(statement_.get()), result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* const bytes =
        reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    if (!bytes) return "";
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::string& path, std::chrono::milliseconds timeout)
    : database_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    // A connection is used by one thread only, so it needs no mutex.
    const int result = sqlite3_open_v2(path.c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(opened);
    throw_if_failed(opened, result);
    sqlite3_busy_timeout(opened, static_cast<int>(timeout.count()));
}

Database Database::in_memory() {
    return {":memory:", {}};
}

void Database::replace(const std::string& table, const std::vector<Column>& row) {
    std::string names;
    std::string parameters;
    for (const Column& column : row) {
        names += "," + column.name;
        parameters += ",?";
    }
    Statement statement = query("REPLACE INTO " + table + " (" + names.substr(1) + ") VALUES (" +
                                parameters.substr(1) + ")");
    int parameter = 0;
    for (const Column& column : row)
        std::visit([&](const auto& value) { statement.bind(++parameter, value); }, column.value);
    statement.next_row();
}

void Database::run_script(const char* sql) {
    throw_if_failed(database_.get(), sqlite3_exec(database_.get(), sql, nullptr, nullptr, nullptr));
}

Database Database::copy_in_memory() const {
    Database copy = in_memory();
    sqlite3* const target = copy.database_.get();
    sqlite3_backup* const backup = sqlite3_backup_init(target, "main", database_.get(), "main");
    if (!backup) throw_if_failed(target, sqlite3_errcode(target));
    const int result = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    throw_if_failed(target, result);
    return copy;
}

}  // namespace tictactoe::sqlite
