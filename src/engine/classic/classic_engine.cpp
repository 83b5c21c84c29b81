#include "engine/classic/classic_engine.hpp"

#include <unordered_map>

#include "engine/classic/full_search.hpp"
#include "engine/classic/levels.hpp"
#include "engine/classic/moves.hpp"
#include "engine/classic/solver.hpp"

namespace tictactoe::engine::classic {
namespace {

/// The direction of a line that the player would complete on this cell.
std::optional<Direction> completed_line(const Position& position, Player player, Cell cell) {
    for (const WinLine& line : win_lines(position)) {
        if (lacks(position, line, player) != 1 || std::ranges::count(line, cell) == 0) continue;
        const Square first = position.square(line.front());
        const Square last = position.square(line.back());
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
        const Position position(game.board(), game.turn());
        if (level == Level::Easy) return position.square(easy_move(position, random));
        if (level == Level::Medium) return position.square(medium_move(position, random));
        if (is_instant(game)) return random.pick(most_testing_moves(position));
        return solver_for(game).best_move(budget, random).move;
    }

    std::optional<Rating> prove(const AnyGame& game, Budget& budget) override {
        return is_instant(game) ? full_ratings(game).front() : solver_for(game).prove(budget);
    }

    Rating best_move(const AnyGame& game, Budget& budget) override {
        if (is_instant(game)) return full_ratings(game).front();
        return solver_for(game).best_move(budget, Random(0));
    }

    std::vector<Rating> rate_moves(const AnyGame& game, Budget& budget) override {
        return is_instant(game) ? full_ratings(game) : solver_for(game).rate_moves(budget);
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
    Solver& solver_for(const AnyGame& game) {
        if (!solver_ || solver_->rules() != game.rules()) solver_.emplace(game.rules());
        solver_->set_position(game.board(), game.turn());
        return *solver_;
    }

    std::vector<Rating> full_ratings(const AnyGame& game) {
        const Position position(game.board(), game.turn());
        if (game.rules() != Rules{}) return rate_fully(position);
        // Each review goes back to the same openings, and 3x3 has few enough positions to keep all.
        std::vector<Rating>& ratings = three_by_three_[position.hash()];
        if (ratings.empty()) ratings = rate_fully(position);
        return ratings;
    }

    std::optional<Solver> solver_;
    std::unordered_map<std::uint64_t, std::vector<Rating>> three_by_three_;
};

}  // namespace

std::unique_ptr<Engine> make_classic_engine() {
    return std::make_unique<ClassicEngine>();
}

}  // namespace tictactoe::engine::classic
