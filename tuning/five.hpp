#pragma once

#include <cstdint>
#include <string>

namespace tictactoe::tuning::five {

/// Fits the classic engine's weights to games of five in a row on 15x15, and returns the text of
/// src/ai/classic/weights.hpp.
std::string fit(std::uint64_t seed);

}  // namespace tictactoe::tuning::five
