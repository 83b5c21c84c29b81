#pragma once

#include <CLI/CLI.hpp>

#include "app/values.hpp"

namespace tictactoe::app {

/// Tells CLI11 of every command and option. Parsing then fills in `typed`.
void declare(CLI::App& app, Typed& typed);

/// " ADDRESS CODE", or empty for a command that takes none. CLI11 is not told of operands, since it
/// would split a board or an address in brackets into a list.
std::string operands_of(const CLI::App& command);

inline bool takes_value(const CLI::Option& option) {
    return option.get_items_expected_max() > 0;
}

}  // namespace tictactoe::app
