#include <filesystem>
#include <thread>

#include "saved_sessions.hpp"

namespace tictactoe::test {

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
        sqlite::Database(path, {}).run("PRAGMA user_version = 2");
        problem = path + ": it is from a later version of tictactoe";
    }
    SECTION("it belongs to another program") {
        sqlite::Database(path, {}).run("PRAGMA user_version = 0");
        problem = path + ": it is not a tictactoe database";
    }
    const std::string bytes = contents_of(path);
    folder.write("match.txt", "tictactoe-match 1\nmoves b2\nend\n");

    Session session = session_in(folder.path());
    session.offer_newest();
    play_and_save(session, "b2");
    play_and_save(session, "a1");
    CHECK(session.state() == after("b2 a1"));
    CHECK(session.history().save_problem().value_or("") == problem);
    CHECK(session.history().forget({.id = 1, .state = earlier.state()}));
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
    session.submit(SimpleCommand::NewMatch);
    play_and_save(session, "c3");
    REQUIRE(session.history().retry_time());

    other_program.run("ROLLBACK");
    CHECK(newest_games_in(folder.path()) == "a1");
    std::this_thread::sleep_until(*session.history().retry_time());
    session.save();
    const std::vector<SavedMatch> matches = matches_in(folder.path());
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state == after("c3"));
    CHECK(matches[1].state == after(won_by_x));
    CHECK(!session.history().retry_time());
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
    session.submit(SimpleCommand::Reset);
    play_and_save(session, "b2");
    CHECK(!session.history().save_problem());
    CHECK(newest_games_in(folder.path()) == won_by_x + "; b2");
}

}  // namespace tictactoe::test
