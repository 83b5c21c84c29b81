#include "app/help.hpp"

#include <utility>

#include "app/commands.hpp"

namespace tictactoe::app {

std::string help_for(const CLI::App& command) {
    const auto entry = [](std::string names, const std::string& help) {
        constexpr std::size_t column = 24;
        names.resize(std::max(names.size() + 1, column - 2), ' ');
        return "  " + names + help + '\n';
    };
    const std::string name = command.get_parent() ? " " + command.get_name() : "";
    std::string text = command.get_description() + "\nUsage: tictactoe" + name + " [OPTIONS]" +
                       operands_of(command) + '\n';
    std::string heading;
    for (const CLI::Option* const option : command.get_options()) {
        if (std::exchange(heading, option->get_group()) != option->get_group())
            text += '\n' + heading + ":\n";
        std::string names =
            option->get_snames().empty() ? "" : "-" + option->get_snames().front() + ",";
        names += "--" + strings::join(option->get_lnames(), ",--");
        text += entry(takes_value(*option) ? names + ' ' + option->get_type_name() : names,
                      option->get_description());
    }
    if (name.empty()) text += "\nCommands:\n";
    for (const CLI::App* const each : command.get_subcommands({}))
        text += entry(each->get_name(), each->get_description());
    return text + '\n' + command.get_footer() + '\n';
}

}  // namespace tictactoe::app
