#include "app/options.hpp"

#include "app/arguments.hpp"
#include "app/commands.hpp"
#include "app/help.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::app {

Parsed<Settings> parse(const std::vector<std::string>& arguments, const std::string& program) {
    Typed typed{.program = program};
    if (arguments.empty()) return Settings{play_settings(typed)};  // The first frame is waiting.

    CLI::App app("Tic-tac-toe for the terminal.", "tictactoe");
    declare(app, typed);
    const Sorted sorted = sort_arguments(app, arguments);
    const CLI::App& command = *sorted.command;
    try {
        if (sorted.has("--help") || sorted.has("-h")) return Settings{Print{help_for(command)}};
        app.parse(checked_options(app, sorted));
        refuse_stray_words(app, sorted);
        typed.operands = sorted.operands;
        if (command.get_name() == "learn") return Settings{learn_settings(typed)};
        if (command.get_name() == "host") return Settings{host_settings(typed)};
        if (command.get_name() == "join") return Settings{join_settings(typed)};
        if (command.get_name() == "check") return Settings{check_settings(typed)};
        if (command.get_name() == "solve") return Settings{solve_settings(typed)};
        if (command.get_name() == "grade") return Settings{grade_settings(typed)};
        if (command.get_name() == "duel") return Settings{duel_settings(typed)};
        return Settings{play_settings(typed)};
    } catch (const CLI::CallForVersion& version) {
        return Settings{Print{std::string(version.what()) + "\n"}};
    } catch (const CLI::ParseError& error) {
        return Problem{strings::printable(error.what()) + ". See tictactoe --help."};
    } catch (const BadValue& error) {
        const bool typed_as_vs = error.option() == "--o" && sorted.has("--vs");
        return Problem{(typed_as_vs ? "--vs" : error.option()) + ": " + error.what()};
    }
}

}  // namespace tictactoe::app
