#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "saved_sessions.hpp"

namespace tictactoe::test {
namespace {

/// Replaces one of the system calls that SQLite makes, for as long as this exists.
class ReplacedSystemCall {
public:
    template <class Function>
    ReplacedSystemCall(const char* name, Function* function) : name_(name) {
        REQUIRE(vfs_->xSetSystemCall(vfs_, name, reinterpret_cast<sqlite3_syscall_ptr>(function)) ==
                SQLITE_OK);
    }
    ReplacedSystemCall(const ReplacedSystemCall&) = delete;
    ReplacedSystemCall& operator=(const ReplacedSystemCall&) = delete;
    ~ReplacedSystemCall() { vfs_->xSetSystemCall(vfs_, name_, nullptr); }

private:
    sqlite3_vfs* vfs_ = sqlite3_vfs_find(nullptr);
    const char* name_;
};

}  // namespace

TEST_CASE("a file system without locks is named as the cause, and is not waited for") {
    const TempFolder folder;
    const ReplacedSystemCall no_locks(
        "fcntl", +[] {
            errno = ENOLCK;
            return -1;
        });
    Session session = session_in(folder.path());
    play_and_save(session, "b2");
    CHECK_CONTAINS(session.history().save_problem().value_or(""), "does not support locks");
    CHECK_FALSE(session.history().is_ready_to_save());
}

TEST_CASE("a commit syncs the folder after it has removed the journal") {
    static std::string last_call;
    const ReplacedSystemCall removing(
        "unlink", +[](const char* path) {
            last_call = "unlink";
            return unlink(path);
        });
    // SQLite opens a folder only in order to sync it.
    const ReplacedSystemCall syncing(
        "openDirectory", +[](const char* path, int* descriptor) {
            last_call = "sync";
            *descriptor =
                open(std::filesystem::path(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
            return SQLITE_OK;
        });
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "b2");
    CHECK(last_call == "sync");
}

TEST_CASE("the full screen's first save does not wait for the database to be checked") {
    const TempFolder folder;
    Session earlier = session_in(folder.path());
    play_and_save(earlier, "a1");
    const bool is_damaged = GENERATE(true, false);
    const std::string path = folder.path() + "/history.db";
    std::string bytes = contents_of(path);
    if (is_damaged)
        folder.write("history.db", bytes.replace(bytes.size() - 4096, 4096, 4096, '\xff'));
    Session session = session_in(folder.path());
    session.history().set_patience(History::Patience::Keys);
    for (play_and_save(session, "b2"); session.history().is_ready_to_save(); session.save()) {
        os::Poll poll;
        session.watch(poll);
        poll.sleep();
    }
    CHECK(session.history().save_problem().value_or("") ==
          (is_damaged ? path + " is damaged" : ""));
    CHECK((contents_of(path) == bytes) == is_damaged);
}

TEST_CASE("a damaged, later or foreign database is named and left untouched") {
    const TempFolder folder;
    const std::string path = folder.path() + "/history.db";
    Session earlier = session_in(folder.path());
    play_and_save(earlier, won_by_x);
    const auto overwrite = [&](std::size_t offset, std::size_t count) {
        folder.write("history.db", contents_of(path).replace(offset, count, count, '\xff'));
    };

    std::string problem = path + " is damaged";
    SECTION("its header is damaged") {
        overwrite(0, 16);
    }
    SECTION("any other page is damaged") {
        constexpr std::size_t page_size = 4096;
        overwrite(page_size * GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U), page_size);
    }
    SECTION("it is from a later version") {
        sqlite::Database(path, {}).run("PRAGMA user_version = 3");
        problem = path + ": it is from a later version of tictactoe";
    }
    SECTION("it belongs to another program") {
        sqlite::Database(path, {}).run("PRAGMA user_version = 0");
        problem = path + ": it is not a tictactoe database";
    }
    const std::string bytes = contents_of(path);
    folder.write("match.txt", "tictactoe-match 1\nmoves b2\nend\n");

    Session session = session_in(folder.path());
    session.handle(request::OfferLatest{});
    play_and_save(session, "b2");
    play_and_save(session, "a1");
    CHECK(session.state() == after("b2 a1"));
    CHECK(session.history().save_problem().value_or("") == problem);
    CHECK(
        session.history().forget({.id = earlier.match().entry().match, .state = earlier.state()}));
    CHECK((contents_of(path) == bytes));
    CHECK(folder.files().size() == 2);
}

TEST_CASE("changes made while the database is locked are written once the lock has gone") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "a1");
    sqlite::Database other_program(folder.path() + "/history.db", {});
    other_program.run_script(
        GENERATE("BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT count(*) FROM matches"));

    play_and_save(session, "a2 b1 b2 c1");
    session.handle(SimpleCommand::NewMatch);
    play_and_save(session, "c3");

    other_program.run("ROLLBACK");
    CHECK(newest_games_in(folder.path()) == "a1");
    os::Poll poll;
    session.watch(poll);
    poll.sleep();
    session.save();
    const std::vector<SavedMatch> matches = matches_in(folder.path());
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state == after("c3"));
    CHECK(matches[1].state == after(won_by_x));
    CHECK(!session.history().is_ready_to_save());
    CHECK(!session.history().save_problem());
}

TEST_CASE("games played while the database cannot be opened are saved once it can be") {
    const TempFolder folder;
    const std::string path = folder.path() + "/history.db";
    std::filesystem::create_directory(path);
    Session session = session_in(folder.path());
    play_and_save(session, won_by_x);
    CHECK_CONTAINS(session.history().save_problem().value_or(""), path);

    std::filesystem::remove(path);
    session.handle(SimpleCommand::Reset);
    play_and_save(session, "b2");
    CHECK(!session.history().save_problem());
    CHECK(newest_games_in(folder.path()) == won_by_x + "; b2");
}

}  // namespace tictactoe::test
