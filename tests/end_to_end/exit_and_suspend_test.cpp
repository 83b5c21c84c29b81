#include <csignal>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"
#include "support/os/poll.hpp"

namespace tictactoe::test {
namespace {

const Emulator::Modes as_found;
const Emulator::Modes playing{.echo = false,
                              .line_editing = false,
                              .flow_control = false,
                              .cursor_visible = false,
                              .alternate_screen = true,
                              .mouse = true,
                              .bracketed_paste = true};

// Line editing is off, so the shell does not touch the terminal's modes. Any change to them was
// made by the game.
const Launch shell{.arguments = {"--norc", "--noediting", "-i"},
                   .environment = {{"PS1", "ready>"}, {"HISTFILE", "/dev/null"}},
                   .program = "/bin/bash"};

/// Ctrl-Z makes the terminal discard the key before it, possibly after poll() has reported that
/// key. There is no shell to return to here, so the game repaints at once.
void suspend_just_after_keys(int rounds) {
    Process game({}, Process::On::Terminal);
    REQUIRE(game.expect("Quit"));
    for (int round = 0; round < rounds; ++round) {
        game.send("z");
        const auto due = os::Clock::now() + std::chrono::microseconds(round % 100);
        while (os::Clock::now() < due) {
        }
        game.send("\x1a");
        REQUIRE(game.expect("Quit"));
    }
}

}  // namespace

TEST_CASE("every way of exiting restores the terminal") {
    struct Exit {
        const char* key;
        int signal;
        int status;
    };
    const Exit exit = GENERATE(Exit{"q", 0, 0}, Exit{"Q", 0, 0}, Exit{"\x03", 0, -SIGINT},
                               Exit{"\x1c", 0, -SIGQUIT}, Exit{"", SIGTERM, -SIGTERM});
    Emulator game({.arguments = {"--score", "2,1,3"}});
    game.send("51");
    REQUIRE(game.shows("O plays the top left."));
    CHECK(game.modes() == playing);
    game.send(exit.key);
    game.process().signal(exit.signal);
    CHECK(game.process().wait_for_exit() == exit.status);
    CHECK(game.modes() == as_found);
    CHECK(game.screen().starts_with(
        "X 2, O 1, 3 draws. The match is saved.\nTo go on with it: tictactoe --continue\n\n"));
}

TEST_CASE("leaving an untouched game prints nothing") {
    Emulator game;
    REQUIRE(game.shows("X to move"));
    game.send("q");
    CHECK(game.process().wait_for_exit() == 0);
    CHECK(game.screen() == std::string(24, '\n'));
}

TEST_CASE("Ctrl-Z restores the terminal, and fg brings the game back") {
    Emulator terminal(shell);
    terminal.send("tictactoe --moves b2\n");
    for (const char* const move : {"O plays the top middle.", "X plays the top left."}) {
        REQUIRE(terminal.shows("to move"));
        terminal.send("\x1a");
        // The screen may still show an earlier "Stopped", so this waits for new output.
        REQUIRE(terminal.process().expect("Stopped"));
        CHECK(terminal.modes() == as_found);
        terminal.send("fg\n");
        REQUIRE(terminal.shows("[Q Quit]"));
        CHECK(terminal.modes() == playing);
        terminal.send((contains(move, "middle") ? keys::up : keys::left) + keys::enter);
        CHECK(terminal.shows(move));
    }
}

TEST_CASE("Ctrl-Z works even when it immediately follows a key") {
    suspend_just_after_keys(200);
}

TEST_CASE("Ctrl-Z works after each of 2,000 keys", "[.][slow]") {
    suspend_just_after_keys(2000);
}

TEST_CASE("the toss in line mode stays secret through Ctrl-Z") {
    Emulator terminal(shell);
    terminal.send("tictactoe --plain --first toss\n");
    REQUIRE(terminal.shows("X to pick"));
    terminal.send("\x1a");
    REQUIRE(terminal.shows("Stopped"));
    CHECK(terminal.modes().echo);
    terminal.send("fg\n");
    CHECK(terminal.wait_until([&] { return !terminal.modes().echo; }));
}

TEST_CASE("a resize while suspended is noticed") {
    Emulator terminal(shell);
    terminal.send("tictactoe\n");
    REQUIRE(terminal.shows("X to move"));
    terminal.send("\x1a");
    REQUIRE(terminal.shows("Stopped"));
    terminal.resize(20, 8);
    terminal.send("fg\n");
    CHECK(terminal.shows(" 4 │[5]│ 6"));
}

TEST_CASE("a suspended game can be killed") {
    Emulator terminal(shell);
    terminal.send("tictactoe --moves b2\n");
    REQUIRE(terminal.shows("O to move"));
    terminal.send("\x1a");
    REQUIRE(terminal.shows("Stopped"));
    terminal.send("kill %1\n");
    CHECK(terminal.shows("Resume: tictactoe"));
    CHECK(terminal.modes() == as_found);
}

TEST_CASE("the Resume line brings the game back through a shell") {
    const std::string name = GENERATE("Ada", "O'Neil \"$HOME\" `x`", "-a\\\\ !! 日本;*");
    Emulator first(
        {.arguments = {"--x-name=" + name, "--o-name", "Zoë", "--alternate", "--no-save"}});
    first.send("14253");
    REQUIRE(first.shows(" wins"));
    first.send("r51?");
    REQUIRE(first.shows("repaint the screen"));
    first.send("?");
    REQUIRE(first.shows("plays the top left."));
    REQUIRE(first.shows("[Q Quit]"));
    std::string board = first.screen();
    board.erase(board.find("to move"));
    first.send("q");
    REQUIRE(first.process().wait_for_exit() == 0);
    const std::string& out = first.process().out();
    const std::string command = out.substr(out.rfind("Resume: ") + 8);

    Emulator second(shell);
    second.send(command.substr(0, command.find('\r')) + "\n");
    REQUIRE(second.shows("Zoë (O) to move"));
    second.send("hk");
    CHECK(second.shows(board));
}

TEST_CASE("a hang-up ends the program even when SIGHUP is ignored") {
    const int ignored = GENERATE(0, SIGHUP);
    Emulator game({.ignored_signal = ignored});
    REQUIRE(game.shows("X to move"));
    game.process().close_input();
    // A signal that is not ignored ends the program, unless the end of its input comes first.
    const std::optional<int> status = game.process().wait_for_exit();
    CHECK((status == 0 || status == -SIGHUP));
}

TEST_CASE("a wrong command line exits with status 2") {
    const Finished wrong = run({{"--moves", "z9"}});
    CHECK(wrong.status == 2);
    CHECK(wrong.out.empty());
    CHECK_CONTAINS(wrong.err, "z9 is off the board");
}

}  // namespace tictactoe::test
