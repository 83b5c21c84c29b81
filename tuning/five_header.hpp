#pragma once

#include <cstdint>
#include <string>

#include "ai/classic/pattern.hpp"

namespace tictactoe::tuning::five {

/// Returns the text of a header that defines these weights, laid out as clang-format would do it.
std::string header_for(const ai::classic::Weights& weights, std::uint64_t seed);

}  // namespace tictactoe::tuning::five
