#pragma once

#include "ai/engine.hpp"

namespace tictactoe::engine::vanishing {

std::unique_ptr<Engine> make_vanishing_engine();

}  // namespace tictactoe::engine::vanishing
