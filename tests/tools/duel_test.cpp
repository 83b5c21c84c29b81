#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/process.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {

TEST_CASE("a duel's results are correct, and a seed repeats them with any number of jobs") {
    const auto games = [](const char* jobs, const char* seed) {
        const std::string out =
            run({{"duel", "medium", "easy", "--games", "300", "--seed", seed, "--jobs", jobs}}).out;
        return out.substr(0, out.find("Mean time")) + out.substr(out.find("Result:"));
    };
    const std::string out = games("1", "7");
    CHECK(games("5", "7") == out);
    CHECK(games("1", "8") != out);
    const auto lines = strings::words(out, "\n");
    std::map<std::string, int> counts;
    for (std::size_t index = 0; index < 300; ++index) {
        const auto fields = strings::split(lines.at(index), "\t");
        const AnyGame game = game_after(std::string(fields.at(2)));
        const std::string winner =
            game.winner() == (index % 2 == 0 ? Player::X : Player::O) ? "first" : "second";
        REQUIRE(game.over());
        REQUIRE(fields[0] == std::to_string(index + 1));
        REQUIRE(fields[1] == (game.winner() ? winner : "draw"));
        ++counts[std::string(fields[1])];
    }
    CHECK(counts["first"] > counts["second"]);
    CHECK(lines.back() == "Result: first " + std::to_string(counts["first"]) + ", second " +
                              std::to_string(counts["second"]) + ", draws " +
                              std::to_string(counts["draw"]));
}

TEST_CASE("a bot's fault forfeits the game") {
    const Finished duel = run({{"duel", "easy", "bot:exit 1", "--games", "10"}});
    CHECK_CONTAINS(duel.out, "First scored 100.0% (95% interval: 72.2% to 100.0%)\n");
    CHECK(duel.out.ends_with("Result: first 10, second 0, draws 0\n"));
    CHECK_CONTAINS(duel.err, "Game 10: the second forfeits. The bot \"exit 1\" crashed");
    CHECK_CONTAINS(duel.err, "It was sent");
    CHECK(duel.err.find("It was sent") == duel.err.rfind("It was sent"));
}

TEST_CASE("a duel explains how to name a bot when given a bare command") {
    const Finished duel = run({{"duel", "python3 bot.py", "easy"}});
    CHECK(duel.status == 2);
    CHECK_CONTAINS(duel.err, "like 'bot:python3 bot.py'");
    CHECK_FALSE(contains(duel.err, "human"));
}

TEST_CASE("each opening is played with both colours") {
    const TempFolder folder;
    const auto duel = [&](const std::string& text) {
        return run({{"duel", "hard", "hard", "--games", "4", "--openings",
                     folder.write("openings", text)}});
    };
    const std::string out = duel("\uFEFFb2 b1\r\n\r\n# a draw\r\n1. a1 b2\r\n").out;
    for (const char* const start :
         {"1\tfirst\tb2 b1 ", "2\tsecond\tb2 b1 ", "3\tdraw\ta1 b2 ", "4\tdraw\ta1 b2 "})
        CHECK_CONTAINS(out, start);
    CHECK_CONTAINS(duel("a1\nb2 b2\n").err, "line 2: move 2: b2 is taken.");
    CHECK_CONTAINS(duel("").err, "has no opening");
}

TEST_CASE("the adapter runs a Gomocup engine as a bot") {
    const Finished game = run({{"--size", "15", "--screen-reader", "--o",
                                "bot:python3 " TICTACTOE_SOURCE_DIR
                                "/docs/examples/gomocup_adapter.py python3 " TICTACTOE_SOURCE_DIR
                                "/tests/tools/programs/engine.py"}},
                              "a1\na3\na5\na7\na9\n");
    CHECK(game.out.ends_with("O wins: c10 d10 e10 f10 g10.\n"));
}

}  // namespace tictactoe::test
