#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "saved_sessions.hpp"

namespace tictactoe::test {
namespace {

/// Opens the history in another process, which can write only this far into a file. A write beyond
/// that fails, or else kills the process. Returns whether it was killed.
bool open_with_room_for(rlim_t bytes, bool kills, const std::string& folder) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, kills ? +[](int) { raise(SIGKILL); } : SIG_IGN);
        History(folder, true).list(1, 1);
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status);
}

}  // namespace

TEST_CASE("a kill or a full disk at any point of the migration leaves version 1 whole") {
    const bool kills = GENERATE(true, false);
    const std::string original =
        contents_of(released_folder + "databases-version-1/one-keyboard.db");
    int failures = 0;
    for (rlim_t room = 0;; room += 6000, ++failures) {
        const TempFolder folder;
        const std::string path = folder.write("history.db", original);
        const bool was_killed = open_with_room_for(room, kills, folder.path());
        // Reading the database rolls back what a killed program has left.
        if (sqlite::Database(path, {}).query_integer("PRAGMA user_version") == 2) break;
        CAPTURE(room);
        REQUIRE(was_killed == kills);
        REQUIRE((contents_of(path) == original));
        REQUIRE(room < 1'000'000);
    }
    CHECK(failures > 8);
}

TEST_CASE("a migrated game against Auto keeps its level, and its help") {
    const TempFolder folder;
    folder.write("history.db",
                 contents_of(released_folder + "databases-version-1/one-keyboard.db"));
    Session session = session_in(folder.path());
    session.handle(request::ContinueMatch{3});
    CHECK(session.match().entry().game.against_auto == AutoNotes{Level(3)});
    session.handle(request::ContinueMatch{4});
    CHECK(session.match().entry().game.against_auto == AutoNotes{Level(1), true});
}

TEST_CASE("after migrating a shared folder, hosting goes on with the host's side") {
    const TempFolder folder;
    const std::string path = folder.write(
        "history.db", contents_of(released_folder + "databases-version-1/shared-folder.db"));
    // Either side can be the last to save.
    sqlite::Database(path, {}).run("UPDATE matches SET play_order = 1000 WHERE id = ?",
                                   GENERATE(5, 6));
    CHECK(History(folder.path(), true).read(&Store::match_to_host)->value().id == Id{5});
}

TEST_CASE("a database of version 1 opens whole, and its matches can be continued") {
    const TempFolder folder;
    folder.write("history.db", contents_of(released_folder + "history-version-1.db"));
    // This file was imported before the database was kept, so it must not be imported again.
    folder.write("family.txt", contents_of(released_folder + "matches-version-1/family.txt"));

    const std::vector<SavedMatch> matches = matches_in(folder.path());
    REQUIRE(matches.size() == 3);
    MatchState newest = after("b2", ada_and_alan);
    newest.earlier = {0, 1, 0};
    CHECK(matches[0].state == newest);
    CHECK(newest_games_in(folder.path()) == won_by_x + " (undone); " + won_by_o + "; c3 a1; b2");
    MatchState toss = new_match({{GameKind::Vanishing}, {{"Zoë"}}, First::Toss, true});
    toss.toss = Toss{{1, 0}};
    CHECK(matches[1].state == toss);
    CHECK(matches[1].digits == Digits::Numpad);
    CHECK(matches[2].state.score() == Score{13, 9, 3});
    CHECK(matches[2].played == Date(std::chrono::seconds(1'600'000'000)));
    CHECK(record_in(folder.path()) == "13,10,3");
    CHECK(History(folder.path(), true).rating_of({{"Ada"}}) ==
          AutoRating{Level(7), Level(5), 1, 4});
    const Progress progress = History(folder.path(), true).progress();
    CHECK(progress.lessons_passed == std::set{lessons::Lesson::Win, lessons::Lesson::Fork});
    CHECK(progress.puzzles_solved.size() == 3);
    CHECK(progress.puzzles_solved_in({}) == 2);
    CHECK(progress.puzzles_solved_in(vanishing_game) == 1);
    CHECK(progress.has_solved_daily(vanishing_game, Day(std::chrono::days(20'001))));
    CHECK(progress.run_of_days(Day(std::chrono::days(20'001))) == 2);

    Session session = session_in(folder.path());
    session.handle(request::ContinueMatch{3});
    session.handle(SimpleCommand::Reset);
    play_and_save(session, "a3");
    CHECK(newest_games_in(folder.path()) == won_by_x + "; a3");
    CHECK(matches_in(folder.path()).size() == 3);

    // The results that have no game belong to these players too.
    session.handle(Setup{.players = {{"Eve"}, {"Alan"}}, .alternate = true});
    session.save();
    CHECK(record_in(folder.path()) == "13,10,3");
}

}  // namespace tictactoe::test
