#include "app/options.hpp"

#include <algorithm>

#include "app/subcommands.hpp"
#include "app/suggestions.hpp"

namespace tictactoe::app {
namespace {

/// Returns whether the program or any of its subcommands has this option, and it takes a value.
bool takes_value(const CLI::App& app, const std::string& name) {
    if (const CLI::Option* const option = app.get_option_no_throw(name))
        return option->get_items_expected_max() > 0;
    return std::ranges::any_of(app.get_subcommands({}),
                               [&](const CLI::App* each) { return takes_value(*each, name); });
}

/// A command line, split into its subcommand, options and operands. CLI11 gets only the options,
/// because its versions disagree about other words, such as `++`, `--check.first` or `[a,b]`.
struct CommandLine {
    CLI::App* command;
    /// An option and its value are one word. Only the last option can be missing its value.
    std::vector<std::string> options;
    std::vector<std::string> operands;
};

CommandLine classify_words(CLI::App& app, const std::vector<std::string>& arguments) {
    CommandLine line{&app};
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--") {
            line.operands.insert(line.operands.end(), word + 1, arguments.end());
            break;
        }
        const auto named =
            app.get_subcommands([&](const CLI::App* each) { return each->get_name() == *word; });
        const std::string name = word->substr(0, word->find('='));
        if (!named.empty() && line.command == &app && line.operands.empty())
            line.command = named.front();
        else if (!word->starts_with('-'))
            line.operands.push_back(*word);
        else if (takes_value(app, name) && name != *word)
            line.options.push_back(option_with_value(name, word->substr(name.size() + 1)));
        else if (takes_value(app, name) && word + 1 != arguments.end())
            line.options.push_back(option_with_value(name, *++word));
        else
            line.options.push_back(*word);
    }
    return line;
}

bool asks_for_help(const CommandLine& line) {
    return std::ranges::any_of(
        line.options, [](const std::string& word) { return word == "-h" || word == "--help"; });
}

void refuse_unknown_options(const CLI::App& app, const CommandLine& line) {
    for (const std::string& word : line.options)
        if (line.command->get_option_no_throw(word.substr(0, word.find('='))) == nullptr)
            throw unknown_option(app, *line.command, word);
}

/// Returns whether O's player was given as --vs, so that an error can use the same spelling.
bool uses_vs(const std::vector<std::string>& arguments) {
    return std::ranges::any_of(arguments, [](const std::string& word) {
        return word == "--vs" || word.starts_with("--vs=");
    });
}

Problem problem_for(const UsageError& error, const std::vector<std::string>& arguments) {
    const bool as_vs = error.option() == "--o" && uses_vs(arguments);
    return Problem{(as_vs ? "--vs" : error.option()) + ": " + error.what()};
}

}  // namespace

Parsed<Settings> parse(const std::vector<std::string>& arguments, const std::string& program) {
    RawOptions raw{.preferences = {.started_as = program}};
    // With no arguments there is nothing to parse, and skipping CLI11 makes the game start sooner.
    if (arguments.empty()) return Settings{play_settings(raw)};

    CLI::App app;
    declare_subcommands(app, raw);
    const CommandLine line = classify_words(app, arguments);
    CLI::App& command = *line.command;
    if (asks_for_help(line)) return Settings{Print{help_for(command)}};
    try {
        refuse_unknown_options(app, line);
        // CLI11 expects the arguments in reverse order.
        command.parse(std::vector<std::string>(line.options.rbegin(), line.options.rend()));
        if (!line.operands.empty() && describe(command).operands.empty())
            throw unknown_word(app, line.operands.front());
        raw.operands = line.operands;
        return describe(command).validate(raw);
    } catch (const CLI::CallForVersion& version) {
        return Settings{Print{std::string(version.what()) + '\n'}};
    } catch (const CLI::ParseError& error) {
        return Problem{explain(error, command, line.options.back())};
    } catch (const UsageError& error) {
        return problem_for(error, arguments);
    }
}

}  // namespace tictactoe::app
