#include <csignal>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {
namespace {

const std::string shell_bot = "read -r _ _ legal _; echo \"${legal%%,*}\"";
const std::string python_bot = R"(python3 -c 'import random, sys
for line in sys.stdin:
    print(random.choice(line.split()[2].split(",")))')";

/// Returns whether the process is running. A zombie, which has ended but is not yet reaped, is not.
bool is_running(const std::string& pid) {
    const std::string state = run_shell("cat /proc/" + pid + "/stat || ps -o state= -p " + pid).out;
    return !state.empty() && !contains(state, ") Z") && !state.starts_with('Z');
}

}  // namespace

TEST_CASE("bots in Python, C and the shell play a person in both modes") {
    const std::string bot =
        "bot:" + GENERATE(as<std::string>{}, python_bot, UNFLUSHED_BOT, shell_bot);
    const Finished lines = run({{"--screen-reader", "--x", bot}}, "r\nr\nscore\n");
    CHECK(lines.err.empty());
    CHECK(lines.out.ends_with(" --screen-reader\n"));
    CHECK(strings::words(lines.out, "\n").at(0).starts_with("X plays "));

    Emulator screen({{"--o", bot}});
    screen.send("5");
    CHECK(screen.shows("Bot plays the"));
    screen.send("u");
    CHECK(screen.shows("Took back the centre and"));
}

TEST_CASE("a bot is sent the documented line") {
    const Finished game = run({{"--moves", "a1 b2", "--x", "bot:head -n 1 >&2"}});
    CHECK_CONTAINS(game.err, "Its stderr: X../.O./... x b1,c1,a2,c2,a3,b3,c3 a1,b2 classic 3\n");
}

TEST_CASE("each fault of a bot gets one clear message, and the match is kept") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"no-such-bot", "not found"},
        {"read -r _; echo 0", "a digit from 1 to 9"},
        {"python3 no-such-bot.py", "start tictactoe in the bot's folder"},
        {"read -r _; echo oops >&2; exit 3",
         "crashed, with exit status 3.\nIt answered: nothing\nIts stderr: oops\nIt was sent: "
         ".../.X./... o"},
        {"read -r _; kill -SEGV $$", "crashed"},
        {"sleep 100", "no answer within 1 s"},
        {"yes oops >&2", "no answer within 1 s"},
        {"read -r _; printf 'a1\\na1\\n'", "more than one line"},
        {"read -r _; printf 'a1\\nb1\\n'", R"(It answered: "a1\nb1")"},
        {"yes a1", "more than one line"},
        {"echo thinking; echo a1", "not a square"},
        {"yes | tr -d '\\n'", "on and on"},
        {R"(printf '\033[2Ja1\n'; printf '\033[2J' >&2)", R"("\x1b[2Ja1")"},
        {"echo b2", "illegal move: b2 is taken."},
        {"echo '(1, 1)'", "like b2, where a1 is the top left.\n"},
        {"echo my move is a1 because it is free", "send debugging to stderr"},
        {"sleep 100 & exit 0", "exited without an answer"}};
    for (const auto& [command, cause] : faults) {
        CAPTURE(command);
        const bool waits = contains(cause, "within");
        const Finished game =
            run({{"--o", "bot:" + command, "--time", waits ? "1" : "30", "--screen-reader"}},
                "b2\nset o human\nc3\n");
        CHECK(game.status == 1);
        CHECK_CONTAINS(game.err, cause);
        CHECK_CONTAINS(game.err, "The bot");
        CHECK(game.err.find("The bot") == game.err.rfind("The bot"));
        CHECK(game.err.size() < 2000);
        CHECK_FALSE(contains(game.out + game.err, "\x1b"));
        CHECK_CONTAINS(game.out, "--moves \"b2 c3\"");
    }
}

TEST_CASE("a bot may echo its input, colour its answer, or be piped through tee") {
    const std::string bot = GENERATE(
        as<std::string>{}, R"(while read -r line; do printf '%s\r\n' "$line"; echo b2; done)",
        R"(read -r _; printf '\033[33m5\033[39m\n')", "read -r _; echo ${FORCE_COLOR:-b2}",
        "python3 -c 'import sys\nfor _ in sys.stdin: print(5)' | tee /dev/null");
    CAPTURE(bot);
    CHECK_CONTAINS(run({{"--x", "bot:" + bot}, {{"FORCE_COLOR", "1"}}}).out, "X plays b2.");
}

TEST_CASE("the report of a crash names the error, however long the stack trace is") {
    const std::string name =
        GENERATE(as<std::string>{}, "Exception in thread main java.lang.StackOverflowError",
                 "ReferenceError: missing is not defined", "Oops: no move");
    const Finished game = run({{"--x", "bot:echo " + name + R"( >&2
        yes '@at Bot.minimax(Bot.java:7)' | head -n 1024 | tr @ '\t' >&2; exit 1)"}});
    CHECK_CONTAINS(game.err, "Its stderr: " + name + "\nIts stderr:  at Bot.minimax(Bot.java:7)\n");
    CHECK(game.err.size() < 1000);
}

TEST_CASE("on the full screen a fault has a page, and undo goes back") {
    Emulator game({{"--o", "bot:printf '\\033[2Jboom' >&2; exit 1"}});
    game.send("5");
    REQUIRE(game.shows("Its stderr: \\x1b[2Jboom"));
    game.send("u");
    CHECK(game.shows("Took back the centre."));
}

TEST_CASE("no bot outlives the program, and neither do the bot's child processes") {
    const TempFolder folder;
    const std::string file = folder.path() + "/pid";
    const int signal = GENERATE(0, SIGINT, SIGHUP, SIGKILL);
    Emulator game(
        {{"--x", "bot:trap '' HUP INT TERM; sleep 100 & echo $! >" + file + "; yes >&2"}});
    REQUIRE(game.wait_until([&] { return contents_of(file).ends_with('\n'); }));
    const std::string pid(strings::trim(contents_of(file)));
    CHECK(is_running(pid));
    game.process().signal(signal);
    if (signal == 0) game.send("q");
    CHECK(game.process().wait_for_exit() == -signal);
    CHECK(game.wait_until([&] { return !is_running(pid); }));
}

TEST_CASE("a descendant that leaves the bot's process group is killed, and no other process is") {
    std::vector<std::string> ways{"os.setpgid(0, 0)"};
#ifdef __linux__
    ways.insert(ways.end(), {"os.setsid()", "os.setsid(); os.fork() and os._exit(0)"});
#endif
    const std::string leave = GENERATE_COPY(from_range(ways));
    const bool after_fault = GENERATE(false, true);
    CAPTURE(leave, after_fault);
    const TempFolder folder;
    const std::string file = folder.path() + "/pid";
    const Process bystander({.arguments = {"100"}, .program = "/bin/sleep"}, Process::On::Pipes);
    Process game({{"--time", "100", "--x",
                   "bot:python3 -c 'import os, time; " + leave +
                       "; print(os.getpid(), flush=True); time.sleep(100)' >" + file +
                       " & until [ -e " + file + ".go ]; do sleep 0.01; done; exit 1"}},
                 Process::On::Pipes);
    REQUIRE(game.wait_until([&] { return contents_of(file).ends_with('\n'); }));
    const std::string pid(strings::trim(contents_of(file)));
    CHECK(is_running(pid));
    if (after_fault)
        folder.write("pid.go", "");
    else
        game.signal(SIGKILL);
    CHECK(game.wait_until([&] { return !is_running(pid); }));
    CHECK(is_running(std::to_string(bystander.pid())));
}

TEST_CASE("the Resume line quotes a bot's command, and set cannot choose a bot") {
    const Finished first =
        run({{"--time", "20", "--o", "bot:" + shell_bot + " # 'Quoted' $(exit 1)"}},
            "b2\nset x bot:true\n");
    CHECK_CONTAINS(first.err, "seated on the command line");
    const std::string resume = first.out.substr(first.out.rfind("Resume: ") + 8);
    CHECK_CONTAINS(resume, "'\\''Quoted'\\'' $(exit 1)' --time 20");
    CHECK_CONTAINS(run_shell("echo c3 | " + resume).out, "--moves \"b2 a1 c3 b1\"");
}

TEST_CASE("a new match restarts the bot, and a new game does not") {
    const std::string bot = "bot:for move in a1 c1 c3; do read -r _; echo $move; done";
    CHECK_CONTAINS(run({{"--x", bot}}, "reset\n").out, "X plays c1.");
    const std::string out = run({{"--x", bot}}, "new\n").out;
    CHECK(out.find("X plays a1.") < out.rfind("X plays a1."));
}

}  // namespace tictactoe::test
