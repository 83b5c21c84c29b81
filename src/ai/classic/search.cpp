#include "ai/classic/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// MoveOrder returns one position's moves in order of priority. Alpha-beta usually needs only the
/// first few, so each call does one step of a selection sort instead of sorting them all.
class MoveOrder {
public:
    void clear() { count_ = taken_ = 0; }
    void add(Cell move, int priority) {
        ranked_[count_++] = priority * cell_range + static_cast<int>(move);
    }

    bool exhausted() const { return taken_ == count_; }
    int taken() const { return static_cast<int>(taken_); }
    Cell take() {
        const std::span<int> rest = std::span(ranked_).subspan(taken_, count_ - taken_);
        std::iter_swap(rest.begin(), std::ranges::max_element(rest));
        ++taken_;
        return static_cast<Cell>(rest.front()) % cell_range;
    }

private:
    /// A priority and its move are packed into one integer, which makes the maximum quick to find.
    static constexpr int cell_range = 512;
    static_assert(max_cells <= cell_range);

    std::array<int, max_cells> ranked_{};
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
};

/// Depth is counted in fractions of a ply, so that a forced reply can cost less than a free choice.
constexpr int one_ply = 16;
constexpr int max_depth = 60 * one_ply;

/// These margins estimate how far one ply can lower the mover's score (futility) or raise it
/// (razoring).
constexpr int futility_margin = 70;
constexpr int razor_margin = 100;

bool is_decisive(int score) {
    return std::abs(score) >= SearchResult::min_win_score;
}

/// Returns the late move reduction: the later a move comes in the order, the shallower its first
/// search is.
int reduction_for(int rank) {
    return one_ply * 3 / 4 * static_cast<int>(std::bit_width(static_cast<unsigned>(rank)));
}

class Search {
public:
    Search(Position& position, SearchTable& table, Budget& budget)
        : position_(position),
          table_(table),
          budget_(budget),
          root_empty_(position.empty_count()) {}

    /// Runs one iteration at this depth, with an aspiration window around the last score. A narrow
    /// window causes more cutoffs. If the score falls outside it, that side is opened and the
    /// search is repeated.
    void iterate(CellList& moves, int depth, SearchResult& best) {
        constexpr int margin = 35;
        const bool is_narrow = depth >= 3 * one_ply && !is_decisive(best.score);
        int alpha = is_narrow ? best.score - margin : -SearchResult::win_score;
        int beta = is_narrow ? best.score + margin : SearchResult::win_score;
        while (true) {
            const int score = search_root(moves, depth, alpha, beta, best);
            if (score > alpha && score < beta) return;
            if (score <= alpha) alpha = -SearchResult::win_score;
            if (score >= beta) beta = SearchResult::win_score;
        }
    }

    int score_of(Cell move, int depth) {
        return search_full_window(move, depth, -SearchResult::win_score, SearchResult::win_score);
    }

private:
    int ply() const { return root_empty_ - position_.empty_count(); }
    int win_in(int moves) const { return SearchResult::win_score - ply() - moves; }
    bool must_stop_fork() const { return !position_.forks(opponent(position_.turn())).empty(); }

    /// Returns the best score. Each new best move goes to the front of `moves` and into `best` at
    /// once, so an interrupted iteration is still useful. Losing moves are removed, unless every
    /// move loses.
    int search_root(CellList& moves, int depth, int alpha, int beta, SearchResult& best) {
        Cells losing;
        for (auto move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
            // While every move so far loses, one that has not been refuted yet is the best hope.
            if (alpha <= -SearchResult::min_win_score && !best.looks_lost()) best.move = *move;
            const auto rank = static_cast<int>(move - moves.begin());
            const int reduction = is_decisive(alpha) ? 0 : reduction_for(rank);
            const int score = rank == 0
                                  ? search_full_window(*move, depth, alpha, beta)
                                  : search_null_window_first(*move, depth, reduction, alpha, beta);
            if (score <= alpha && rank == 0) return score;
            if (score <= -SearchResult::min_win_score) losing.insert(*move);
            if (score <= alpha) continue;
            alpha = score;
            if (!losing.has(*move)) best = {*move, score};
            std::rotate(moves.begin(), move, move + 1);
        }
        best = {moves.front(), alpha};
        if (!best.looks_lost()) std::erase_if(moves, [&](Cell move) { return losing.has(move); });
        return alpha;
    }

    int search_full_window(Cell move, int depth, int alpha, int beta) {
        budget_.spend(position_.cost());
        const TrialMove trial(position_, move);
        return -search(depth, -beta, -alpha);
    }

    /// Scores a move by principal variation search. A null window (alpha, alpha + 1) shows cheaply
    /// that the move is no better than the best so far. The move is searched again in full only if
    /// it beats alpha.
    int search_null_window_first(Cell move, int depth, int reduction, int alpha, int beta) {
        budget_.spend(position_.cost());
        const TrialMove trial(position_, move);
        int score = -search(depth - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) score = -search(depth, -alpha - 1, -alpha);
        if (score > alpha && score < beta) score = -search(depth, -beta, -alpha);
        return score;
    }

    /// Returns the position's score for the player to move, by negamax with alpha-beta pruning.
    int search(int depth, int alpha, int beta) {
        if (const auto score = immediate_result()) return *score;
        // This is a forced-move extension: blocking a threat is the only move, so it uses no depth.
        if (const Cells& threat = position_.threats(opponent(position_.turn())); !threat.empty())
            return search_full_window(threat.front(), depth, alpha, beta);
        // This is mate distance pruning: immediate_result() would have found any quicker win.
        if (alpha >= win_in(5)) return alpha;
        if (depth <= 0 && !must_stop_fork()) return quiescence(static_evaluation(), beta);

        const bool null_window = beta - alpha == 1;
        std::optional<Cell> hash_move;
        if (const SearchEntry* const entry = table_.find(position_.hash())) {
            if (null_window && causes_cutoff(*entry, depth, beta)) return from_table(entry->score);
            hash_move = entry->move;
        }
        if (null_window && !must_stop_fork() && !is_decisive(beta))
            if (const auto score = forward_prune(depth, beta)) return *score;
        if (!hash_move)
            if (const auto win = win_by_fours()) return *win;
        const SearchResult best = search_moves(hash_move, depth, alpha, beta);
        store_in_table(best, depth, alpha, beta);
        return best.score;
    }

    /// Returns the score if the threats and forks on the board already decide the game.
    std::optional<int> immediate_result() const {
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

    int static_evaluation() const {
        return std::clamp(position_.evaluation(), -SearchResult::min_win_score / 2,
                          SearchResult::min_win_score / 2);
    }

    /// Scores a leaf by quiescence search. It returns the static evaluation, unless a sequence of
    /// fours wins.
    int quiescence(int evaluation, int beta) {
        return evaluation >= beta ? evaluation : win_by_fours().value_or(evaluation);
    }

    /// Returns a score if the static evaluation is so far from `beta` that the moves need no
    /// search.
    std::optional<int> forward_prune(int depth, int beta) {
        const int evaluation = static_evaluation();
        // This is reverse futility pruning: the opponent cannot catch up in the remaining depth.
        if (evaluation - futility_margin * depth / one_ply >= beta) return evaluation;
        // This is razoring: the mover cannot catch up in the remaining depth, unless by fours.
        if (evaluation + razor_margin * depth / one_ply < beta) return quiescence(evaluation, beta);
        return std::nullopt;
    }

    SearchResult search_moves(std::optional<Cell> hash_move, int depth, int alpha, int beta) {
        const bool defending = must_stop_fork();
        MoveOrder& order = orders_[static_cast<std::size_t>(ply())];
        order_moves(order, hash_move);
        const int move_count_limit = 6 + 2 * depth / one_ply;
        SearchResult best{hash_move.value_or(0), -win_in(4)};
        while (!order.exhausted() && best.score < beta) {
            const int rank = order.taken();
            // This is late move pruning. It is turned off while the only defence may be a late
            // move.
            if (rank >= move_count_limit && !defending && !best.looks_lost()) break;
            const Cell move = order.take();
            const Tactic tactic = position_.tactic(position_.turn(), move);
            // Near the leaves, a four that leads nowhere would only push the opponent's fork out of
            // sight.
            if (defending && tactic == Tactic::Four && depth < 3 * one_ply && !best.looks_lost())
                continue;
            const bool is_block = defending && tactic < Tactic::Four;
            const int child_depth = depth - (is_block ? one_ply / 2 : one_ply);

            const int score = rank == 0 ? search_full_window(move, child_depth, alpha, beta)
                                        : search_null_window_first(
                                              move, child_depth, reduction_for(rank), alpha, beta);
            if (score > alpha || rank == 0) best.move = move;
            best.score = std::max(best.score, score);
            alpha = std::max(alpha, score);
        }
        if (best.score >= beta && !defending &&
            position_.tactic(position_.turn(), best.move) < Tactic::Four)
            counter_move() = best.move;
        return best;
    }

    /// Returns the move that last refuted the opponent's move, in any position.
    std::optional<Cell>& counter_move() {
        return counter_moves_[position_.turn()][position_.last_move()];
    }

    void order_moves(MoveOrder& order, std::optional<Cell> hash_move) {
        constexpr int hash_move_bonus = 100'000;
        constexpr int counter_move_bonus = 60;
        const std::optional<Cell> counter = counter_move();
        const bool defending = must_stop_fork();
        Cells moves = defending ? fork_defences(position_) : position_.neighbourhood();
        if (!defending && moves.empty()) moves = position_.empty_cells();
        moves |= position_.fours(position_.turn());
        budget_.spend(defending ? 4 : position_.cost());
        order.clear();
        moves.for_each([&](Cell move) {
            order.add(move, position_.move_priority(move) +
                                (move == hash_move ? hash_move_bonus : 0) +
                                (move == counter ? counter_move_bonus : 0));
        });
    }

    /// Looks for a victory by continuous fours (VCF), in which every move makes a threat. Returns
    /// its score if there is one. Neither player may have a threat when it is called.
    std::optional<int> win_by_fours() {
        const Player attacker = position_.turn();
        if (!position_.forks(attacker).empty()) return win_in(3);
        std::optional<int> win;
        const Cells fours = position_.cells_with(attacker, Tactic::FourAndMore);
        fours.for_each([&](Cell move) {
            if (win) return;
            const Cell block = position_.threats_from(attacker, move).front();
            if (position_.tactic(opponent(attacker), block) >= Tactic::Four) return;
            budget_.spend(2 * position_.cost());
            const TrialMove four(position_, move);
            const TrialMove blocked(position_, block);
            win = win_by_fours();
        });
        return win;
    }

    /// Returns whether the table entry already shows on which side of `beta` the score lies.
    bool causes_cutoff(const SearchEntry& entry, int depth, int beta) const {
        const int score = from_table(entry.score);
        const auto useless = score >= beta ? SearchEntry::Upper : SearchEntry::Lower;
        const bool game_decided = is_decisive(score) && (score > 0) == (score >= beta);
        return entry.bound != useless && (entry.depth >= depth || game_decided);
    }

    void store_in_table(SearchResult best, int depth, int alpha, int beta) {
        SearchEntry::Bound bound = SearchEntry::Exact;
        if (best.score >= beta) bound = SearchEntry::Lower;
        if (best.score <= alpha) bound = SearchEntry::Upper;
        table_.store(
            position_.hash(),
            {static_cast<std::int16_t>(best.score + mate_distance_offset(best.score)),
             static_cast<std::uint16_t>(best.move), static_cast<std::int16_t>(depth), bound});
    }

    int from_table(int score) const { return score - mate_distance_offset(score); }

    /// Returns the amount to add to a score before storing it. The table counts the plies to a win
    /// from the stored position, but the search counts them from the root.
    int mate_distance_offset(int score) const {
        if (!is_decisive(score)) return 0;
        return score > 0 ? ply() : -ply();
    }

    Position& position_;
    SearchTable& table_;
    Budget& budget_;
    int root_empty_;
    PerPlayer<std::array<std::optional<Cell>, max_cells>> counter_moves_;
    /// Each ply has its own move list, so that the search does not allocate.
    std::vector<MoveOrder> orders_ = std::vector<MoveOrder>(static_cast<std::size_t>(root_empty_));
};

/// Searches one ply deeper at a time, for as long as `goes_on` returns true after an iteration. It
/// is given that iteration's depth and result.
SearchResult deepen(Position& position, CellList& moves, SearchTable& table, Budget& budget,
                    const auto& goes_on) {
    SearchResult best{moves.front()};
    budget.attempt(budget.left(), [&] {
        Search search(position, table, budget);
        // Once the game looks decided, two more iterations look for a quicker win or a defence.
        int decided_iterations = 0;
        for (int depth = 0; depth <= max_depth && decided_iterations < 3; depth += one_ply) {
            search.iterate(moves, depth, best);
            decided_iterations = is_decisive(best.score) ? decided_iterations + 1 : 0;
            if (!goes_on(depth, best)) break;
        }
    });
    return best;
}

}  // namespace

SearchResult iterative_deepening(Position& position, CellList moves, SearchTable& table,
                                 Budget& budget) {
    const std::int64_t work = budget.left();
    Cell favourite = moves.front();
    int agreements = 0;
    return deepen(position, moves, table, budget, [&](int depth, SearchResult best) {
        // The more iterations in a row agree on the move, the sooner the search stops: after half
        // of the work if none does, and after a fifth if eight do.
        agreements = best.move == std::exchange(favourite, best.move) ? agreements + 1 : 0;
        const std::int64_t enough = work / (10 + 2 * std::min(agreements, 8)) * 5;
        return work - budget.left() < enough && (moves.size() > 1 || depth < 4 * one_ply);
    });
}

SearchResult steady_search(Position& position, CellList moves, SearchTable& table, Budget& budget) {
    int last = position.evaluation();
    int before_last = last;
    const SearchResult best =
        deepen(position, moves, table, budget, [&](int /*depth*/, SearchResult found) {
            before_last = is_decisive(last) || is_decisive(found.score) ? found.score : last;
            last = found.score;
            return true;
        });
    return best.looks_won() ? best : SearchResult{best.move, (last + before_last) / 2};
}

std::vector<SearchResult> score_each(Position& position, const CellList& moves, int plies) {
    SearchTable table;
    Budget budget(Budget::unlimited);
    Search search(position, table, budget);
    std::vector<SearchResult> results;
    results.reserve(moves.size());
    for (const Cell move : moves) results.push_back({move, search.score_of(move, plies * one_ply)});
    return results;
}

}  // namespace tictactoe::ai::classic
