#include "saved_sessions.hpp"

namespace tictactoe::test {

TEST_CASE("a database of version 1 opens whole, and its matches can be continued") {
    const TempFolder folder;
    const std::string released = TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/";
    folder.write("history.db", contents_of(released + "history-version-1.db"));
    // This file was imported before the database was kept, so it must not be imported again.
    folder.write("family.txt", contents_of(released + "matches-version-1/family.txt"));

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
    CHECK(progress.run_of_days(Day(std::chrono::days(20'001))) == 2);

    Session session = session_in(folder.path());
    session.resume(3);
    session.submit(SimpleCommand::Reset);
    play_and_save(session, "a3");
    CHECK(newest_games_in(folder.path()) == won_by_x + "; a3");
    CHECK(matches_in(folder.path()).size() == 3);
}

}  // namespace tictactoe::test
