#include "app/commands.hpp"

namespace tictactoe::app {
namespace {

constexpr const char* play_examples = R"(Examples:
  tictactoe                              two people play, at once
  tictactoe --vs hard --first toss       play the computer
  tictactoe --game ultimate              nine boards in one
  tictactoe --size 15 --vs medium        five in a row
  tictactoe --x-name Ada --o-name Alan --alternate
  tictactoe --moves "b2 a1"              start after these moves

Arrows and Enter place a mark. R resets, Q quits, and ? lists every key.)";

constexpr const char* learn_examples = R"(Examples:
  tictactoe learn                        from the first lesson
  tictactoe learn 4                      from the fourth

The lessons are: 1 win, 2 block, 3 make a fork, 4 stop a fork, 5 the openings.)";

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

constexpr const char* grade_examples = R"(Examples:
  tictactoe grade 'python3 bot.py'       as X and as O, against every reply

A bot reads a line and prints a square. The line's third field has the legal
ones: BOARD TURN LEGAL MOVES GAME WIN. The last line printed is unbeatable
(status 0) or beatable (status 1).)";

constexpr const char* duel_examples = R"(Examples:
  tictactoe duel medium 'bot:python3 bot.py'
  tictactoe duel --size 9 --games 20 --jobs 2 hard medium

WHO is easy, medium, hard or bot:COMMAND. Colours alternate. Each game prints
its number, first, second or draw, and its moves.)";

/// Adds options to one command, under one heading of its help.
struct Group {
    CLI::App& command;
    const char* heading;

    // Through a function, because CLI11 2.7 leaves an optional unset for an empty value.
    template <class Text>
    void option(const char* names, const char* value, Text& text, const char* help) const {
        const auto write = [&text](const std::string& given) { text = given; };
        command.add_option_function<std::string>(names, write, help)
            ->type_name(value)
            ->group(heading);
    }

    void field(const char* names, const char* value, Record& record, Field field,
               const char* help) const {
        const auto write = [&record, field](const std::string& text) { record[field] = text; };
        command.add_option_function<std::string>(names, write, help)
            ->type_name(value)
            ->group(heading);
    }

    void flag(Record& record, Field field, const char* help) const {
        command
            .add_flag_callback(
                "--" + to_string(field), [&record, field] { record[field] = ""; }, help)
            ->group(heading);
    }

    void flag(const char* names, bool& given, const char* help) const {
        command.add_flag(names, given, help)->group(heading);
    }
};

void add_bot_time(const Group& group, Typed& typed) {
    group.field("--time", "SECONDS", typed.record, Field::Time,
                "A bot's time for each answer (default 10)");
}

void add_player_options(CLI::App& command, Typed& typed) {
    const Group group{command, "Players"};
    group.field("--x", "WHO", typed.record, Field::X,
                "Who plays X: human, easy, medium, hard or bot:COMMAND");
    group.field("--o,--vs", "WHO", typed.record, Field::O, "Who plays O");
    add_bot_time(group, typed);
    group.option("--seed", "NUMBER", typed.seed, "Make the computer's choices repeatable");
    group.field("--x-name", "NAME", typed.record, Field::XName, "X's name, up to 20 characters");
    group.field("--o-name", "NAME", typed.record, Field::OName, "O's name");
    group.flag(typed.record, Field::Alternate, "Change the opener after each finished game");
}

void add_size_options(const Group& group, Typed& typed) {
    group.field("--game", "GAME", typed.record, Field::Game,
                "classic (default), vanishing or ultimate");
    group.field("--size", "SIZE", typed.record, Field::Size,
                "N or COLSxROWS, each side 3 to 19 (default 3)");
    group.field("--win", "LENGTH", typed.record, Field::Win,
                "Marks in a row to win (default 3, 4 or 5, by size)");
}

void add_start_options(CLI::App& command, Typed& typed, const char* who_opens) {
    const Group group{command, "Game"};
    group.flag("--continue", typed.continues, "Go on with the match that was played last");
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
    group.flag("--no-save", typed.no_save, "Do not save the match");
    group.flag(typed.record, Field::Numpad, "Digits follow the keypad: 7 8 9 on top");
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help, const char* examples) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.footer(examples);
    command.get_help_ptr()->group("Options");
    command.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version")
        ->group("Options");
    return command;
}

void add_board_options(CLI::App& command, Typed& typed) {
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
    Group{join, "Joining"}.option("--name", "NAME", typed.name, name_help);
    add_display_options(join, typed);
}

void add_bot_commands(CLI::App& app, Typed& typed) {
    add_bot_time(
        {add_command(app, "grade", "Say whether a bot is unbeatable on 3x3", grade_examples),
         "Bot"},
        typed);

    const Group duel{
        add_command(app, "duel", "Play many games between two programs", duel_examples), "Games"};
    duel.option("--games", "COUNT", typed.games, "How many to play (default 100)");
    add_size_options(duel, typed);
    duel.option("--openings", "PATH", typed.openings,
                "A list of moves on each line, played with both colours");
    duel.option("--jobs", "COUNT", typed.jobs, "How many to play at once (default 1)");
    duel.option("--seed", "NUMBER", typed.seed, "Make the computer's choices repeatable");
    add_bot_time(duel, typed);
}

}  // namespace

void declare(CLI::App& app, Typed& typed) {
    app.require_subcommand(0, 1);
    app.option_defaults()->take_last();  // So that an alias's options can be overridden.
    app.set_help_flag("-h,--help", "Show this help")->group("Options");
    app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version")
        ->group("Options");
    app.footer(play_examples);
    add_player_options(app, typed);
    add_start_options(app, typed, "Who opens: x (default), o, or toss");
    Group{app, "Game"}.field("--toss", "X,O", typed.record, Field::Toss,
                             "The rounds of the toss won so far");
    add_display_options(app, typed);

    CLI::App& learn =
        add_command(app, "learn", "Five short lessons on never losing", learn_examples);
    Group{learn, "Lessons"}.option("--seed", "NUMBER", typed.seed, "Make the positions repeatable");
    add_display_options(learn, typed);

    add_board_options(add_command(app, "check", "Say how a board stands", check_examples), typed);

    CLI::App& solve =
        add_command(app, "solve", "Say who wins with best play, and the move", solve_examples);
    add_board_options(solve, typed);
    const Group search{solve, "Search"};
    search.flag("--all", typed.all, "A line for every legal move, best first");
    search.field("--time", "SECONDS", typed.record, Field::Time,
                 "Give up on a board after this long (default 60)");
    add_two_terminal_commands(app, typed);
    add_bot_commands(app, typed);
}

std::string operands_of(const CLI::App& command) {
    if (!command.get_parent()) return " [COMMAND]";
    if (command.get_name() == "learn") return " [LESSON]";
    if (command.get_name() == "grade") return " COMMAND";
    if (command.get_name() == "duel") return " WHO WHO";
    if (command.get_name() == "join") return " ADDRESS CODE";
    return command.get_name() == "host" ? "" : " [BOARD...]";
}

}  // namespace tictactoe::app
