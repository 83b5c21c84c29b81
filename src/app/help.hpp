#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace tictactoe::app {

/// Laid out here, because each version of CLI11 lays it out in another way.
std::string help_for(const CLI::App& command);

}  // namespace tictactoe::app
