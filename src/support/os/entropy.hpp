#pragma once

#include <cstdint>

namespace tictactoe::os {

/// From the operating system, and so fit for a secret.
std::uint64_t random_bits();

}  // namespace tictactoe::os
