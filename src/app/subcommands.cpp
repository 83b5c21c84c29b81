#include "app/subcommands.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <utility>

namespace tictactoe::app {
namespace {

constexpr const char* play_examples = R"(Examples:
  tictactoe                              two people play, at once
  tictactoe --vs auto                    play the computer, at your level
  tictactoe --vs hard --first toss       play it at its best
  tictactoe --game ultimate              nine boards in one
  tictactoe --size 15 --vs 6             five in a row
  tictactoe --x-name Ada --o-name Alan --alternate
  tictactoe --moves "b2 a1"              start after these moves

Arrows and Enter place a mark. R resets, Q quits, and ? lists every key.)";

constexpr const char* learn_examples = R"(Examples:
  tictactoe learn                        from the first lesson not yet passed
  tictactoe learn 4                      from the fourth

The lessons are: 1 win, 2 block, 3 make a fork, 4 stop a fork, 5 the openings.)";

constexpr const char* puzzle_examples = R"(Examples:
  tictactoe puzzle                       today's puzzle, in the vanishing game
  tictactoe puzzle --game ultimate
  tictactoe puzzle --size 15             five in a row

You are X, and can force a win in 2 to 5 moves. Practice follows that puzzle.)";

constexpr const char* host_examples = R"(Examples:
  tictactoe host --name Ada              shows the command to send to a friend
  tictactoe host --size 15 --port 0      five in a row, on a free port
  tictactoe host --listen all            let other machines join, without asking

The host plays X and sets the rules. Traffic is not encrypted, so only this
machine can join unless you choose the network.)";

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
  tictactoe grade 6                      one of the computer's own levels

A bot reads a line and prints a square. The line's third field has the legal
ones: BOARD TURN LEGAL MOVES GAME WIN. The last line printed is unbeatable
(status 0) or beatable (status 1). A slow and random bot that cannot be
covered in 12 times --time is undecided (status 1).)";

constexpr const char* duel_examples = R"(Examples:
  tictactoe duel medium 'bot:python3 bot.py'
  tictactoe duel --size 9 --games 20 --jobs 2 hard medium

WHO is a level from 1 to 10, easy, medium, hard or bot:COMMAND. Colours
alternate. Each game prints its number, first, second or draw, and its moves.)";

/// This is put in front of every value that CLI11 parses. Without it, CLI11 would skip an empty
/// value, and some versions would treat `[[aabb]]` or `{}` as their own syntax.
constexpr char value_guard = ':';

/// This is the heading of the options that the help leaves out.
constexpr const char* unlisted = "";

/// Adds options to one command, under one heading of its help.
struct Group {
    CLI::App& command;
    const char* heading;

    void add(const char* names, const char* value, const char* help,
             const std::function<void(std::string)>& store) const {
        const auto unguard = [store](const std::string& guarded) {
            assert(guarded.starts_with(value_guard));
            store(guarded.substr(1));
        };
        command.add_option_function<std::string>(names, unguard, help)
            ->type_name(value)
            ->group(heading);
    }

    template <class Text>
    void option(const char* names, const char* value, Text& text, const char* help) const {
        add(names, value, help, [&text](std::string given) { text = std::move(given); });
    }

    void field(const char* names, const char* value, Record& record, Field field,
               const char* help) const {
        add(names, value, help,
            [&record, field](std::string given) { record[field] = std::move(given); });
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

void add_bot_time(const Group& group, RawOptions& raw) {
    group.field("--time", "SECONDS", raw.record, Field::Time,
                "A bot's time for each answer (default 10)");
}

void add_player_options(CLI::App& command, RawOptions& raw) {
    const Group group{command, "Players"};
    group.field("--o,--vs", "WHO", raw.record, Field::O,
                "Who plays O: human, auto, 1 to 10 or bot:COMMAND");
    group.field("--x", "WHO", raw.record, Field::X,
                "Who plays X (easy, medium, hard are 1, 4, 10)");
    group.field("--x-name", "NAME", raw.record, Field::XName, "X's name, up to 20 characters");
    group.field("--o-name", "NAME", raw.record, Field::OName, "O's name");
    group.flag(raw.record, Field::Alternate, "Change the opener after each finished game");
}

void add_size_options(const Group& group, RawOptions& raw) {
    group.field("--game", "GAME", raw.record, Field::Game,
                "classic (default), vanishing or ultimate");
    group.field("--size", "SIZE", raw.record, Field::Size,
                "N or COLSxROWS, each side 3 to 19 (default 3)");
    group.field("--win", "LENGTH", raw.record, Field::Win,
                "Marks in a row to win (default 3, 4 or 5, by size)");
}

void add_start_options(CLI::App& command, RawOptions& raw, const char* continues,
                       const char* who_opens) {
    const Group group{command, "Game"};
    group.flag("--continue", raw.continue_match, continues);
    add_size_options(group, raw);
    group.field("--first", "WHO", raw.record, Field::First, who_opens);
}

/// Adds the options that a `Resume:` command uses to set up a match in progress.
void add_position_options(const Group& group, RawOptions& raw) {
    group.field("--moves", "MOVES", raw.record, Field::Moves,
                "Start after these moves, like \"b2 a1\" or 5,1");
    group.field("--score", "X,O,DRAWS", raw.record, Field::Score,
                "Show this score to begin with, like 2,1,3");
    group.field("--new-first", "WHO", raw.record, Field::NewFirst,
                "Who opens after N (default: as --first)");
}

/// Every command that shows a board takes all of these, so that they can be put in a shell alias.
/// The help lists `--no-bell` only where there is a match to play.
void add_display_options(CLI::App& command, RawOptions& raw, bool plays_match = true) {
    const Group group{command, "Display and input"};
    group.flag("--plain", raw.preferences.plain, "Line mode: type a move, read the board");
    group.flag("--screen-reader", raw.preferences.screen_reader,
               "Line mode, with the board in words");
    group.flag("--ascii", raw.ascii, "Draw with ASCII characters only");
    group.flag("--no-color", raw.no_color, "No colours; NO_COLOR does the same");
    group.flag("--no-mouse", raw.no_mouse, "Leave the mouse to the terminal");
    group.flag(raw.record, Field::Numpad, "Digits follow the keypad: 7 8 9 on top");
    group.flag("--no-save", raw.no_save,
               plays_match ? "Do not save the match" : "Do not save your progress");
    Group{command, plays_match ? group.heading : unlisted}.flag(
        "--no-bell", raw.no_bell, "No bell on your turn across two terminals");
}

void add_play_options(CLI::App& command, RawOptions& raw) {
    add_player_options(command, raw);
    add_start_options(command, raw, "Go on with the match that was played last",
                      "Who opens: x (default), o, or toss");
    add_display_options(command, raw);
    const Group group{command, "For scripts, bots and Resume: commands"};
    add_position_options(group, raw);
    group.field("--toss", "X,O", raw.record, Field::Toss, "The rounds of the toss won so far");
    group.option("--seed", "NUMBER", raw.seed, "Make the computer's choices repeatable");
    add_bot_time(group, raw);
}

void add_learn_options(CLI::App& command, RawOptions& raw) {
    Group{command, "Lessons"}.option("--seed", "NUMBER", raw.seed, "Make the positions repeatable");
    add_display_options(command, raw, false);
}

void add_puzzle_options(CLI::App& command, RawOptions& raw) {
    const Group group{command, "Puzzles"};
    group.field("--game", "GAME", raw.record, Field::Game,
                "vanishing (default), ultimate or classic");
    group.field("--size", "SIZE", raw.record, Field::Size,
                "The classic game on this board, like 15");
    group.option("--date", "DATE", raw.date, "Start with that day's puzzle, like 2026-12-25");
    group.option("--seed", "NUMBER", raw.seed, "Start with this puzzle in place of today's");
    add_display_options(command, raw, false);
}

void add_board_options(CLI::App& command, RawOptions& raw) {
    const Group group{command, "Boards"};
    group.option("--file", "PATH", raw.file, "Read the boards from this file");
    group.option("--marks", "X,O,EMPTY", raw.marks, "The boards' own marks, like 1,-1,0");
    group.field("--moves", "MOVES", raw.record, Field::Moves,
                "The position after these moves, like h8i9j10");
    add_size_options(group, raw);
    group.field("--first", "WHO", raw.record, Field::First, "Who opened: x (default) or o");
}

void add_solve_options(CLI::App& command, RawOptions& raw) {
    add_board_options(command, raw);
    const Group group{command, "Search"};
    group.flag("--all", raw.all, "A line for every legal move, best first");
    group.field("--time", "SECONDS", raw.record, Field::Time,
                "Give up on a board after this long (default 60)");
}

void add_name(const Group& group, RawOptions& raw) {
    group.option("--name", "NAME", raw.name, "Your name, up to 20 characters");
}

void add_host_options(CLI::App& command, RawOptions& raw) {
    const Group group{command, "Hosting"};
    add_name(group, raw);
    group.option("--port", "PORT", raw.port, "Listen on this port (default 7373; 0 picks one)");
    group.option("--listen", "ADDRESS", raw.listen,
                 "Listen at this address, or all for the network");
    add_start_options(command, raw, "Go on with your last match against a person",
                      "Who opens: x (default) or o");
    add_display_options(command, raw);
    add_position_options({command, "To host a match in progress"}, raw);
}

void add_join_options(CLI::App& command, RawOptions& raw) {
    add_name({command, "Joining"}, raw);
    add_display_options(command, raw);
}

void add_grade_options(CLI::App& command, RawOptions& raw) {
    add_bot_time({command, "Bot"}, raw);
}

void add_duel_options(CLI::App& command, RawOptions& raw) {
    const Group group{command, "Games"};
    group.option("--games", "COUNT", raw.games, "How many to play (default 100)");
    add_size_options(group, raw);
    group.option("--openings", "PATH", raw.openings,
                 "A list of moves on each line, played with both colours");
    group.option("--jobs", "COUNT", raw.jobs, "How many to play at once (default 1)");
    group.option("--seed", "NUMBER", raw.seed, "Make the computer's choices repeatable");
    add_bot_time(group, raw);
}

constexpr Subcommand play_command{
    "", "Tic-tac-toe for the terminal.", "", play_examples, add_play_options, play_settings};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"learn", "Five short lessons on never losing", "[LESSON]", learn_examples, add_learn_options,
     learn_settings},
    {"puzzle", "Find the forced win, in a new puzzle each day", "", puzzle_examples,
     add_puzzle_options, puzzle_settings},
    {"check", "Say how a board stands", "[BOARD...]", check_examples, add_board_options,
     check_settings},
    {"solve", "Say who wins with best play, and the move", "[BOARD...]", solve_examples,
     add_solve_options, solve_settings},
    {"host", "Wait for a friend on another terminal", "", host_examples, add_host_options,
     host_settings},
    {"join", "Join a friend who is hosting", "ADDRESS CODE", join_examples, add_join_options,
     join_settings},
    {"grade", "Say whether a bot is unbeatable on 3x3", "COMMAND", grade_examples,
     add_grade_options, grade_settings},
    {"duel", "Play many games between two programs", "WHO WHO", duel_examples, add_duel_options,
     duel_settings},
});

std::string usage_line(const Subcommand& subcommand) {
    if (&subcommand == &play_command) return "Usage: tictactoe [OPTIONS] [COMMAND]\n";
    const std::string usage = "Usage: tictactoe " + std::string(subcommand.name) + " [OPTIONS]";
    if (subcommand.operands.empty()) return usage + '\n';
    return usage + ' ' + std::string(subcommand.operands) + '\n';
}

std::string help_row(std::string name, const std::string& description) {
    constexpr std::size_t name_width = 22;
    name.resize(std::max(name.size() + 1, name_width), ' ');
    return "  " + name + description + '\n';
}

std::string option_rows(const CLI::App& command) {
    std::string rows;
    std::string heading;
    for (const CLI::Option* const option : command.get_options()) {
        if (option->get_group() == unlisted) continue;
        if (std::exchange(heading, option->get_group()) != option->get_group())
            rows += '\n' + heading + ":\n";
        std::string name = option->get_name(false, true);
        if (option->get_items_expected_max() > 0) name += ' ' + option->get_type_name();
        rows += help_row(name, option->get_description());
    }
    return rows;
}

void declare(CLI::App& command, const Subcommand& subcommand, RawOptions& raw) {
    command.set_help_flag("-h,--help", "Show this help")->group("Options");
    command.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION, "Show the version")
        ->group("Options");
    subcommand.add_options(command, raw);
}

}  // namespace

void declare_subcommands(CLI::App& app, RawOptions& raw) {
    // This lets a user override the options in a shell alias. The subcommands inherit it.
    app.option_defaults()->take_last();

    declare(app, play_command, raw);
    for (const Subcommand& each : subcommands) declare(*app.add_subcommand(each.name), each, raw);
}

const Subcommand& describe(const CLI::App& command) {
    for (const Subcommand& each : subcommands)
        if (command.get_name() == each.name) return each;
    return play_command;
}

std::string option_with_value(const std::string& name, const std::string& value) {
    return name + '=' + value_guard + value;
}

// CLI11's own help is not used, because each of its versions lays it out differently.
std::string help_for(const CLI::App& command) {
    const Subcommand& subcommand = describe(command);
    std::string help = subcommand.summary + ('\n' + usage_line(subcommand)) + option_rows(command);
    if (&subcommand == &play_command) {
        help += "\nCommands:\n";
        for (const Subcommand& each : subcommands) help += help_row(each.name, each.summary);
    }
    return help + '\n' + subcommand.examples + '\n';
}

}  // namespace tictactoe::app
