#include <set>

#include "helpers/catch.hpp"
#include "helpers/contrast.hpp"
#include "helpers/emulator.hpp"

namespace tictactoe::test {
namespace {

/// Checks the game and the menu as they reach a terminal of this kind, when the program is started
/// by the given shell words.
void check_everything_shows(const std::string& term, const std::string& wrapper) {
    CAPTURE(term, wrapper);
    const TempFolder folder;
    // These settings end the server with its terminal, even if the test fails.
    folder.write("tmux.conf",
                 "set -g default-terminal screen-256color\nset -g status off\n"
                 "set -g destroy-unattached on\n");
    folder.write("screenrc", "term screen-256color\nautodetach off\nstartup_message off\n");
    Emulator game({.arguments = {"-c", "exec " + wrapper + " tictactoe --no-save --moves 5,1"},
                   .environment = {{"TERM", term}, {"SCREENDIR", folder.path()}},
                   .program = "/bin/sh",
                   .folder = folder.path()});
    const auto check_screen = [&] {
        for (const Emulator::Cell& cell : game.colored_cells()) {
            CAPTURE(cell.glyph, cell.color, cell.bold);
            CHECK(is_readable_on_black_and_white(cell.color, cell.bold));
        }
    };
    REQUIRE(game.shows("[Q Quit]"));
    check_screen();
    std::set<int> mark_colors;
    for (const Emulator::Cell& cell : game.colored_cells()) {
        CHECK(cell.glyph != "┼");
        if (cell.glyph == "█") mark_colors.insert(cell.color);
    }
    // Only one of the two marks may have the terminal's own colour.
    CHECK(mark_colors.size() == (term == "xterm-256color" || !wrapper.empty() ? 2 : 1));

    game.send("m");
    REQUIRE(game.shows("Ultimate"));
    check_screen();
    game.send("\x03");
    CHECK(game.process().wait_for_exit());
}

}  // namespace

TEST_CASE("everything shows on black and on white, in 8 colours and in 256") {
    check_everything_shows(GENERATE("xterm", "xterm-256color"), "");
}

TEST_CASE("everything shows after tmux has reduced the colours") {
    SKIP_UNLESS(run_shell("command -v tmux").status == 0, "tmux is not installed");
    check_everything_shows(GENERATE("xterm", "xterm-256color"), "tmux -S socket -f tmux.conf new");
}

TEST_CASE("everything shows after screen has reduced the colours") {
    SKIP_UNLESS(run_shell("command -v screen").status == 0, "screen is not installed");
    check_everything_shows(GENERATE("xterm", "xterm-256color"), "screen -c screenrc");
}

TEST_CASE("NO_COLOR and --no-color turn colour off") {
    Emulator game(GENERATE(Launch{.environment = {{"NO_COLOR", "1"}}}, Launch{{"--no-color"}}));
    REQUIRE(game.shows("[Q Quit]"));
    CHECK(game.colored_cells().empty());
}

TEST_CASE("colours are bold only where that does not make them pale") {
    const std::string term = GENERATE("xterm", "screen", "xterm-256color");
    Emulator game({{"--moves", "1 4 2 5 3"}, {{"TERM", term}}});
    REQUIRE(game.shows("[Q Quit]"));
    REQUIRE_FALSE(game.colored_cells().empty());
    for (const Emulator::Cell& cell : game.colored_cells())
        CHECK(cell.bold == (term == "xterm-256color"));
}

}  // namespace tictactoe::test
