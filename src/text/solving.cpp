#include "text/solving.hpp"

#include "engine/solver.hpp"
#include "text/printing.hpp"

namespace tictactoe::text {
namespace {

std::string result(std::optional<engine::Value> value, Player turn) {
    if (!value) return "unknown";
    if (value == engine::Value::Draw) return verdict({GameState::Draw, turn});
    const bool x_wins = (value == engine::Value::Win) == (turn == Player::X);
    return verdict({x_wins ? GameState::XWon : GameState::OWon, turn});
}

}  // namespace

Report report_solution(bool every_move) {
    return [=](const Board& board, Standing standing, std::ostream& out) {
        const std::string name = board_on_a_line(board);
        if (standing.state != GameState::Playing) {
            out << name << '\t' << verdict(standing) << "\t-\n";
            return;
        }
        const auto ratings = every_move ? engine::rate_moves(board, standing.turn)
                                        : std::vector{engine::solve(board, standing.turn)};
        for (const engine::Rating& rating : ratings)
            out << name << '\t' << result(rating.value, standing.turn) << '\t'
                << to_string(rating.move) << '\n';
    };
}

}  // namespace tictactoe::text
