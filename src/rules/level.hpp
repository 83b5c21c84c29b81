#pragma once

#include <cstdint>

namespace tictactoe {

/// A Level says how well the computer plays.
enum class Level : std::uint8_t { Easy, Medium, Hard };

}  // namespace tictactoe
