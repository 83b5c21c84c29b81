#include "ai/engine.hpp"

#include "ai/classic/classic_engine.hpp"
#include "ai/ultimate/ultimate_engine.hpp"
#include "ai/vanishing/vanishing_engine.hpp"

namespace tictactoe::ai {

Estimate Engine::estimate(const AnyGame& game, Budget& budget) {
    return Engine::estimate_moves(game, budget).front();
}

std::vector<Estimate> Engine::estimate_moves(const AnyGame& game, Budget& budget) {
    std::vector<Estimate> estimates;
    for (const Rating& rating : rate_moves(game, budget))
        estimates.push_back({rating.move, expected_score_of(rating.value.value_or(Value::Draw))});
    return estimates;
}

std::unique_ptr<Engine> make_engine(GameKind kind) {
    constexpr std::array makers{classic::make_classic_engine, vanishing::make_vanishing_engine,
                                ultimate::make_ultimate_engine};
    static_assert(makers.size() == game_kinds.size());
    return makers.at(static_cast<std::size_t>(kind))();
}

}  // namespace tictactoe::ai
