#include <cerrno>
#include <system_error>

#include "home.hpp"

namespace tictactoe::test {
namespace {

/// Saves a match with a win for X, a game that was reset, and another win for X.
void save_three_games(const Home& home) {
    play_keys(at_home(home), "14253r51r71829");
}

}  // namespace

TEST_CASE("past lists the newest 50 matches, and past all lists every one") {
    const Home home;
    for (int wins = 1; wins <= 52; ++wins)
        home.write_match_file(std::to_string(wins) + ".txt",
                              "tictactoe-match 1\nscore " + std::to_string(wins) + ",0,0\nend\n");
    play_keys(at_home(home, {"--x-name", "Ada"}), "5");
    const std::string newest = run(at_home(home), "past\n").out;
    CHECK_CONTAINS(newest, "\n1. Ada 0");
    CHECK_CONTAINS(newest, "\n50. ");
    CHECK_FALSE(contains(newest, "\n51. "));
    CHECK_CONTAINS(run(at_home(home), "past all\n").out, "\n53. ");
}

TEST_CASE("games lists a saved match's games, oldest first, and review goes through one") {
    const Home home;
    save_three_games(home);
    const std::string before = contents_of(home.database_path());
    const Finished listed = run(at_home(home, {"--continue"}), "games\nreview 3\nreview 4\n");
    CHECK_CONTAINS(listed.out,
                   "\nGame 1: X won; today; X opened: a1 a2 b1 b2 c1"
                   "\nGame 2: unfinished; today; X opened: b2 a1"
                   "\nGame 3: X won; today; X opened: a3 a1 b3 b1 c3\n");
    CHECK_CONTAINS(listed.out, "\nGame 3. ");
    CHECK_CONTAINS(listed.out, "Move 2: O played a1");
    CHECK_CONTAINS(listed.err, "no game");
    CHECK((contents_of(home.database_path()) == before));
}

TEST_CASE("games and P give the latest results, and who is on a run") {
    const Home home;
    play_keys(at_home(home, {"--x-name", "Ada", "--o-name", "Bob"}), "14253r142596r142596");
    CHECK_CONTAINS(run(at_home(home, {"--continue"}), "games\n").out,
                   "All time: Ada 1, Bob 2, 0 draws.\nLatest games, oldest first: X (Ada) won, lost"
                   " and lost. O (Bob) has won the last 2.\n");
    Emulator game(at_home(home));
    game.send("p");
    CHECK(game.shows("Latest for Ada: W L L. Bob has won the last 2."));
}

TEST_CASE("a new name after a finished game gets one sentence, and none of the record") {
    const Home home;
    const std::string shown = type_lines(at_home(home, {"--plain", "--x-name", "Ada"}),
                                         "a1\na2\nb1\nb2\nc1\nset x-name Eve\ngames\n");
    CHECK_CONTAINS(shown, "Eve\r\nA new match starts, with the score carried over.\r\n  a b c");
    CHECK_CONTAINS(shown, "All time: Eve 0, O 0, 0 draws.");
}

TEST_CASE("a history that cannot be read is not called empty") {
    const Home home;
    play_keys(at_home(home), "5");
    sqlite::Database other_program = home.open();
    std::string cause;
    SECTION("the database is locked") {
        other_program.run("BEGIN EXCLUSIVE");
        cause = "is locked";
    }
    SECTION("the database is damaged") {
        home.write(".local/state/tictactoe/history.db", std::string(5000, 'x'));
        cause = "is damaged";
    }
    SECTION("the folder cannot be read") {
        const auto folder = std::filesystem::path(home.database_path()).parent_path();
        std::filesystem::remove_all(folder);
        std::filesystem::create_symlink(folder, folder);
        cause = std::generic_category().message(ELOOP);
    }
    const std::string listed = run(at_home(home), "past\n").out;
    CHECK_CONTAINS(listed, cause);
    CHECK_FALSE(contains(listed, "no saved"));
    const std::string error = run(at_home(home, {"--continue"})).err;
    CHECK_CONTAINS(error, cause);
    CHECK_FALSE(contains(error, "no saved"));
}

TEST_CASE("games lists a script's games, though none is saved") {
    const Home home;
    CHECK_CONTAINS(run(at_home(home), "b2\na1\nreset\nc3\ngames\n").out,
                   "\nGame 1: unfinished; today; X opened: b2 a1"
                   "\nGame 2: unfinished; today; X opened: c3\n");
    CHECK(home.files().empty());
}

TEST_CASE("continue game goes back to an unfinished game, and keeps the score") {
    const Home home;
    save_three_games(home);
    type_lines(at_home(home, {"--continue", "--plain"}),
               "continue game 1\ncontinue game 2\nb1\na2\nb3\n");
    CHECK(home.games() == Rows{"a1 a2 b1 b2 c1: x", "b2 a1 b1 a2 b3: x", "a3 a1 b3 b1 c3: x"});
    CHECK(home.select("SELECT count(*) FROM counted_games WHERE result = 'x'") == Rows{"3"});
}

TEST_CASE("forget deletes a match only when a person agrees, and it does not come back") {
    const Home home;
    const std::string text = "tictactoe-match 1\nmoves c3\nx-name Ada\nend\n";
    const std::string file = home.write_match_file("old.txt", text);
    play_keys(at_home(home), "5");
    CHECK(run(at_home(home), "forget 2\nyes\n").status == 1);
    type_lines(at_home(home, {"--plain"}), "forget 2\nno\nforget 3\n");
    CHECK(home.games().size() == 2);

    CHECK_CONTAINS(type_lines(at_home(home, {"--plain"}), "forget 2\nyes\n"), "Delete Ada 0");
    CHECK_FALSE(contains(type_lines(at_home(home, {"--plain"}), "past all\n"), "Ada"));
    CHECK(home.games() == Rows{"b2: unfinished"});
    CHECK(contents_of(file) == text);
}

}  // namespace tictactoe::test
