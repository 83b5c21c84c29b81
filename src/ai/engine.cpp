#include "ai/engine.hpp"

#include "ai/classic/classic_engine.hpp"
#include "ai/ultimate/ultimate_engine.hpp"
#include "ai/vanishing/vanishing_engine.hpp"

namespace tictactoe::ai {

std::unique_ptr<Engine> make_engine(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return vanishing::make_vanishing_engine();
        case GameKind::Ultimate: return ultimate::make_ultimate_engine();
        case GameKind::Classic: break;
    }
    return classic::make_classic_engine();
}

}  // namespace tictactoe::ai
