// Release 1.2 made the databases in databases-version-1/. Beside each is what that release printed
// about its matches, without the dates.
#include <regex>

#include "end_to_end/home.hpp"

namespace tictactoe::test {
namespace {

const std::string released = TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/databases-version-1/";

struct HomeOfVersion1 : Home {
    explicit HomeOfVersion1(const std::string& name) : bytes(contents_of(released + name + ".db")) {
        write(".local/state/tictactoe/history.db", bytes);
    }

    std::string bytes;
};

/// Returns what a script is told about every match: its games, record, score, level and board.
std::string reading_of(const Home& home) {
    std::string output = run(at_home(home), "past all\n").out;
    const std::size_t count = home.select("SELECT id FROM matches").size();
    for (std::size_t number = 1; number <= count; ++number)
        output +=
            run(at_home(home), "continue " + std::to_string(number) + "\ngames\nscore\nmoves\n")
                .out;
    const std::regex wanted(
        R"(([0-9]+\. |Game [0-9]|All time|Score:|Moves:|The computer plays at).*)");
    const std::regex date("; (today|yesterday|[0-9]{4}-[0-9-]{5})");
    std::istringstream lines(output);
    std::string reading;
    for (std::string line; std::getline(lines, line);)
        if (std::regex_match(line, wanted)) reading += std::regex_replace(line, date, "") + '\n';
    return reading;
}

/// Returns the rows that the example query in docs/saved-matches.md gives.
Rows example_query_on(const Home& home) {
    const std::string manual = contents_of(TICTACTOE_SOURCE_DIR "/docs/saved-matches.md");
    const std::size_t start = manual.find("SELECT date(games.played");
    const std::string query = manual.substr(start, manual.find('"', start) - start);
    return home.select("WITH won (day, name, moves) AS (" + query +
                       ") SELECT day || name || moves FROM won ORDER BY 1");
}

Rows progress_in(const Home& home) {
    return home.select(
        "SELECT printf('%s %s %s %d %d %d %d %d', name, game, size, win, level, highest_beaten,"
        " draws_in_a_row, games_since_loss) FROM auto_levels UNION ALL SELECT lesson FROM"
        " lessons_passed UNION ALL SELECT day || position FROM puzzles_solved"
        " UNION ALL SELECT name || text FROM imported_files");
}

}  // namespace

TEST_CASE("a database of version 1 reads as it did, before and after it is migrated") {
    const std::string name = GENERATE("one-keyboard", "shared-folder");
    const HomeOfVersion1 home(name);
    const Rows wins = example_query_on(home);
    const Rows progress = progress_in(home);
    REQUIRE(!wins.empty());

    CHECK(reading_of(home) == contents_of(released + name + ".txt"));
    play_keys(at_home(home, {"--no-save", "--continue"}), "p");
    CHECK((contents_of(home.database_path()) == home.bytes));

    const Launch launch = at_home(home, GENERATE(Arguments{}, Arguments{"--plain"}));
    Process game(launch, Process::On::Terminal);
    REQUIRE(game.expect("Upgrading"));
    game.send("q\n");
    REQUIRE(game.wait_for_exit() == 0);
    CHECK(home.select("PRAGMA user_version") == Rows{"2"});
    CHECK(reading_of(home) == contents_of(released + name + ".txt"));
    CHECK(example_query_on(home) == wins);
    CHECK(progress_in(home) == progress);
}

TEST_CASE("a database of version 1 can be read where it cannot be written") {
    const HomeOfVersion1 home("one-keyboard");
    Launch launch = at_home(home, {"-c", "ulimit -f 0; exec tictactoe --plain"});
    launch.program = "/bin/sh";
    CHECK_CONTAINS(type_lines(launch, "continue 9\ngames\n"), "All time: Ada 16, Bob 11, 1 draw.");
    CHECK((contents_of(home.database_path()) == home.bytes));
}

TEST_CASE("the example query lists a win once, though two windows played on after it") {
    const Home home;
    play_keys(at_home(home, {"--x-name", "Ada"}), "14253r");
    Emulator first(at_home(home, {"--continue"}));
    REQUIRE(first.shows("to move"));
    play_keys(at_home(home, {"--continue"}), "5");
    first.send("1q");
    REQUIRE(first.process().wait_for_exit() == 0);
    CHECK(home.games() == Rows{"a1 a2 b1 b2 c1: x", "b2: unfinished", "a1: unfinished"});
    CHECK(example_query_on(home).size() == 1);
}

}  // namespace tictactoe::test
