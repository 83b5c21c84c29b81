#include "session/seats/bot_process.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe {
namespace {

class BotSeat final : public Seat {
public:
    BotSeat(Bot bot, Player player, ai::Random random, os::TimeSource now)
        : process_(std::move(bot), std::move(now)), player_(player), random_(random) {}

    bool at_keyboard() const override { return false; }
    Activity activity() const override {
        return process_.asking() ? Activity::Thinking : Activity::Idle;
    }
    void watch(os::Poll& poll) const override { process_.watch(poll); }

    void observe(const Change& change) override {
        process_.cancel();
        // A new match restarts the bot, because its author may have changed its code.
        if (change.kind == Change::Kind::MatchBegun) process_.stop();
        failed_ = false;
    }

    std::optional<SeatOutput> next(const Match& match) override {
        const MatchState& state = match.state();
        if (failed_ || state.over() || state.actor() != player_) return std::nullopt;
        if (state.toss) return PlayerCommand{player_, random_.pick(hands)};
        if (!process_.asking()) process_.ask(state.game);
        const std::optional<BotAnswer> answer = process_.answer();
        if (!answer) return std::nullopt;
        if (const auto* const move = std::get_if<Square>(&*answer))
            return PlayerCommand{player_, *move};
        failed_ = true;
        return std::get<BotFault>(*answer);
    }

private:
    BotProcess process_;
    Player player_;
    ai::Random random_;
    /// After a failure, the bot is not asked again until the match changes.
    bool failed_ = false;
};

}  // namespace

std::unique_ptr<Seat> bot_seat(const Bot& bot, Player player, ai::Random random,
                               os::TimeSource now) {
    return std::make_unique<BotSeat>(bot, player, random, std::move(now));
}

}  // namespace tictactoe
