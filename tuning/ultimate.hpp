#pragma once

#include <cstdint>
#include <string>

namespace tictactoe::tuning {

/// Fits Ultimate's evaluation and score curve to self-play games, and returns the text of
/// src/ai/ultimate/weights.hpp.
std::string fit_ultimate(std::uint64_t seed);

}  // namespace tictactoe::tuning
