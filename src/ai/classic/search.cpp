#include "ai/classic/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "ai/classic/move_order.hpp"
#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Depth is counted in parts of a move, so that a forced reply can cost less than a free choice.
constexpr int whole_move = 16;
constexpr int deepest = 60 * whole_move;

/// The most that one more move is thought to change the score, against the mover and for them.
constexpr int futility_margin = 80;
constexpr int razor_margin = 140;

bool is_decisive(int score) {
    return std::abs(score) >= Guess::least_win;
}

/// Late move reduction: the later a move comes, the less deep it is searched at first.
int reduction_for(int rank) {
    return whole_move * 3 / 4 * static_cast<int>(std::bit_width(static_cast<unsigned>(rank)));
}

class Search {
public:
    Search(Position& position, SearchTable& table, Budget& budget)
        : position_(position),
          table_(table),
          budget_(budget),
          root_empty_(position.empty_count()) {}

    /// Brings each improvement to the front and into `best`, so that an unfinished pass counts too.
    /// Moves that lose are dropped, unless they all do.
    void search_root(CellList& moves, int depth, Guess& best) {
        int alpha = -Guess::won;
        Cells losing;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const auto rank = static_cast<int>(move - moves.begin());
            const int reduction = is_decisive(alpha) ? 0 : reduction_for(rank) / 2;
            const int score = rank == 0 ? follow(*move, depth, alpha, Guess::won)
                                        : scout(*move, depth, reduction, alpha, Guess::won);
            if (score <= -Guess::least_win) losing.insert(*move);
            if (score <= alpha) continue;
            alpha = score;
            best = {*move, score};
            std::rotate(moves.begin(), move, move + 1);
        }
        if (!best.looks_lost()) std::erase_if(moves, [&](Cell move) { return losing.has(move); });
    }

private:
    int ply() const { return root_empty_ - position_.empty_count(); }
    int win_in(int moves) const { return Guess::won - ply() - moves; }
    bool must_stop_fork() const { return !position_.forks(opponent(position_.turn())).empty(); }

    int follow(Cell move, int depth, int alpha, int beta) {
        budget_.spend(position_.cost());
        const TrialMove trial(position_, move);
        return -search(depth, -beta, -alpha);
    }

    /// Principal variation search: showing that a move is no better than the best so far is cheap,
    /// and only a move that passes that test is searched in full.
    int scout(Cell move, int depth, int reduction, int alpha, int beta) {
        budget_.spend(position_.cost());
        const TrialMove trial(position_, move);
        int score = -search(depth - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) score = -search(depth, -alpha - 1, -alpha);
        if (score > alpha && score < beta) score = -search(depth, -beta, -alpha);
        return score;
    }

    int search(int depth, int alpha, int beta) {
        if (const auto score = plain_result()) return *score;
        // A block is no choice, so it costs no depth.
        if (const Cells& threat = position_.threats(opponent(position_.turn())); !threat.empty())
            return follow(threat.front(), depth, alpha, beta);
        if (alpha >= win_in(5)) return alpha;  // Any quicker win would have been plain.
        if (depth <= 0 && !must_stop_fork()) return at_horizon(beta);

        const bool scouting = beta - alpha == 1;
        std::optional<Cell> hint;
        if (const SearchEntry* const known = table_.find(position_.hash())) {
            if (scouting && settles(*known, depth, beta)) return from_table(known->score);
            hint = known->move;
        }
        if (scouting && !must_stop_fork() && !is_decisive(beta))
            if (const auto score = pruned(depth, beta)) return *score;
        if (!hint) {
            if (const auto win = win_by_fours()) return *win;
            // A position that was not worth a look before is seldom worth a deep one now.
            if (depth > 3 * whole_move) depth -= 3 * whole_move / 2;
        }
        const Guess best = search_moves(hint, depth, alpha, beta);
        remember(best, depth, alpha, beta);
        return best.score;
    }

    /// The score, if the patterns on the board decide the game.
    std::optional<int> plain_result() const {
        const Player mover = position_.turn();
        const Player other = opponent(mover);
        if (!position_.threats(mover).empty()) return win_in(1);
        if (position_.empty_count() == 0) return 0;
        if (const Cells& threats = position_.threats(other); !threats.empty())
            return threats.size() > 1 ? std::optional(-win_in(2)) : std::nullopt;
        if (!position_.forks(mover).empty()) return win_in(3);
        if (!position_.cells_with(mover, Tactic::DoubleThree).empty() &&
            position_.fours(other).empty())
            return win_in(5);
        return std::nullopt;
    }

    int standing() const {
        return std::clamp(position_.evaluation(), -Guess::least_win / 2, Guess::least_win / 2);
    }

    int at_horizon(int beta) {
        return standing() >= beta ? standing() : win_by_fours().value_or(standing());
    }

    /// A score for a position that is so far from `beta` that its moves are not worth trying.
    std::optional<int> pruned(int depth, int beta) {
        const int now = standing();
        // Futility: the opponent has too few moves left in which to catch up.
        if (now - futility_margin * depth / whole_move >= beta &&
            position_.cells_with(opponent(position_.turn()), Tactic::FourAndMore).empty())
            return now;
        // Razoring: so has the mover.
        if (depth < 4 * whole_move && now + razor_margin * depth / whole_move < beta)
            return at_horizon(beta);
        return std::nullopt;
    }

    Guess search_moves(std::optional<Cell> hint, int depth, int alpha, int beta) {
        const bool defending = must_stop_fork();
        MoveOrder& order = orders_[static_cast<std::size_t>(ply())];
        order_moves(order, hint, depth);
        const int enough = 6 + 2 * depth / whole_move;
        Guess best{hint.value_or(0), -win_in(4)};
        while (!order.exhausted() && best.score < beta) {
            const int rank = order.taken();
            // Late moves are skipped, but not while the one defence may be among them.
            if (rank >= enough && !defending && !best.looks_lost()) break;
            const Cell move = order.take();
            const bool is_block =
                defending && position_.tactic(position_.turn(), move) < Tactic::Four;
            const int left = depth - (is_block ? whole_move / 2 : whole_move);

            const int score = rank == 0 ? follow(move, left, alpha, beta)
                                        : scout(move, left, reduction_for(rank), alpha, beta);
            if (score > alpha || rank == 0) best.move = move;
            best.score = std::max(best.score, score);
            alpha = std::max(alpha, score);
        }
        return best;
    }

    void order_moves(MoveOrder& order, std::optional<Cell> hint, int depth) {
        constexpr int hint_bonus = 100'000;
        const bool defending = must_stop_fork();
        Cells moves = defending ? spoilers(position_) : position_.neighbourhood();
        if (!defending && moves.empty()) moves = position_.empty_cells();
        if (depth > 0) moves |= position_.fours(position_.turn());
        budget_.spend(defending ? 4 : position_.cost());
        order.clear();
        moves.for_each([&](Cell move) {
            order.add(move, position_.move_priority(move) + (move == hint ? hint_bonus : 0));
        });
    }

    /// A win by one threat after another, each in line with the last. Nobody has a threat now.
    std::optional<int> win_by_fours(std::optional<Cell> last = std::nullopt) {
        const Player attacker = position_.turn();
        if (!position_.forks(attacker).empty()) return win_in(3);
        std::optional<int> win;
        const Cells fours = position_.cells_with(attacker, Tactic::FourAndMore);
        fours.for_each([&](Cell move) {
            if (win || (last && !in_one_line(position_, move, *last))) return;
            const Cell block = position_.threats_from(attacker, move).front();
            if (position_.tactic(opponent(attacker), block) >= Tactic::Four) return;
            budget_.spend(2 * position_.cost());
            const TrialMove four(position_, move);
            const TrialMove blocked(position_, block);
            win = win_by_fours(move);
        });
        return win;
    }

    /// Whether what is known already says on which side of `beta` the score lies.
    bool settles(const SearchEntry& known, int depth, int beta) const {
        const int score = from_table(known.score);
        const auto useless = score >= beta ? SearchEntry::AtMost : SearchEntry::AtLeast;
        const bool game_decided = is_decisive(score) && (score > 0) == (score >= beta);
        return known.bound != useless && (known.depth >= depth || game_decided);
    }

    void remember(Guess best, int depth, int alpha, int beta) {
        SearchEntry::Bound bound = SearchEntry::Exactly;
        if (best.score >= beta) bound = SearchEntry::AtLeast;
        if (best.score <= alpha) bound = SearchEntry::AtMost;
        table_.store(
            position_.hash(),
            {static_cast<std::int16_t>(best.score + lead_for(best.score)),
             static_cast<std::uint16_t>(best.move), static_cast<std::int16_t>(depth), bound});
    }

    int from_table(int score) const { return score - lead_for(score); }

    /// The table counts a win's moves from its own position, and the search from the root.
    int lead_for(int score) const {
        if (!is_decisive(score)) return 0;
        return score > 0 ? ply() : -ply();
    }

    Position& position_;
    SearchTable& table_;
    Budget& budget_;
    int root_empty_;
    /// One for each distance from the root, so that no position allocates.
    std::vector<MoveOrder> orders_ = std::vector<MoveOrder>(static_cast<std::size_t>(root_empty_));
};

}  // namespace

Guess best_guess(Position& position, CellList moves, SearchTable& table, Budget& budget) {
    Guess best{moves.front()};
    budget.attempt(budget.left(), [&] {
        Search search(position, table, budget);
        // Once the game looks decided, two more passes look for a quicker win or a way out.
        int decided_passes = 0;
        for (int depth = 0; depth <= deepest && decided_passes < 3; depth += whole_move) {
            search.search_root(moves, depth, best);
            decided_passes = is_decisive(best.score) ? decided_passes + 1 : 0;
            if (moves.size() == 1 && depth >= 4 * whole_move) break;
        }
    });
    return best;
}

}  // namespace tictactoe::ai::classic
