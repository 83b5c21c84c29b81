#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/boards/reporter.hpp"

namespace tictactoe::boards {

/// Reports on the boards in the arguments or, if there are none, in the file or on standard input.
/// Returns false if any board was invalid.
bool judge_input(Reporter reporter, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file);

}  // namespace tictactoe::boards
