#include "app/options.hpp"

#include <algorithm>
#include <utility>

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

struct CommandLine {
    CLI::App* command;
    std::vector<std::string> arguments;     ///< CLI11 parses these.
    std::vector<std::string> after_dashes;  ///< These follow `--`, so they are all operands.
};

/// Picks out the subcommand, and handles the three forms that CLI11 would misread: options before
/// the subcommand's name, an empty value written as `--name=`, and operands after `--`.
CommandLine find_subcommand(CLI::App& app, const std::vector<std::string>& arguments) {
    CommandLine line{&app};
    bool seen_operand = false;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--") {
            line.after_dashes.assign(word + 1, arguments.end());
            break;
        }
        const auto named =
            app.get_subcommands([&](const CLI::App* each) { return each->get_name() == *word; });
        const std::string name = word->substr(0, word->find('='));
        const bool is_first_operand = !word->starts_with('-') && !std::exchange(seen_operand, true);
        if (is_first_operand && !named.empty())
            line.command = named.front();
        else if (*word == name + '=' && takes_value(app, name))
            line.arguments.insert(line.arguments.end(), {name, ""});
        else if (takes_value(app, *word) && word + 1 != arguments.end())
            line.arguments.insert(line.arguments.end(), {name, *++word});
        else
            line.arguments.push_back(*word);
    }
    return line;
}

/// Throws for a mistyped long option such as `-hard`, which CLI11 would read as `-h -ard`.
void refuse_words_after_short_help(const CLI::App& app, const CommandLine& line) {
    bool is_value = false;
    for (const std::string& word : line.arguments) {
        if (!is_value && word.starts_with("-h") && word != "-h")
            throw unknown_option(app, *line.command, word);
        is_value = !is_value && takes_value(app, word);
    }
}

/// Returns the operands, which are the words that CLI11 did not recognise. They are not declared as
/// positional options, because CLI11 would split a board or an address in brackets into a list.
std::vector<std::string> operands(const CLI::App& app, const CommandLine& line) {
    std::vector<std::string> words = line.command->remaining();
    for (const std::string& word : words)
        if (word.starts_with('-')) throw unknown_option(app, *line.command, word);
    words.insert(words.end(), line.after_dashes.begin(), line.after_dashes.end());
    if (!words.empty() && describe(*line.command).operands.empty())
        throw unknown_word(app, words.front());
    return words;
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

Settings help_for(const CLI::App& command) {
    // The examples are not CLI11's footer, because newer versions would reflow them.
    return Print{command.help() + describe(command).examples + '\n'};
}

}  // namespace

Parsed<Settings> parse(const std::vector<std::string>& arguments, const std::string& program) {
    RawOptions raw{.program = program};
    // With no arguments there is nothing to parse, and skipping CLI11 makes the game start sooner.
    if (arguments.empty()) return Settings{play_settings(raw)};

    CLI::App app;
    declare_subcommands(app, raw);
    const CommandLine line = find_subcommand(app, arguments);
    CLI::App& command = *line.command;
    try {
        refuse_words_after_short_help(app, line);
        // CLI11 expects the arguments in reverse order.
        command.parse(std::vector<std::string>(line.arguments.rbegin(), line.arguments.rend()));
        raw.operands = operands(app, line);
        return describe(command).validate(raw);
    } catch (const CLI::CallForHelp&) {
        return help_for(command);
    } catch (const CLI::CallForVersion& version) {
        for (const std::string& word : command.remaining())
            if (word.starts_with('-'))
                return problem_for(unknown_option(app, command, word), arguments);
        return Settings{Print{std::string(version.what()) + '\n'}};
    } catch (const CLI::ParseError& error) {
        if (command.count("--help") > 0) return help_for(command);
        return Problem{explain(error, command, line.arguments.back())};
    } catch (const UsageError& error) {
        return problem_for(error, arguments);
    }
}

}  // namespace tictactoe::app
