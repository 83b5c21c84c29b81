#include "play/seat.hpp"

namespace tictactoe {

std::unique_ptr<Seat> make_seat(const Occupant& occupant, Player player, engine::Random random) {
    if (const auto* const computer = std::get_if<Computer>(&occupant))
        return computer_seat(*computer, player, random);
    return std::make_unique<Seat>();
}

}  // namespace tictactoe
