#include "engine/classic/lookahead.hpp"

#include <algorithm>
#include <span>

#include "engine/classic/moves.hpp"

namespace tictactoe::engine::classic {
namespace {

constexpr int won = 1'000'000;
constexpr int infinite_score = 2 * won;
constexpr int deepest = 10;
constexpr std::size_t most_candidates = 40;
constexpr std::size_t root_width = 14;
constexpr std::size_t inner_width = 8;

/// For the player to move, whose lines count for more because they grow first. The rival's count
/// double: a shallow search overrates its own attack, and loses races that it thought it led.
int evaluate(const Position& position, Player rival) {
    using Weights = std::array<int, Position::farthest>;
    const auto worth = [&](Player player, const Weights& weights) {
        int total = 0;
        for (int lacking = 2; lacking < Position::farthest; ++lacking)
            total += weights[static_cast<std::size_t>(lacking)] * position.count(player, lacking);
        return player == rival ? 2 * total : total;
    };
    return worth(position.turn(), {0, 0, 100, 40, 7, 1}) -
           worth(opponent(position.turn()), {0, 0, 62, 29, 6, 1});
}

/// Alpha-beta over the few heaviest moves.
class Lookahead {
public:
    Lookahead(Position& position, Budget& budget)
        : position_(position), budget_(budget), rival_(opponent(position.turn())) {}

    /// Moves each improvement to the front, so that an unfinished pass still leaves the best there.
    int search_root(std::span<Cell> moves, int depth, Random random) {
        int best = -infinite_score;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const auto jitter = static_cast<int>(random.next() % 4);  // Varies play among equals.
            const TrialMove trial(position_, *move);
            const int score = jitter - search(depth - 1, -infinite_score, jitter - best);
            if (score <= best) continue;
            best = score;
            std::rotate(moves.begin(), move, move + 1);
        }
        return best;
    }

private:
    int search(int depth, int alpha, int beta) {
        budget_.spend(position_.cost());
        const Player mover = position_.turn();
        const bool threatened = position_.has_threat(opponent(mover));
        if (position_.has_threat(mover) || (!threatened && !position_.forks(mover).empty()))
            return won + position_.empty_count();  // Sooner is better.
        if (position_.empty_count() == 0) return 0;

        // A position is not judged in the middle of a threat, and a block costs no depth.
        const Defence defence = find_defence(position_);
        const int horizon = defence.forced ? -2 : 0;
        if (depth <= horizon && !threatened) return evaluate(position_, rival_);
        budget_.spend(defence.forced ? 0 : 6 * position_.cost());  // For weighing every cell.
        CellList moves = defence.forced ? defence.replies : position_.empty_cells();
        const int next_depth = threatened ? depth : depth - 1;
        int best = -won - position_.empty_count();
        for (const Cell move : by_weight(position_, std::move(moves), inner_width)) {
            const TrialMove trial(position_, move);
            best = std::max(best, -search(next_depth, -beta, -std::max(alpha, best)));
            if (best >= beta) break;
        }
        return best;
    }

    Position& position_;
    Budget& budget_;
    Player rival_;
};

/// Tries ever longer combinations against the moves, for as long as the work lasts. The first
/// `wanted` that are not refuted go to the front of `moves`, and the count of them is returned.
/// If all are refuted, those in front are the ones that hold out longest.
std::size_t drop_refuted_moves(CellList& moves, std::size_t wanted, Position& position,
                               Prover& prover, Budget& budget, std::int64_t share) {
    std::size_t sound = std::min(wanted, moves.size());
    budget.attempt(share, [&] {
        for (int reach = 1; reach <= Prover::longest_combination; ++reach) {
            std::size_t kept = 0;
            bool any_refuted = false;
            for (auto move = moves.begin(); move != moves.end() && kept < wanted; ++move) {
                const TrialMove trial(position, *move);
                if (prover.winning_move(reach)) {
                    any_refuted = true;
                    continue;
                }
                std::rotate(moves.begin() + static_cast<std::ptrdiff_t>(kept), move, move + 1);
                ++kept;
                if (any_refuted) sound = kept;  // In case the work runs out before this pass does.
            }
            if (kept == 0) break;
            sound = kept;
        }
    });
    return sound;
}

}  // namespace

Cell best_guess(Position& position, Prover& prover, Budget& budget, Random random) {
    if (position.empty_cells().size() == position.size())
        return cells_near_marks(position, 0).front();
    CellList moves = sensible_moves(position);
    if (moves.empty()) return by_weight(position, position.empty_cells()).front();
    if (moves.size() == 1) return moves.front();
    moves.resize(std::min(moves.size(), most_candidates));
    const std::size_t count =
        drop_refuted_moves(moves, root_width, position, prover, budget, budget.left() / 4);
    const std::span<Cell> sound(moves.data(), count);

    Lookahead lookahead(position, budget);
    budget.attempt(budget.left() / 2, [&] {
        for (int depth = 2; depth <= deepest && sound.size() > 1; ++depth)
            if (std::abs(lookahead.search_root(sound, depth, random)) > won) break;
    });
    // The favourite alone can be tested much deeper than all of them could.
    drop_refuted_moves(moves, 1, position, prover, budget, budget.left());
    return moves.front();
}

}  // namespace tictactoe::engine::classic
