#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/verdicts.hpp"

namespace tictactoe::text {

/// Judges the arguments, else the file, else standard input. False if any board was invalid.
bool judge_input(Verdicts verdicts, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file);

}  // namespace tictactoe::text
