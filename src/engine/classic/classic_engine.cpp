#include "engine/classic/classic_engine.hpp"

#include <unordered_map>

#include "engine/classic/full_search.hpp"
#include "engine/classic/moves.hpp"
#include "engine/classic/solver.hpp"

namespace tictactoe::engine::classic {
namespace {

/// Takes a win that it has. Otherwise, on 3x3 it moves at random; on a larger board, where that
/// would look like no play at all, it usually blocks and keeps beside the marks.
Square easy_move(const Position& position, Random random) {
    CellList moves = position.threats(position.turn());
    const bool large = position.rules() != Rules{};
    if (moves.empty() && large && random.next() % 4 != 0)
        moves = position.threats(opponent(position.turn()));
    if (moves.empty()) moves = cells_near_marks(position, large ? 1 : 2);
    return position.square(random.pick(moves));
}

/// Wins, blocks, and otherwise takes a square in many lines. It looks no further, so forks beat it.
Square medium_move(const Position& position, Random random) {
    for (const Player player : {position.turn(), opponent(position.turn())})
        if (const CellList urgent = position.threats(player); !urgent.empty())
            return position.square(random.pick(urgent));

    CellList moves = by_weight(position, cells_near_marks(position, 2));
    const int best = position.weight(moves.front());
    std::erase_if(moves, [&](Cell move) { return position.weight(move) < 0.75 * best; });
    return position.square(random.pick(moves));
}

/// The direction of a line that the player would complete on this cell.
std::optional<Direction> completed_line(const Position& position, Player player, Cell cell) {
    for (const Position::WinLine& line : position.lines()) {
        if (position.lacks(line, player) != 1 || std::ranges::count(line.cells, cell) == 0)
            continue;
        const Square first = position.square(line.cells.front());
        const Square last = position.square(line.cells.back());
        if (first.row == last.row) return Direction::Row;
        return first.col == last.col ? Direction::Column : Direction::Diagonal;
    }
    return std::nullopt;
}

Reason quiet_reason(Position position, const Rating& best) {
    if (!best.value || best.value == Value::Loss) return reason_for(best);
    const Player player = position.turn();
    const bool could_fork = !position.forks(opponent(player)).empty();
    position.play(position.cell(best.move));
    if (best.value == Value::Win)
        return position.threats(player).size() > 1 ? Reason::Forks : Reason::ForcesWin;
    return could_fork && position.forks(opponent(player)).empty() ? Reason::StopsFork
                                                                  : Reason::HoldsDraw;
}

class ClassicEngine final : public Engine {
public:
    bool is_instant(const AnyGame& game) const override { return small_enough(game.board()); }

    Square choose_move(const AnyGame& game, Level level, Random random, Budget& budget) override {
        if (level == Level::Easy) return easy_move({game.board(), game.turn()}, random);
        if (level == Level::Medium) return medium_move({game.board(), game.turn()}, random);
        if (is_instant(game)) return random.pick(most_testing_moves({game.board(), game.turn()}));
        return classic::best_move(game.board(), game.turn(), budget, random).move;
    }

    std::optional<Rating> prove(const AnyGame& game, Budget& budget) override {
        if (game.rules() != Rules{}) return classic::prove(game.board(), game.turn(), budget);
        // Each review goes back to the same openings, and 3x3 has few enough positions to keep all.
        std::optional<Rating>& proof = proofs_[Position(game.board(), game.turn()).hash()];
        if (!proof) proof = classic::prove(game.board(), game.turn(), budget);
        return proof;
    }

    Rating best_move(const AnyGame& game, Budget& budget) override {
        Rating best = classic::best_move(game.board(), game.turn(), budget);
        // Against two threats every move loses as fast, but a learner should still see a block.
        const Position position(game.board(), game.turn());
        const CellList threats = position.threats(opponent(game.turn()));
        if (best.value == Value::Loss && !threats.empty())
            best.move = position.square(threats.front());
        return best;
    }

    std::vector<Rating> rate_moves(const AnyGame& game, Budget& budget) override {
        return classic::rate_moves(game.board(), game.turn(), budget);
    }

    Tip explain(const AnyGame& game, const Rating& best) override {
        const Position position(game.board(), game.turn());
        const Cell cell = position.cell(best.move);
        if (const auto completed = completed_line(position, game.turn(), cell))
            return {best.move, Reason::Wins, *completed};
        const Reason reason = quiet_reason(position, best);
        const auto blocked = completed_line(position, opponent(game.turn()), cell);
        if (blocked && reason != Reason::Forks) return {best.move, Reason::Blocks, *blocked};
        return {best.move, reason};
    }

private:
    std::unordered_map<std::uint64_t, std::optional<Rating>> proofs_;
};

}  // namespace

std::unique_ptr<Engine> make_classic_engine() {
    return std::make_unique<ClassicEngine>();
}

}  // namespace tictactoe::engine::classic
