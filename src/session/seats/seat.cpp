#include "session/seats/seat.hpp"

#include "session/background_search.hpp"
#include "session/seats/bot_process.hpp"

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

std::unique_ptr<Seat> make_seat(const PlayerKind& kind, Player player, ai::Random random,
                                os::TimeSource now) {
    if (const auto* const computer = std::get_if<Computer>(&kind))
        return std::make_unique<ComputerSeat>(computer->level.value(), player, random);
    if (const auto* const bot = std::get_if<Bot>(&kind))
        return std::make_unique<BotSeat>(*bot, player, random, std::move(now));
    return std::make_unique<Seat>();
}

}  // namespace tictactoe
