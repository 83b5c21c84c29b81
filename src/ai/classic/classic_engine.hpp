#pragma once

#include "ai/engine.hpp"

namespace tictactoe::ai::classic {

std::unique_ptr<Engine> make_classic_engine();

}  // namespace tictactoe::ai::classic
