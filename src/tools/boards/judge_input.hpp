#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/boards/reporter.hpp"

namespace tictactoe::boards {

/// Judges the arguments, else the file, else standard input. False if any board was invalid.
bool judge_input(Reporter reporter, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file);

}  // namespace tictactoe::boards
