#include "match/phrases.hpp"

#include <array>

#include "match/notation.hpp"

namespace tictactoe {
namespace {

std::string run_length(const Rules& rules) {
    constexpr std::array names{"three", "four", "five", "six", "seven", "eight", "nine"};
    const auto index = static_cast<std::size_t>(rules.win_length() - 3);
    return index < names.size() ? names.at(index) : std::to_string(rules.win_length());
}

}  // namespace

std::string who(const Setup& setup, Player player) {
    const std::string& name = setup.seats[player].name;
    return to_string(player) + (name.empty() ? "" : " (" + name + ")");
}

std::string status(const MatchState& state) {
    switch (state.game.state()) {
        case GameState::XWon: return who(state.setup, Player::X) + " wins";
        case GameState::OWon: return who(state.setup, Player::O) + " wins";
        case GameState::Draw: return "Draw";
        case GameState::Playing: break;
    }
    return who(state.setup, state.actor()) + (state.toss ? " to pick" : " to move");
}

std::string score_line(Score score) {
    return "Score: X " + std::to_string(score.x) + ", O " + std::to_string(score.o) + ", draws " +
           std::to_string(score.draws);
}

std::string describe(const Rules& rules) {
    return size_name(rules) + ", " + run_length(rules) + " in a row";
}

std::string explain(const Rules& rules, bool two_terminals) {
    return "X and O take turns to mark an empty square. The first with " + run_length(rules) +
           " in a row, across, down or diagonally, wins. A full board without that is a draw." +
           (two_terminals ? " Undo, reset and a new match take both players: one proposes, and "
                            "the other agrees by asking for the same."
                          : "");
}

std::string refusal(MoveResult result, Square square, const Rules& rules) {
    if (result == MoveResult::GameOver) return game_is_over;
    if (result == MoveResult::Taken) return to_string(square) + " is taken.";
    return to_string(square) + " is off the board, which runs from a1 to " +
           to_string(Square{rules.cols() - 1, rules.rows() - 1}) + ".";
}

std::string round_result(const Setup& setup, PerPlayer<Hand> picks) {
    const auto taker = round_winner(picks);
    if (!taker) return "A tie: both chose " + to_string(picks.x) + ".";
    return who(setup, *taker) + " takes the round: " + to_string(picks[*taker]) + " beats " +
           to_string(picks[opponent(*taker)]) + ".";
}

}  // namespace tictactoe
