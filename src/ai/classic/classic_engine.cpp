#include <algorithm>
#include <unordered_map>

#include "ai/classic/facts.hpp"
#include "ai/classic/full_search.hpp"
#include "ai/classic/levels.hpp"
#include "ai/classic/moves.hpp"
#include "ai/classic/short_win.hpp"
#include "ai/classic/solver.hpp"
#include "ai/engine.hpp"

namespace tictactoe::ai::classic {
namespace {

const Board& board_of(const AnyGame& game) {
    return game.as<Game>().board();
}

Threat threat_at(const Position& position, Player player, Cell cell) {
    Threat threat{player, position.square(cell)};
    const std::vector<WinLine> lines = win_lines(position);
    const auto line = std::ranges::find_if(lines, [&](const WinLine& each) {
        return std::ranges::count(each, cell) > 0 && marks_needed(position, each, player) == 1;
    });
    for (const Cell mark : *line)
        if (mark != cell) threat.marks.push_back(position.square(mark));
    return threat;
}

/// Returns the result of a search of the whole game tree. Every review and every game of a duel
/// revisits the same openings, and 3x3 has few positions, so its results are cached. They are
/// exact, so all the engines on a thread can share them.
template <auto Search>
auto cached_search(const AnyGame& game) {
    const Position position(board_of(game), game.turn());
    if (game.variant().rules != Rules{}) return Search(position);
    thread_local std::unordered_map<std::uint64_t, decltype(Search(position))> cache;
    auto& result = cache[position.hash()];
    if (result.empty()) result = Search(position);
    return result;
}

std::vector<Rating> full_ratings(const AnyGame& game) {
    return cached_search<rate_fully>(game);
}

class ClassicEngine final : public Engine {
public:
    bool is_instant(const AnyGame& game) const override { return fits_full_search(board_of(game)); }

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

    Estimate estimate(const AnyGame& game, Budget& budget) override {
        return is_instant(game) ? Engine::estimate(game, budget)
                                : solver_for(game).estimate(budget);
    }

    std::vector<Estimate> estimate_moves(const AnyGame& game, Budget& budget) override {
        if (is_instant(game)) return Engine::estimate_moves(game, budget);
        return solver_for(game).estimate_moves(budget);
    }

    bool wins_within(int moves, Player winner, const AnyGame& game, Budget& budget) override {
        return has_short_win(moves, winner, {board_of(game), game.turn()}, budget);
    }

    std::vector<Square> winning_moves(int moves, std::size_t limit, const AnyGame& game,
                                      Budget& budget) override {
        return short_wins(moves, limit, {board_of(game), game.turn()}, budget);
    }

    Tactics tactics(const AnyGame& game) const override {
        const Position position(board_of(game), game.turn());
        Tactics found;
        const bool is_last_move = position.empty_count() == 1;
        for (const Player player : both_players) {
            if (is_last_move && player != game.turn()) continue;
            for (const Cell cell : position.threats(player).list())
                found.threats.push_back(threat_at(position, player, cell));
            for (const Cell cell : position.forks(player).list())
                found.forks.push_back({player, position.square(cell)});
        }
        return found;
    }

    std::vector<Fact> facts(const AnyGame& game, Square move) override {
        return facts_about(game.as<Game>(), move);
    }

private:
    const SkillTable& skills(const Variant& variant) const override {
        return skills_on(variant.rules);
    }

    std::vector<MoveScore> look_ahead(const AnyGame& game, int depth) override {
        const Position position(board_of(game), game.turn());
        // A player who faces two threats still blocks one, although every move loses.
        const bool must_block = depth >= 2 && !win_or_block(position).empty();
        if (!is_instant(game) || must_block) return scores_within(position, depth);
        std::vector<MoveScore> scores = Engine::look_ahead(game, depth);
        for (const auto& [move, points] : first_impressions(position))
            std::ranges::find(scores, move, &MoveScore::move)->points += points;
        return scores;
    }

    Square strongest_move(const AnyGame& game, Random random, Budget& budget) override {
        if (is_instant(game)) return random.pick(cached_search<trap_setting_moves>(game));
        return solver_for(game).best_move(budget, random).move;
    }

    Solver& solver_for(const AnyGame& game) {
        if (!solver_ || solver_->rules() != game.variant().rules)
            solver_.emplace(game.variant().rules);
        solver_->set_position(board_of(game), game.turn());
        return *solver_;
    }

    std::optional<Solver> solver_;
};

}  // namespace
}  // namespace tictactoe::ai::classic

namespace tictactoe::ai {

std::unique_ptr<Engine> make_classic_engine() {
    return std::make_unique<classic::ClassicEngine>();
}

}  // namespace tictactoe::ai
