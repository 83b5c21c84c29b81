#pragma once

#include <CLI/CLI.hpp>
#include <string_view>

#include "app/validation.hpp"

namespace tictactoe::app {

/// Describes one subcommand. The one with an empty name is `tictactoe` alone, which plays a match.
struct Subcommand {
    const char* name;
    const char* summary;
    std::string_view operands;  ///< The usage line shows these. It is empty if there are none.
    const char* examples;
    void (*add_options)(CLI::App& command, RawOptions& raw);
    Settings (*validate)(const RawOptions& raw);
};

/// Declares every subcommand and option to CLI11, which stores what it parses in `raw`.
void declare_subcommands(CLI::App& app, RawOptions& raw);

/// Returns the description of a subcommand that declare_subcommands() declared, or of `app` itself.
const Subcommand& describe(const CLI::App& command);

/// Joins an option and its value into one word, from which CLI11 reads the value unchanged.
std::string option_with_value(const std::string& name, const std::string& value);

std::string help_for(const CLI::App& command);

}  // namespace tictactoe::app
