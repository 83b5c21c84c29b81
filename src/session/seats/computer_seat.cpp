#include "session/background_search.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe {
namespace {

class ComputerSeat final : public Seat {
public:
    ComputerSeat(Level level, Player player, engine::Random random)
        : level_(level), player_(player), random_(random) {}

    bool at_keyboard() const override { return false; }
    Activity activity() const override {
        return thinker_.busy() ? Activity::Thinking : Activity::Idle;
    }
    void observe(const Change& /*change*/) override { thinker_.cancel(); }
    void watch(os::Poll& poll) const override { thinker_.watch(poll); }

    std::optional<Step> next(const Match& match) override {
        const MatchState& state = match.state();
        if (state.over() || state.actor() != player_) return std::nullopt;
        // The pick is random, so it cannot depend on the other player's.
        if (state.toss) return Order{player_, random_.pick(hands)};

        // One seed for each search, however often the loop wakes, so that a seed repeats a game.
        if (!thinker_.busy()) seed_ = random_.next();
        const auto search = [game = state.game, level = level_, seed = seed_](
                                engine::Engine& engine, engine::Budget& budget) {
            return engine.choose_move(game, level, engine::Random(seed), budget);
        };
        const auto move =
            thinker_.run(state.game, level_ == Level::Hard ? engine::Budget::second : 0, search);
        if (!move) return std::nullopt;
        return Order{player_, *move};
    }

private:
    Level level_;
    Player player_;
    engine::Random random_;
    std::uint64_t seed_ = 0;
    Thinker<Square> thinker_;
};

}  // namespace

std::unique_ptr<Seat> computer_seat(Computer computer, Player player, engine::Random random) {
    return std::make_unique<ComputerSeat>(computer.level, player, random);
}

}  // namespace tictactoe
