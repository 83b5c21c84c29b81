#include "engine/engine.hpp"

#include "engine/classic/classic_engine.hpp"

namespace tictactoe::engine {

std::unique_ptr<Engine> make_engine(GameKind kind) {
    switch (kind) {
        case GameKind::Classic: break;
    }
    return classic::make_classic_engine();
}

}  // namespace tictactoe::engine
