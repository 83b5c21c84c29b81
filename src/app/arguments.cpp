#include "app/arguments.hpp"

#include "app/commands.hpp"
#include "app/suggestions.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::app {
namespace {

const CLI::App* command_named(const CLI::App& app, const std::string& name) {
    for (const CLI::App* const command : app.get_subcommands({}))
        if (command->get_name() == name) return command;
    return nullptr;
}

/// The option of this name, of whichever command has one.
const CLI::Option* any_option(const CLI::App& app, const std::string& name) {
    const CLI::Option* found = app.get_option_no_throw(name);
    for (const CLI::App* const command : app.get_subcommands({}))
        if (!found) found = command->get_option_no_throw(name);
    return found;
}

[[noreturn]] void refuse_option(const CLI::App& app, const CLI::App& command,
                                const std::string& name) {
    std::vector<std::string> own;
    for (const CLI::Option* const option : command.get_options())
        for (const std::string& each : option->get_lnames()) own.push_back("--" + each);
    const std::string called = &command == &app ? "tictactoe" : "tictactoe " + command.get_name();
    std::string reason =
        "there is no such option" + (&command == &app ? "" : " for " + command.get_name()) + ".";
    std::string hint = meant_option(name, own);
    for (const CLI::App* const other : app.get_subcommands({}))
        if (other->get_option_no_throw(name) != nullptr)
            hint = " Did you mean tictactoe " + other->get_name() + " " + name + "?";
    if (any_option(app, name) && &command != &app)
        reason = "this is no option of " + command.get_name() + ".";
    if (strings::only(strings::lower(name), "xo./-_") && name.size() >= 9)
        hint = " A board that starts with a dash goes after --.";
    throw BadValue(strings::printable(name.substr(0, 40)),
                   reason + hint + " See " + called + " --help.");
}

}  // namespace

Sorted sort_arguments(const CLI::App& app, const std::vector<std::string>& arguments) {
    Sorted sorted{&app};
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--") {
            sorted.operands.insert(sorted.operands.end(), word + 1, arguments.end());
            break;
        }
        if (!word->starts_with('-')) {
            const bool is_first = sorted.command == &app && sorted.operands.empty();
            if (const CLI::App* const command = is_first ? command_named(app, *word) : nullptr)
                sorted.command = command;
            else
                sorted.operands.push_back(*word);
            continue;
        }
        const std::size_t equals = word->find('=');
        auto& [name, value] = sorted.options.emplace_back(Sorted::Option{word->substr(0, equals)});
        const CLI::Option* const option = any_option(app, name);
        if (equals != std::string::npos)
            value = word->substr(equals + 1);
        else if (option != nullptr && takes_value(*option) && word + 1 != arguments.end())
            value = *++word;
    }
    return sorted;
}

std::vector<std::string> checked_options(const CLI::App& app, const Sorted& sorted) {
    std::vector<std::string> words;
    if (sorted.command != &app) words.push_back(sorted.command->get_name());
    for (const auto& [name, value] : sorted.options) {
        const CLI::Option* const option = sorted.command->get_option_no_throw(name);
        if (!option) refuse_option(app, *sorted.command, name);
        if (takes_value(*option) && !value)
            throw BadValue(
                name, "give its " + option->get_type_name() + " after it. See tictactoe --help.");
        words.push_back(value && !value->empty() ? name + '=' + *value : name);
        if (value && value->empty() && takes_value(*option)) words.emplace_back();
    }
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    return words;
}

void refuse_stray_words(const CLI::App& app, const Sorted& sorted) {
    if (sorted.operands.empty() ||
        (sorted.command != &app && !operands_of(*sorted.command).empty()))
        return;
    std::vector<std::string> commands;
    for (const CLI::App* const command : app.get_subcommands({}))
        commands.push_back(command->get_name());
    const std::string& word = sorted.operands.front();
    throw BadValue(
        strings::quote(word),
        "this is no command or option." + meant_by_word(word, commands) + " See tictactoe --help.");
}

}  // namespace tictactoe::app
