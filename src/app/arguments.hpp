#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace tictactoe::app {

/// The arguments, sorted so that a command's options may stand before its name or after it.
struct Sorted {
    struct Option {
        std::string name;
        std::optional<std::string> value;
    };

    const CLI::App* command;
    std::vector<Option> options;
    std::vector<std::string> operands;

    bool has(std::string_view name) const {
        return std::ranges::count(options, name, &Option::name) > 0;
    }
};

Sorted sort_arguments(const CLI::App& app, const std::vector<std::string>& arguments);

// These two throw BadValue, with a guess at what was meant.

/// The arguments for CLI11, once each option is known to be the command's and to have its value.
std::vector<std::string> checked_options(const CLI::App& app, const Sorted& sorted);
void refuse_stray_words(const CLI::App& app, const Sorted& sorted);

}  // namespace tictactoe::app
