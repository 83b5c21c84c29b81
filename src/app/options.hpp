#pragma once

#include <string>
#include <vector>

#include "app/settings.hpp"
#include "support/strings/parsed.hpp"

namespace tictactoe::app {

/// Parses and validates a command line. `arguments` does not include the program's name.
Parsed<Settings> parse(const std::vector<std::string>& arguments,
                       const std::string& program = "tictactoe");

}  // namespace tictactoe::app
