#include "ai/engine.hpp"

#include "ai/classic/classic_engine.hpp"
#include "ai/ultimate/ultimate_engine.hpp"
#include "ai/vanishing/vanishing_engine.hpp"

namespace tictactoe::ai {

std::unique_ptr<Engine> make_engine(GameKind kind) {
    constexpr std::array makers{classic::make_classic_engine, vanishing::make_vanishing_engine,
                                ultimate::make_ultimate_engine};
    static_assert(makers.size() == game_kinds.size());
    return makers.at(static_cast<std::size_t>(kind))();
}

}  // namespace tictactoe::ai
