#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "app/validation.hpp"

// These functions word the errors in a command line, and add "Did you mean...?" where they can.
namespace tictactoe::app {

/// Returns the error for an argument that starts with a dash but is not an option of `command`.
UsageError unknown_option(const CLI::App& app, const CLI::App& command,
                          const std::string& argument);

/// Returns the error for an operand that was given to a command that takes none.
UsageError unknown_word(const CLI::App& app, const std::string& word);

/// Returns the message for an error that CLI11 reported while parsing the options of `command`.
std::string explain(const CLI::ParseError& error, const CLI::App& command,
                    const std::string& last_argument);

}  // namespace tictactoe::app
