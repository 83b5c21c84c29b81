#include "ai/classic/levels.hpp"

#include "ai/classic/moves.hpp"
#include "ai/classic/win_lines.hpp"

namespace tictactoe::ai::classic {

Cell easy_move(const Position& position, Random random) {
    const bool large = position.rules() != Rules{};
    const bool attentive = large && random.next() % 4 != 0;
    Cells moves = attentive ? win_or_block(position) : position.threats(position.turn());
    if (moves.empty()) moves = cells_near_marks(position, large ? 1 : 2);
    return random.pick(moves.list());
}

Cell medium_move(const Position& position, Random random) {
    if (const Cells urgent = win_or_block(position); !urgent.empty())
        return random.pick(urgent.list());
    return random.pick(highest_weighted_moves(position, cells_near_marks(position, 2)).list());
}

}  // namespace tictactoe::ai::classic
