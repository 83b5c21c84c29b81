#include "session/seats/seat.hpp"

namespace tictactoe {

std::unique_ptr<Seat> make_seat(const PlayerKind& kind, Player player, ai::Random random) {
    if (const auto* const computer = std::get_if<Computer>(&kind))
        return computer_seat(*computer, player, random);
    if (const auto* const bot = std::get_if<Bot>(&kind)) return bot_seat(*bot, player, random);
    return std::make_unique<Seat>();
}

}  // namespace tictactoe
