#include "tools/duel/referee.hpp"

#include <stdexcept>

#include "ui/messages/phrases.hpp"

namespace tictactoe::duel {

Referee::Referee(const Plan& plan, MoveGate& gate, const os::TimeSource& now)
    : plan_(plan), gate_(gate) {
    for (std::size_t side = 0; side < bots_.size(); ++side)
        if (const auto* const bot = std::get_if<Bot>(&plan.sides.at(side)))
            bots_.at(side).emplace(*bot, now);
}

PlayedGame Referee::play(std::uint64_t index) {
    AnyGame game =
        plan_.openings.empty()
            ? AnyGame(plan_.variant)
            : plan_.openings[static_cast<std::size_t>(index / 2 % plan_.openings.size())];
    const auto side_of = [&](Player player) -> std::size_t {
        return (player == Player::X) == (index % 2 == 0) ? 0 : 1;
    };
    ai::Random random(ai::Random(plan_.seed).next() ^ ai::Random(index).next());
    // Each game gets new engines. Otherwise their cached results would make a game depend on the
    // games that were played before it.
    const std::array engines{ai::make_engine(game.kind()), ai::make_engine(game.kind())};

    PlayedGame played;
    while (!game.over() && !played.winner) {
        const std::size_t side = side_of(game.turn());
        const auto [answer, time] =
            bots_.at(side) ? ask_bot(*bots_.at(side), game)
                           : ask_computer(side, game, *engines.at(side), ai::Random(random.next()));
        played.time.at(side).total += time;
        ++played.time.at(side).moves;
        if (const auto* const fault = std::get_if<BotFault>(&answer)) {
            played.forfeit = messages::sentence(*fault, game);
            if (fault->never_ran()) throw std::runtime_error(played.forfeit);
            played.winner = 1 - side;
        } else {
            game.play(std::get<Square>(answer));
        }
    }
    if (const auto winner = game.winner()) played.winner = side_of(*winner);
    played.moves = game.moves();
    return played;
}

Referee::TimedAnswer Referee::ask_computer(std::size_t side, const AnyGame& game,
                                           ai::Engine& engine, ai::Random random) {
    const Level level = std::get<Computer>(plan_.sides.at(side)).level.value();
    const auto thinking = gate_.enter();
    const auto start = os::Clock::now();
    ai::Budget budget;
    return {engine.choose_move(game, level, random, budget), os::Clock::now() - start};
}

Referee::TimedAnswer Referee::ask_bot(BotProcess& bot, const AnyGame& game) {
    const auto ask = [&]([[maybe_unused]] const auto& thinking) {
        const auto start = os::Clock::now();
        return TimedAnswer{bot.await(game), os::Clock::now() - start};
    };
    TimedAnswer timed = ask(gate_.enter());
    // The other games may have taken the processor from the bot, so it is late only if it is also
    // late while they are paused.
    const auto* const fault = std::get_if<BotFault>(&timed.answer);
    if (fault && fault->kind == BotFault::Kind::Late && plan_.jobs > 1)
        timed = ask(gate_.enter_alone());
    return timed;
}

}  // namespace tictactoe::duel
