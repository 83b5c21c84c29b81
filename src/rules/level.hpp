#pragma once

#include <cstdint>

namespace tictactoe {

/// How well the computer plays.
enum class Level : std::uint8_t { Easy, Medium, Hard };

}  // namespace tictactoe
