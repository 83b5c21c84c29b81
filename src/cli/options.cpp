#include "cli/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/values.hpp"
#include "strings/utf8.hpp"

namespace tictactoe::cli {
namespace {

constexpr const char* play_examples = R"(Examples:
  tictactoe                              two people play, at once
  tictactoe --vs hard --first toss       play the computer
  tictactoe --size 15 --vs medium        five in a row
  tictactoe --x-name Ada --o-name Alan --alternate
  tictactoe --moves "b2 a1"              start after these moves

Arrows and Enter place a mark. R resets, Q quits, and ? lists every key.)";

constexpr const char* host_examples = R"(Examples:
  tictactoe host --name Ada              shows the command to send to a friend
  tictactoe host --size 15 --port 0      five in a row, on a free port
  tictactoe host --listen 127.0.0.1      this machine only, or through ssh -L

The host plays X and sets the rules. Traffic is not encrypted.)";

constexpr const char* join_examples = R"(Examples:
  tictactoe join 192.0.2.5:7373 k7mq-3xwp
  tictactoe join --name Alan '[2001:db8::5]' K7MQ3XWP

The guest plays O. The same command takes the seat back after a break.)";

constexpr const char* check_examples = R"(Examples:
  tictactoe check XOX/.O./..X            prints the board, a tab and o-to-move
  tictactoe check --first o --file boards.csv
  tictactoe check -- -X-/-O-/---         a leading dash needs -- before it

Boards come from the arguments, else from --file, else from standard input.
Verdicts: x-wins, o-wins, draw, x-to-move, o-to-move, or invalid with a reason.)";

constexpr const char* solve_examples = R"(Examples:
  tictactoe solve X../.../...            prints the board, draw and b2
  tictactoe solve --all empty            a line for every move, best first
  tictactoe solve --size 7 --win 5 empty

Boards are read as check reads them.
Results: x-wins, o-wins, draw, unknown, or invalid with a reason.)";

/// Puts the operands in the usage line, since CLI11 is not told of them.
class Help : public CLI::Formatter {
public:
    std::string make_usage(const CLI::App* command, std::string name) const override {
        std::string usage = CLI::Formatter::make_usage(command, name);
        if (command->get_allow_extras())
            usage.insert(usage.find_last_not_of('\n') + 1,
                         command->get_name() == "join" ? " ADDRESS CODE" : " [BOARD...]");
        return usage;
    }

    std::string make_group(std::string heading, bool positional,
                           std::vector<const CLI::Option*> options) const override {
        std::string group = CLI::Formatter::make_group(heading, positional, options);
        if (heading != "Options") group.erase(0, 1);  // One blank line between groups is enough.
        return group;
    }
};

/// Adds options to one command, under one heading of its help.
struct Group {
    CLI::App& command;
    const char* heading;

    template <class Text>
    void option(const char* names, const char* value, Text& text, const char* help) const {
        command.add_option(names, text, help)->type_name(value)->group(heading);
    }

    void field(const char* names, const char* value, Record& record, Field field,
               const char* help) const {
        const auto write = [&record, field](const std::string& text) { record[field] = text; };
        command.add_option_function<std::string>(names, write, help)
            ->type_name(value)
            ->group(heading);
    }

    void flag(const char* names, bool& given, const char* help) const {
        command.add_flag(names, given, help)->group(heading);
    }
};

void add_player_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Players"};
    group.field("--x", "WHO", typed.record, Field::X,
                "Who plays X: human (default), easy, medium or hard");
    group.field("--o,--vs", "WHO", typed.record, Field::O, "Who plays O");
    group.option("--seed", "NUMBER", typed.seed, "Make the computer's choices repeatable");
    group.field("--x-name", "NAME", typed.record, Field::XName, "X's name, up to 20 characters");
    group.field("--o-name", "NAME", typed.record, Field::OName, "O's name");
    command
        .add_flag_callback(
            "--alternate", [&] { typed.record[Field::Alternate] = ""; },
            "Change the opener after each finished game")
        ->group(group.heading);
}

void add_size_options(const Group& group, Typed& typed) {
    group.field("--size", "SIZE", typed.record, Field::Size,
                "N or COLSxROWS, each side 3 to 19 (default 3)");
    group.field("--win", "LENGTH", typed.record, Field::Win,
                "Marks in a row to win (default 3, 4 or 5, by size)");
}

void add_start_options(CLI::App& command, Typed& typed, const char* who_opens) {
    const Group group{command, "Game"};
    add_size_options(group, typed);
    group.field("--first", "WHO", typed.record, Field::First, who_opens);
    group.field("--new-first", "WHO", typed.record, Field::NewFirst,
                "Who opens after N (default: as --first)");
    group.field("--moves", "MOVES", typed.record, Field::Moves,
                "Start after these moves, like \"b2 a1\" or 5,1");
    group.field("--score", "X,O,DRAWS", typed.record, Field::Score,
                "Start from this score, like 2,1,3");
}

void add_display_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Display and input"};
    group.flag("--plain", typed.plain, "Line mode: type a move, read the board");
    group.flag("--screen-reader", typed.screen_reader, "Line mode, with the board in words");
    group.flag("--ascii", typed.ascii, "Draw with ASCII characters only");
    group.flag("--no-color", typed.no_color, "No colours; NO_COLOR does the same");
    group.flag("--no-mouse", typed.no_mouse, "Leave the mouse to the terminal");
    group.flag("--no-bell", typed.no_bell, "No bell on your turn across two terminals");
    group.flag("--numpad", typed.numpad, "Digits follow the keypad: 7 8 9 on top");
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help, const char* examples) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.footer(examples);
    command.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version");
    return command;
}

void add_board_options(CLI::App& command, Typed& typed) {
    // A positional option would split a board written in square brackets into a list.
    command.allow_extras();
    const Group group{command, "Boards"};
    group.option("--file", "PATH", typed.file, "Read the boards from this file");
    group.option("--marks", "X,O,EMPTY", typed.marks, "The boards' own marks, like 1,-1,0");
    group.field("--moves", "MOVES", typed.record, Field::Moves,
                "The position after these moves, like h8i9j10");
    add_size_options(group, typed);
    group.field("--first", "WHO", typed.record, Field::First, "Who opened: x (default) or o");
}

void add_two_terminal_commands(CLI::App& app, Typed& typed) {
    const char* const name_help = "Your name, up to 20 characters";
    CLI::App& host =
        add_command(app, "host", "Wait for a friend on another terminal", host_examples);
    const Group hosting{host, "Hosting"};
    hosting.option("--name", "NAME", typed.name, name_help);
    hosting.option("--port", "PORT", typed.port, "Listen on this port (default 7373; 0 picks one)");
    hosting.option("--listen", "ADDRESS", typed.listen,
                   "Listen at this address (default: every interface)");
    add_start_options(host, typed, "Who opens: x (default) or o");
    add_display_options(host, typed);

    CLI::App& join = add_command(app, "join", "Join a friend who is hosting", join_examples);
    join.allow_extras();  // A positional option would take [::1] for a list.
    Group{join, "Joining"}.option("--name", "NAME", typed.name, name_help);
    add_display_options(join, typed);
}

/// Takes what follows "--" out of the arguments, for commands that take operands.
std::vector<std::string> take_literals(std::vector<std::string>& arguments) {
    const auto mark = std::ranges::find(arguments, "--");
    if (mark == arguments.end()) return {};
    std::vector<std::string> literals(mark + 1, arguments.end());
    arguments.erase(mark, arguments.end());
    return literals;
}

std::vector<std::string> operands(const CLI::App& command,
                                  const std::vector<std::string>& literals) {
    if (!command.get_allow_extras() && !literals.empty()) throw CLI::ExtrasError(literals);
    std::vector<std::string> words = command.remaining();
    for (const std::string& word : words)
        if (word.starts_with('-'))
            throw BadValue(
                strings::quote(word),
                command.get_name() == "join"
                    ? "there is no such option. See tictactoe join --help."
                    : "there is no such option. A board that starts with a dash goes after --.");
    words.insert(words.end(), literals.begin(), literals.end());
    return words;
}

/// An option before a command is the command's own, or it would be dropped without a word.
void refuse_foreign_options(const CLI::App& app, const CLI::App& command) {
    for (const CLI::Option* const option : app.parse_order())
        if (command.get_option_no_throw(option->get_name()) == nullptr)
            throw BadValue(option->get_name(), "this is no option of " + command.get_name() +
                                                   ". See tictactoe " + command.get_name() +
                                                   " --help.");
}

void declare(CLI::App& app, Typed& typed) {
    app.formatter(std::make_shared<Help>());
    app.get_formatter()->column_width(24);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands");
    app.require_subcommand(0, 1);
    app.option_defaults()->take_last();  // So that an alias's options can be overridden.
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version");
    app.footer(play_examples);
    add_player_options(app, typed);
    add_start_options(app, typed, "Who opens: x (default), o, or toss");
    add_display_options(app, typed);

    add_board_options(add_command(app, "check", "Say how a board stands", check_examples), typed);

    CLI::App& solve =
        add_command(app, "solve", "Say who wins with best play, and the move", solve_examples);
    add_board_options(solve, typed);
    const Group search{solve, "Search"};
    search.flag("--all", typed.all, "A line for every legal move, best first");
    search.option("--time", "SECONDS", typed.time,
                  "Give up on a board after this long (default 60)");
    add_two_terminal_commands(app, typed);
}

}  // namespace

Parsed<Settings> parse(std::vector<std::string> arguments) {
    Typed typed;
    if (arguments.empty()) return Settings{play_settings(typed)};  // The first frame is waiting.

    CLI::App app("Tic-tac-toe for the terminal.", "tictactoe");
    declare(app, typed);
    try {
        const std::vector<std::string> literals = take_literals(arguments);
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
        const CLI::App& command =
            app.get_subcommands().empty() ? app : *app.get_subcommands().front();
        refuse_foreign_options(app, command);
        typed.operands = operands(command, literals);
        if (command.get_name() == "host") return Settings{host_settings(typed)};
        if (command.get_name() == "join") return Settings{join_settings(typed)};
        if (command.get_name() == "check") return Settings{check_settings(typed)};
        if (command.get_name() == "solve") return Settings{solve_settings(typed)};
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
