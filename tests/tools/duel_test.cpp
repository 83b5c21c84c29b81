#include <set>
#include <sstream>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/process.hpp"
#include "helpers/stuck_bot.hpp"
#include "support/strings/strings.hpp"
#include "tools/duel/referee.hpp"
#include "tools/duel/report.hpp"

namespace tictactoe::test {
namespace {

const std::string first_legal = "while read b t legal rest; do echo ${legal%%,*}; done";

}  // namespace

TEST_CASE("a duel's results are correct, and a seed repeats them with any number of jobs") {
    const auto games = [](const char* jobs, const char* seed) {
        const std::string out =
            run({{"duel", "medium", "easy", "--games", "300", "--seed", seed, "--jobs", jobs}}).out;
        return out.substr(0, out.find("Mean time")) + out.substr(out.find("Distinct"));
    };
    const std::string out = games("1", "7");
    CHECK(games("5", "7") == out);
    CHECK(games("1", "8") != out);
    const auto lines = strings::words(out, "\n");
    std::map<std::string, int> counts;
    std::set<std::string_view> distinct;
    for (std::size_t index = 0; index < 300; ++index) {
        const auto fields = strings::split(lines.at(index), "\t");
        const AnyGame game = game_after(std::string(fields.at(2)));
        const std::string winner =
            game.winner() == (index % 2 == 0 ? Player::X : Player::O) ? "first" : "second";
        REQUIRE(game.over());
        REQUIRE(fields[0] == std::to_string(index + 1));
        REQUIRE(fields[1] == (game.winner() ? winner : "draw"));
        distinct.insert(fields[2]);
        ++counts[std::string(fields[1])];
    }
    CHECK_CONTAINS(out, "Distinct games: " + std::to_string(distinct.size()) + " of 300\n");
    CHECK(counts["first"] > counts["second"]);
    CHECK(lines.back() == "Result: first " + std::to_string(counts["first"]) + ", second " +
                              std::to_string(counts["second"]) + ", draws " +
                              std::to_string(counts["draw"]));
}

TEST_CASE("a bot's fault forfeits the game, and the summary says so") {
    const Finished duel =
        run({{"duel", "easy", "bot:while read q; do echo no; done", "--games", "10"}});
    CHECK(duel.status == 0);
    CHECK_CONTAINS(duel.out, "First scored 100.0%, but 10 of 10 ended in a forfeit");
    CHECK_FALSE(contains(duel.out, "interval"));
    CHECK(duel.out.ends_with(
        "Forfeited games: 0 by first, 10 by second\nResult: first 10, second 0, draws 0\n"));
    CHECK_CONTAINS(duel.err, "Game 10: the second forfeits. The bot ");
    CHECK_CONTAINS(duel.err, "It was sent");
    CHECK(duel.err.find("It was sent") == duel.err.rfind("It was sent"));
}

TEST_CASE("a bot that crashes after it has answered forfeits the game") {
    const Finished duel =
        run({{"duel", "bot:read q; echo a1; read q; exit 3", "easy", "--games", "1"}});
    CHECK(duel.out.ends_with("1 by first, 0 by second\nResult: first 0, second 1, draws 0\n"));
    CHECK_CONTAINS(duel.err, "exit status 3");
}

TEST_CASE("a bot that cannot be started ends the duel without a result") {
    const std::string command = GENERATE("no-such-command bot.py", "sh no-such-file", "exit 1");
    const Finished duel = run({{"duel", "easy", "bot:" + command, "--jobs", GENERATE("1", "4")}});
    CHECK(duel.status == 1);
    CHECK(duel.out.empty());
    CHECK_CONTAINS(duel.err, command);
}

TEST_CASE("running out of descriptors ends the duel without a result") {
    // There are enough descriptors to start one bot, but not two.
    const std::string bot = " 'bot:" + first_legal + "'";
    const Finished duel =
        run_shell("ulimit -n 20; tictactoe duel" + bot + bot + " --jobs " + GENERATE("1", "16"));
    CHECK(duel.status == 1);
    CHECK_FALSE(contains(duel.out, "Result:"));
    CHECK_CONTAINS(duel.err, "could not be started, through no fault of its own: cannot ");
    CHECK_CONTAINS(duel.err, "Too many open files");
    CHECK_FALSE(contains(duel.err, "Its stderr"));
}

TEST_CASE("with several jobs, a bot forfeits on time only if it is also late alone") {
    const auto forfeit = [](unsigned jobs, const std::string& command) {
        const TempFolder folder;
        const Bot bot{.command = command, .time = std::chrono::seconds(1), .folder = folder.path()};
        const duel::Plan plan{.sides = {Computer{levels::easy}, bot}, .jobs = jobs};
        duel::MoveGate gate;
        return duel::Referee(plan, gate, clock_for_stuck_bot(folder)).play(0).forfeit;
    };
    const std::string late_once = "if mkdir once; then " + get_stuck + "; fi; " + first_legal;
    CHECK(forfeit(2, late_once).empty());
    CHECK_CONTAINS(forfeit(1, late_once), "no answer within 1 s");
    CHECK_CONTAINS(forfeit(2, get_stuck), "no answer within 1 s");
}

TEST_CASE("a duel has an interval only if its games vary") {
    const std::string bot = "bot:" + first_legal;
    const std::string fixed = run({{"duel", bot, bot}}).out;
    CHECK_CONTAINS(fixed, "First scored 50.0%, but the games repeat.");
    CHECK_CONTAINS(fixed, "Distinct games: 1 of 100\n");
    CHECK_FALSE(contains(fixed, "interval"));
    for (const char* const level : {"easy", "medium"})
        CHECK_CONTAINS(run({{"duel", level, level, "--games", "2000", "--seed", "1"}}).out,
                       "(95% interval: ");
}

TEST_CASE("the interval is Wilson's") {
    duel::Totals totals(duel::Plan{});
    for (const char* const square : {"a1", "a2", "a3", "b1"})
        totals.add({.moves = game_after(square).moves(), .winner = 0});
    std::ostringstream out;
    totals.print_summary(out);
    CHECK_CONTAINS(out.str(), "First scored 100.0% (95% interval: 51.0% to 100.0%)\n");
}

TEST_CASE("games repeat if fewer than a third of the sample, or of its replays, are new") {
    const auto repeat = [](std::size_t openings, int different, int games) {
        duel::Variety variety(openings);
        for (int game = 0; game < games; ++game) variety.add(std::to_string(game % different));
        return variety.games_repeat();
    };
    CHECK(repeat(0, 34, 1000));
    CHECK_FALSE(repeat(0, 35, 1000));
    CHECK(repeat(3, 6, 12));
    CHECK_FALSE(repeat(500, 1000, 1000));
    CHECK(repeat(500, 1000, 1010));
    CHECK(repeat(500, 2, 1000));
}

TEST_CASE("the count of distinct games stops at its limit") {
    duel::Variety variety(0);
    for (std::size_t game = 0; game < duel::Variety::max_distinct + 1000; ++game)
        variety.add(std::to_string(game));
    CHECK(variety.distinct() == duel::Variety::max_distinct);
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

}  // namespace tictactoe::test
