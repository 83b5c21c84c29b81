#include "tools/grade/values.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "rules/three_by_three.hpp"

namespace tictactoe::grade {
namespace {

Nine with(Nine marks, std::size_t place) {
    return static_cast<Nine>(marks | bit_for(place));
}

/// Returns the result of perfect play for the owner of `own`, who moves next.
ai::Value minimax(Nine own, Nine other) {
    if (has_line(other)) return ai::Value::Loss;
    if ((own | other) == all_nine) return ai::Value::Draw;
    thread_local std::map<std::pair<Nine, Nine>, ai::Value> known;
    if (const auto found = known.find({own, other}); found != known.end()) return found->second;
    ai::Value best = ai::Value::Loss;
    for (std::size_t place = 0; place < 9; ++place)
        if (((own | other) & bit_for(place)) == 0)
            best = std::max(best, -minimax(other, with(own, place)));
    return known[{own, other}] = best;
}

}  // namespace

ai::Value value_of_move(const AnyGame& game, Player mover, Square move) {
    return -minimax(marks_of(game, opponent(mover)), with(marks_of(game, mover), place_of(move)));
}

ai::Value best_value(const AnyGame& game, Player mover) {
    return minimax(marks_of(game, mover), marks_of(game, opponent(mover)));
}

std::vector<Square> threats_of(const AnyGame& game, Player player) {
    const Nine marks = marks_of(game, player);
    std::vector<Square> squares = game.legal_moves();
    std::erase_if(squares, [&](Square square) { return !has_line(with(marks, place_of(square))); });
    return squares;
}

}  // namespace tictactoe::grade
