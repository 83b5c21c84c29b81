#include <cassert>

#include "session/background_search.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe {
namespace {

class ComputerSeat final : public Seat {
public:
    ComputerSeat(Level level, Player player, ai::Random random)
        : level_(level), player_(player), random_(random) {}

    bool at_keyboard() const override { return false; }
    Activity activity() const override {
        return search_.busy() ? Activity::Thinking : Activity::Idle;
    }
    void observe(const Change& /*change*/) override { search_.cancel(); }
    void watch(os::Poll& poll) const override { search_.watch(poll); }

    std::optional<SeatOutput> next(const Match& match) override {
        const MatchState& state = match.state();
        if (state.over() || state.actor() != player_) return std::nullopt;
        // The pick is random, so it cannot depend on the other player's.
        if (state.toss) return PlayerCommand{player_, random_.pick(hands)};

        // Exactly one seed is drawn per search, however often next() is called, so that --seed
        // always reproduces the same game.
        if (!search_.busy()) seed_ = random_.next();
        const auto search = [game = state.game, level = level_, seed = seed_](ai::Engine& engine,
                                                                              ai::Budget& budget) {
            return engine.choose_move(game, level, ai::Random(seed), budget);
        };
        const std::int64_t work =
            search_.engine_for(state.game).skill(state.setup.variant, level_).work;
        const auto move = search_.run(state.game, work, search);
        if (!move) return std::nullopt;
        return PlayerCommand{player_, *move};
    }

private:
    Level level_;
    Player player_;
    ai::Random random_;
    std::uint64_t seed_ = 0;
    BackgroundSearch<Square> search_;
};

}  // namespace

std::unique_ptr<Seat> computer_seat(Computer computer, Player player, ai::Random random) {
    assert(computer.level);
    return std::make_unique<ComputerSeat>(*computer.level, player, random);
}

}  // namespace tictactoe
