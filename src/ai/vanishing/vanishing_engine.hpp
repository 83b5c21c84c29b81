#pragma once

#include "ai/engine.hpp"

namespace tictactoe::ai::vanishing {

std::unique_ptr<Engine> make_vanishing_engine();

}  // namespace tictactoe::ai::vanishing
