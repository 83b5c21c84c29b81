#include <algorithm>
#include <array>
#include <list>

#include "home.hpp"

namespace tictactoe::test {
namespace {

/// Each of four programs plays its own winning game, so a game shows which program saved it.
constexpr std::array<std::string_view, 4> winning_keys{"14253", "41526", "71829", "12457"};
constexpr std::array<std::string_view, 4> winning_moves{"a1 a2 b1 b2 c1", "a2 a1 b2 b1 c2",
                                                        "a3 a1 b3 b1 c3", "a1 b1 a2 b2 a3"};
constexpr int games_each = 5;

/// Starts four programs, and has them all play at once.
void play_in_four_programs(const Launch& launch) {
    std::list<Emulator> programs;
    for (std::size_t index = 0; index < winning_keys.size(); ++index)
        REQUIRE(programs.emplace_back(launch).shows("X to move"));
    std::size_t index = 0;
    for (Emulator& program : programs) {
        for (int game = 0; game < games_each; ++game)
            program.send(std::string(winning_keys.at(index)) + "r");
        program.send("q");
        ++index;
    }
    const auto all_have_quit = [&] {
        for (Emulator& program : programs) program.process().read({});
        return std::ranges::all_of(programs, [](Emulator& program) {
            return contains(program.process().out(), "--continue");
        });
    };
    REQUIRE(programs.front().wait_until(all_have_quit));
    for (Emulator& program : programs) {
        REQUIRE(program.process().wait_for_exit() == 0);
        CHECK_FALSE(contains(program.process().out(), "was not saved"));
    }
}

void check_every_game_is_saved(const Home& home) {
    const Rows games = home.games();
    for (const std::string_view moves : winning_moves)
        CHECK(std::ranges::count(games, std::string(moves) + ": x") == games_each);
    CHECK(home.select("PRAGMA integrity_check") == Rows{"ok"});
}

}  // namespace

TEST_CASE("four programs that create the history at once lose nothing") {
    const Home home;
    play_in_four_programs(at_home(home));
    check_every_game_is_saved(home);
    CHECK(home.select("SELECT count(*) FROM counted_games GROUP BY match_id") == Rows(4, "5"));
}

TEST_CASE("four programs that continue one match lose nothing, and count no win twice") {
    const Home home;
    play_keys(at_home(home, {"--score", "12,9,0"}), "5r");
    play_in_four_programs(at_home(home, {"--continue"}));
    check_every_game_is_saved(home);
    const std::string shown = run(at_home(home, {"--continue"}), "score\ngames\n").out;
    CHECK_CONTAINS(shown, "Score: X 32, O 9");
    CHECK_CONTAINS(shown, "All time: X 20, O 0");
    CHECK(home.select("SELECT id FROM matches").size() == 1);
}

TEST_CASE("play goes on while the history is locked, and is saved when the lock is released") {
    const Home home;
    play_keys(at_home(home), "1");
    Emulator game(at_home(home, {"--continue"}));
    REQUIRE(game.shows("O to move"));
    sqlite::Database other_program = home.open();
    other_program.run_script(GENERATE("BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM matches"));

    game.send("42");
    REQUIRE(game.shows("X plays the top middle."));
    REQUIRE(game.shows("Not saved"));
    game.send("53");
    REQUIRE(game.shows("X wins"));
    CHECK(game.shows("Not saved"));

    other_program.run("COMMIT");
    REQUIRE(game.stops_showing("Not saved"));
    CHECK(home.games() == Rows{"a1 a2 b1 b2 c1: x"});
    game.send("q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK_FALSE(contains(game.process().out(), "was not saved"));
}

TEST_CASE("line mode's prompt warns for only as long as the history is locked") {
    const Home home;
    play_keys(at_home(home), "1");
    Process game(at_home(home, {"--continue", "--plain"}), Process::On::Terminal);
    REQUIRE(game.expect("> "));
    sqlite::Database other_program = home.open();
    other_program.run("BEGIN EXCLUSIVE");
    game.send("b2\n");
    REQUIRE(game.expect("history.db is locked by another program"));
    REQUIRE(game.expect("(not saved) > "));
    other_program.run("COMMIT");
    REQUIRE(game.expect("\n> "));
    CHECK(home.games() == Rows{"a1 b2: unfinished"});
}

}  // namespace tictactoe::test
