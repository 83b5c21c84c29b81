#pragma once

#include "ai/engine.hpp"

namespace tictactoe::engine::classic {

std::unique_ptr<Engine> make_classic_engine();

}  // namespace tictactoe::engine::classic
