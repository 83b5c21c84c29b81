#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/process.hpp"
#include "support/strings/strings.hpp"
#include "tools/duel/referee.hpp"

namespace tictactoe::test {
namespace {

/// Returns the command that runs the strict engine, with one of its quirks, through the adapter.
std::string adapted_engine(const std::string& quirk) {
    return "python3 " TICTACTOE_SOURCE_DIR
           "/docs/examples/gomocup_adapter.py --pause 0 python3 " TICTACTOE_SOURCE_DIR
           "/tests/tools/programs/engine.py " +
           quirk;
}

/// Asks the adapter about each list of moves on a board of five columns.
Finished ask_adapter(const std::string& quirk, const std::vector<std::string>& games,
                     const std::string& board = "...../...../...../...../.....") {
    std::string questions;
    for (const std::string& moves : games)
        questions.append(board).append(" x - ").append(moves).append(" classic 5\n");
    return run({.arguments = {"-c", adapted_engine(quirk)}, .program = "/bin/sh"}, questions);
}

/// Returns the commands that the engine logged, separated by spaces.
std::string commands_received(const Finished& adapter) {
    std::vector<std::string> commands;
    for (const std::string_view line : strings::words(adapter.err, "\n"))
        if (line.starts_with("got ")) commands.emplace_back(line.substr(4));
    return strings::join(commands, " ");
}

}  // namespace

TEST_CASE("the adapter continues a game with TURN, and restarts for any other position") {
    const auto [quirk, commands] = GENERATE(table<std::string, std::string>({
        {"plain", "START BEGIN TURN RESTART BOARD TURN END"},
        {"chatty", "START BEGIN TURN RESTART BOARD TURN END"},
        {"suggests", "START BEGIN PLAY TURN PLAY RESTART BOARD PLAY TURN PLAY END"},
        {"no-restart", "START BEGIN TURN RESTART END START BOARD TURN END"},
        {"ignores-restart", "START BEGIN TURN RESTART END START BOARD TURN END"},
    }));
    const Finished adapter = ask_adapter(quirk, {"-", "a1,b1", "a1", "a1,b1,c1"});
    CHECK(adapter.status == 0);
    CHECK(adapter.out == "a1\nc1\nb1\nd1\n");
    CHECK(commands_received(adapter) == commands);
}

TEST_CASE("the adapter reports an engine's refusal, and ends the engine") {
    const Finished error = ask_adapter("error", {"-"});
    CHECK(error.status == 1);
    CHECK_CONTAINS(error.err, "ERROR too little memory");
    CHECK(commands_received(error) == "START BEGIN END");

    const Finished unknown = ask_adapter("plain", {"-"}, "...../.....");
    CHECK(unknown.status == 1);
    CHECK_CONTAINS(unknown.err, "RECTSTART 5,2 with: UNKNOWN");
    CHECK(commands_received(unknown) == "RECTSTART END");
}

TEST_CASE("the report on an engine that gives no answer names the command") {
    const Finished duel = run({{"duel", "--size", "15", "--games", "1", "--time", "3",
                                "bot:" + adapted_engine("ignores-begin"), "easy"}});
    CHECK_CONTAINS(duel.err, "The engine has yet to answer BEGIN.");
    CHECK_FALSE(contains(duel.err, "flush"));
}

TEST_CASE("the adapter plays a duel without a forfeit") {
    const Finished duel =
        run({{"duel", "--size", "15", "--games", "3", "easy", "bot:" + adapted_engine("chatty")}});
    CHECK_CONTAINS(duel.out, "Forfeited games: 0 by first, 0 by second\n");
}

TEST_CASE("the engine is sent END when a duel is over") {
    const TempFolder folder;
    const Bot bot{.command = adapted_engine("plain") + " 2>log", .folder = folder.path()};
    const duel::Plan plan{.variant = classic(rules_of(15, 15, 5)),
                          .sides = {Computer{levels::easy}, bot}};
    duel::MoveGate gate;
    // The clock stands still, so the adapter has as long as it needs to exit.
    const auto now = [] { return os::Clock::time_point{}; };
    CHECK(duel::Referee(plan, gate, now).play(0).forfeit.empty());
    CHECK(contents_of(folder.path() + "/log").ends_with("got END\n"));
}

TEST_CASE("the adapter runs a Gomocup engine as a bot") {
    const Finished game =
        run({{"--size", "15", "--screen-reader", "--o", "bot:" + adapted_engine("plain")}},
            "a3\na5\na7\na9\na11\n");
    CHECK(game.out.ends_with("O wins: a1 b1 c1 d1 e1.\n"));
}

}  // namespace tictactoe::test
