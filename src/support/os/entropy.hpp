#pragma once

#include <cstdint>

namespace tictactoe::os {

/// Returns random bits from the operating system, which are safe to use for a secret.
std::uint64_t random_bits();

}  // namespace tictactoe::os
