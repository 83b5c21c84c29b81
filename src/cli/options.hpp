#pragma once

#include <string>
#include <vector>

#include "cli/settings.hpp"
#include "strings/parsed.hpp"

namespace tictactoe::cli {

/// `arguments` leaves out the program's name.
Parsed<Settings> parse(const std::vector<std::string>& arguments,
                       const std::string& program = "tictactoe");

}  // namespace tictactoe::cli
