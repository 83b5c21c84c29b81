#include "session/match/toss.hpp"

namespace tictactoe {

std::string to_string(Hand hand) {
    constexpr std::array names{"rock", "paper", "scissors"};
    return names.at(static_cast<std::size_t>(hand));
}

std::optional<Player> round_winner(PerPlayer<Hand> picks) {
    if (picks.x == picks.o) return std::nullopt;
    const Hand beats_o = hands.at((static_cast<std::size_t>(picks.o) + 1) % hands.size());
    return picks.x == beats_o ? Player::X : Player::O;
}

std::optional<Player> Toss::winner() const {
    for (const Player player : both_players)
        if (wins[player] == rounds_to_win) return player;
    return std::nullopt;
}

std::optional<PerPlayer<Hand>> Toss::pick(Hand hand) {
    if (!hidden) {
        hidden = hand;
        return std::nullopt;
    }
    const PerPlayer<Hand> picks{*hidden, hand};
    hidden.reset();
    if (const auto won_by = round_winner(picks)) ++wins[*won_by];
    return picks;
}

}  // namespace tictactoe
