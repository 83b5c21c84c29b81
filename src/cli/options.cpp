#include "cli/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/values.hpp"
#include "strings/utf8.hpp"

namespace tictactoe::cli {
namespace {

constexpr const char* play_examples = R"(Examples:
  tictactoe                              two people play, at once
  tictactoe --x-name Ada --o-name Alan --alternate
  tictactoe --moves "b2 a1"              start after these moves

Arrows and Enter place a mark. R resets, Q quits, and ? lists every key.)";

/// Adds options to one command, under one heading of its help.
struct Group {
    CLI::App& command;
    const char* heading;

    template <class Text>
    void option(const char* names, const char* value, Text& text, const char* help) const {
        command.add_option(names, text, help)->type_name(value)->group(heading);
    }

    void flag(const char* names, bool& given, const char* help) const {
        command.add_flag(names, given, help)->group(heading);
    }
};

void add_player_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Players"};
    group.option("--x-name", "NAME", typed.names.x, "X's name, up to 20 characters");
    group.option("--o-name", "NAME", typed.names.o, "O's name");
    group.flag("--alternate", typed.alternate, "Change the opener after each finished game");
}

void add_start_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Game"};
    group.option("--first", "WHO", typed.first, "Who opens: x (default) or o");
    group.option("--moves", "MOVES", typed.moves, "Start after these moves, like \"b2 a1\" or 5,1");
    group.option("--score", "X,O,DRAWS", typed.score, "Start from this score, like 2,1,3");
}

void add_display_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Display and input"};
    group.flag("--ascii", typed.ascii, "Draw with ASCII characters only");
    group.flag("--no-color", typed.no_color, "No colours; NO_COLOR does the same");
    group.flag("--no-mouse", typed.no_mouse, "Leave the mouse to the terminal");
    group.flag("--numpad", typed.numpad, "Digits follow the keypad: 7 8 9 on top");
}

}  // namespace

Parsed<Settings> parse(std::vector<std::string> arguments) {
    Typed typed;
    if (arguments.empty()) return Settings{play_settings(typed)};  // The first frame is waiting.

    CLI::App app("Tic-tac-toe for the terminal.", "tictactoe");
    app.get_formatter()->column_width(24);
    app.option_defaults()->take_last();  // So that an alias's options can be overridden.
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version");
    app.footer(play_examples);
    add_player_options(app, typed);
    add_start_options(app, typed);
    add_display_options(app, typed);

    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
        return Settings{play_settings(typed)};
    } catch (const CLI::CallForHelp&) {
        return Settings{Print{app.help()}};
    } catch (const CLI::CallForVersion& version) {
        return Settings{Print{std::string(version.what()) + "\n"}};
    } catch (const CLI::ParseError& error) {
        return Problem{strings::printable(error.what()) + ". See tictactoe --help."};
    } catch (const BadValue& error) {
        return Problem{error.what()};
    }
}

}  // namespace tictactoe::cli
