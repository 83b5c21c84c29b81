#pragma once

#include "ai/engine.hpp"

namespace tictactoe::ai::ultimate {

std::unique_ptr<Engine> make_ultimate_engine();

}  // namespace tictactoe::ai::ultimate
