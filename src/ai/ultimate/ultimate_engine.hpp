#pragma once

#include "ai/engine.hpp"

namespace tictactoe::engine::ultimate {

std::unique_ptr<Engine> make_ultimate_engine();

}  // namespace tictactoe::engine::ultimate
