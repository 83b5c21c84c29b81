#include "tools/duel/referee.hpp"

#include "ai/engine.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::duel {

Referee::Referee(const Plan& plan) : plan_(plan) {
    for (std::size_t side = 0; side < bots_.size(); ++side)
        if (const auto* const bot = std::get_if<Bot>(&plan.sides.at(side)))
            bots_.at(side).emplace(*bot);
}

PlayedGame Referee::play(std::uint64_t index) {
    AnyGame game = plan_.openings.empty() ? AnyGame(plan_.variant)
                                          : plan_.openings[index / 2 % plan_.openings.size()];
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
        const auto start = os::Clock::now();
        ai::Budget budget;
        const BotAnswer answer = bots_.at(side)
                                     ? bots_.at(side)->await(game)
                                     : engines.at(side)->choose_move(
                                           game, std::get<Computer>(plan_.sides.at(side)).level,
                                           ai::Random(random.next()), budget);
        played.time.at(side).total += os::Clock::now() - start;
        ++played.time.at(side).moves;
        if (const auto* const move = std::get_if<Square>(&answer)) {
            game.play(*move);
        } else {
            played.winner = 1 - side;
            played.forfeit = messages::sentence(std::get<BotFault>(answer), game);
        }
    }
    if (const auto winner = game.winner()) played.winner = side_of(*winner);
    played.moves = game.moves();
    return played;
}

}  // namespace tictactoe::duel
