#include "ai/ultimate/search.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::ai::ultimate {
namespace {

constexpr int infinite = win_score + 100;
/// This depth means a search to the end of the game. It uses no reductions, so its scores are
/// proofs.
constexpr int to_the_end = 100;
constexpr std::size_t cost_of_a_node = 2;
constexpr std::size_t cost_of_an_evaluation = 4;
/// From this depth on, sorting the moves by evaluation saves more work than it costs.
constexpr int min_depth_to_sort = 2;

/// Returns the depth from which a search uses no reductions, and so reaches the end of every line
/// of play.
int exhaustive_depth(const Bitboards& position) {
    return 2 * position.playable_squares();
}

/// Returns how much less deeply to search a move at first. The further its estimate is below alpha,
/// the less likely it is to matter.
int reduction_for(int estimate, int alpha) {
    constexpr int points_per_reduction = 28;
    constexpr int margin = 10;
    return std::clamp((alpha + margin - estimate) / points_per_reduction, 0, 9);
}

constexpr std::size_t cost_of_a_position = 6;

/// Returns how many more marks the side needs to win the game, if the opponent does nothing.
int marks_to_win_game(const Bitboards& position, std::size_t side) {
    std::array<int, 9> needed{};
    for (std::size_t board = 0; board < 9; ++board)
        needed[board] = position.marks_to_win_board(side, board);
    int fewest = Bitboards::out_of_reach;
    for (const Nine line : lines_of_three) {
        int total = 0;
        for (unsigned rest = line; rest != 0; rest &= rest - 1) total += needed[first_in(rest)];
        fewest = std::min(fewest, total);
    }
    return fewest;
}

}  // namespace

bool AlphaBeta::Entry::causes_cutoff(int wanted_depth, int alpha, int beta) const {
    const bool deep_enough = depth >= wanted_depth;
    if (bound != Bound::Upper && score >= beta) return deep_enough || score >= win_score;
    if (bound != Bound::Lower && score <= alpha) return deep_enough || score <= -win_score;
    return bound == Bound::Exact && deep_enough;
}

void AlphaBeta::prepare(Budget& budget, bool use_large_table) {
    budget_ = &budget;
    history_ = {};
    if (use_large_table && budget.left() >= Budget::second / 10)
        table_.fix_size(std::size_t{32} << 20U);
}

Move AlphaBeta::iterative_deepening(const Bitboards& position, Random random, Budget& budget) {
    prepare(budget, true);
    MoveList list = position.legal_moves();
    for (std::size_t count = list.size; count > 1; --count)
        std::swap(list.moves[count - 1], list.moves[random.index_below(count)]);
    return list.size == 1 ? list.moves.front() : deepen(position, list).move;
}

ScoredMove AlphaBeta::analyse(const Bitboards& position, Budget& budget) {
    prepare(budget, true);
    return deepen(position, position.legal_moves());
}

ScoredMove AlphaBeta::deepen(const Bitboards& position, MoveList list) {
    for (const Move move : list)
        if (position.wins_game(move)) return {win_score, move};

    const Node root = network_.node_for(position);
    int score = network_.evaluate(root);
    int previous_score = score;
    bool exact = false;
    const std::int64_t total_work = budget_->left();
    budget_->attempt(total_work, [&] {
        // An iteration that starts with little budget left would not finish.
        for (int depth = 1; depth < to_the_end && !exact && budget_->left() > total_work / 3;
             ++depth) {
            previous_score = std::exchange(score, search_near(score, root, list, depth));
            exact = is_decided(score) || depth >= exhaustive_depth(position);
        }
    });
    // A search favours the player who moves last in it. The mean of an odd and an even depth does
    // not.
    return {exact ? score : (score + previous_score) / 2, list.moves.front()};
}

/// Searches with an aspiration window, which is narrow and so causes more cutoffs. If the score
/// falls outside it, that side is opened and the search is repeated.
int AlphaBeta::search_near(int guess, const Node& root, MoveList& list, int depth) {
    const int margin = depth > 3 ? 40 : infinite;
    int alpha = std::max(guess - margin, -infinite);
    int beta = std::min(guess + margin, infinite);
    while (true) {
        const int score = search_root(root, list, depth, alpha, beta);
        if (score <= alpha)
            alpha = -infinite;
        else if (score >= beta)
            beta = infinite;
        else
            return score;
    }
}

/// Returns the best move's score. Each new best move goes to the front of the list at once, so that
/// it is there if the search is interrupted.
int AlphaBeta::search_root(const Node& root, MoveList& list, int depth, int alpha, int beta) {
    for (std::size_t rank = 0; rank < list.size && alpha < beta; ++rank) {
        Move* const move = list.moves.data() + rank;
        // While every move so far loses, one that has not been refuted yet is the best hope.
        const bool is_only_hope = alpha <= -win_score;
        const Move tried = *move;
        if (is_only_hope) std::rotate(list.moves.data(), move, move + 1);
        const int score =
            search_move(network_.after(root, tried), rank == 0, depth, 0, alpha, beta);
        if (score <= alpha) continue;
        alpha = score;
        if (!is_only_hope) std::rotate(list.moves.data(), move, move + 1);
    }
    // If every move loses, the one that looked best until now is the likeliest to provoke a
    // mistake.
    if (alpha <= -win_score) std::reverse(list.moves.data(), list.moves.data() + list.size);
    return alpha;
}

int AlphaBeta::score_at_depth(const Bitboards& position, int depth) {
    Budget budget(Budget::unlimited);
    prepare(budget, false);
    const int score = search(network_.node_for(position), depth, -infinite, infinite);
    budget_ = nullptr;
    return score;
}

Value AlphaBeta::exact_value(const Bitboards& position, Move move, Budget& budget) {
    constexpr int most_squares_for_small_table = 16;
    prepare(budget, position.playable_squares() > most_squares_for_small_table);
    const int score = position.wins_game(move)
                          ? win_score
                          : -search(network_.node_for(position.after(move)), to_the_end, -1, 1);
    return static_cast<Value>(std::clamp(score, -1, 1));
}

int AlphaBeta::static_score(const Node& node) const {
    budget_->spend(cost_of_an_evaluation);
    return node.position.wins_at_once() ? win_score : network_.evaluate(node);
}

int AlphaBeta::move_priority(const Node& node, Move move, int depth) const {
    const Bitboards& position = node.position;
    if (depth >= min_depth_to_sort) {
        constexpr int bonus_for_a_board = 40;
        const int score = -static_score(network_.after(node, move));
        return position.takes_board(move) && !is_decided(score) ? score + bonus_for_a_board : score;
    }
    constexpr int bonus = 1 << 24;
    const bool frees_opponent = (position.closed & bit_for(move % 9)) != 0;
    return history_[position.turn][move] + (position.takes_board(move) ? bonus : 0) -
           (frees_opponent ? bonus : 0);
}

/// Scores a move by principal variation search. Every move after the first is searched with a null
/// window, and again in full only if it beats alpha. A move with a reduction is first searched that
/// much less deeply.
int AlphaBeta::search_move(const Node& next, bool first, int depth, int reduction, int alpha,
                           int beta) {
    if (depth == to_the_end) return -search(next, depth, -beta, -alpha);
    if (!first) {
        int score =
            reduction > 0 ? -search(next, depth - 1 - reduction, -alpha - 1, -alpha) : infinite;
        if (score > alpha) score = -search(next, depth - 1, -alpha - 1, -alpha);
        if (score <= alpha || score >= beta) return score;
    }
    return -search(next, depth - 1, -beta, -alpha);
}

// Returns the position's score for the player to move. That player has not lost yet, because the
// search detects a winning move before it plays one.
int AlphaBeta::search(const Node& node, int depth, int alpha, int beta) {
    const Bitboards& position = node.position;
    budget_->spend(cost_of_a_node);
    const bool can_win = position.can_still_win(position.turn);
    const bool can_lose = position.can_still_win(position.other());
    if ((!can_win && (!can_lose || alpha >= 0)) || (!can_lose && beta <= 0)) return 0;
    if (position.wins_at_once()) return win_score;
    if (depth <= 0) return static_score(node);

    // Reverse futility pruning: a few moves are unlikely to lose a large lead.
    constexpr int most_lost_in_a_move = 35;
    if (depth <= 4 && beta == alpha + 1 && !is_decided(alpha) && depth < exhaustive_depth(position))
        if (const int score = static_score(node); score - most_lost_in_a_move * depth >= beta)
            return score;

    const std::uint64_t key = position.hash();
    const Entry* const known = table_.find(key);
    if (known && known->causes_cutoff(depth, alpha, beta)) return known->score;

    Entry best =
        search_moves(node, known ? std::optional(known->move) : std::nullopt, depth, alpha, beta);
    if (best.score > alpha) best.bound = best.score >= beta ? Bound::Lower : Bound::Exact;
    if (best.score >= beta && depth < min_depth_to_sort) ++history_[position.turn][best.move];
    table_.store(key, best);
    return best.score;
}

/// Returns the best move and its score. `first` was the best in an earlier search. It usually
/// causes a cutoff, and then the other moves need not even be sorted.
AlphaBeta::Entry AlphaBeta::search_moves(const Node& node, std::optional<Move> first, int depth,
                                         int alpha, int beta) {
    Entry best{-infinite, static_cast<std::int8_t>(depth), Bound::Upper};
    const auto keep_if_best = [&](Move move, int score) {
        if (score <= best.score) return;
        best.score = static_cast<std::int16_t>(score);
        best.move = move;
    };
    if (first)
        keep_if_best(*first,
                     search_move(network_.after(node, *first), true, depth, 0, alpha, beta));
    if (best.score >= beta) return best;

    std::array<ScoredMove, 81> moves;
    std::size_t count = 0;
    for (const Move move : node.position.legal_moves())
        if (move != first) moves[count++] = {move_priority(node, move, depth), move};
    const bool may_reduce = depth >= min_depth_to_sort && depth < exhaustive_depth(node.position);
    for (std::size_t rank = 0; rank < count && best.score < beta; ++rank) {
        std::swap(moves[rank], *std::ranges::max_element(moves.data() + rank, moves.data() + count,
                                                         {}, &ScoredMove::score));
        const auto [estimate, move] = moves[rank];
        const bool is_first = rank == 0 && !first;
        const int to_beat = std::max<int>(alpha, best.score);
        const int reduction = may_reduce && !is_first ? reduction_for(estimate, to_beat) : 0;
        // A search that is reduced to nothing would only repeat the estimate.
        const bool is_hopeless = reduction > 0 && reduction >= depth - 1;
        keep_if_best(move, is_hopeless ? estimate
                                       : search_move(network_.after(node, move), is_first, depth,
                                                     reduction, to_beat, beta));
    }
    return best;
}

bool has_short_win(int moves, std::size_t side, const Bitboards& position, Budget& budget) {
    budget.spend(cost_of_a_position);
    const bool is_attacking = position.turn == side;
    if (position.wins_at_once()) return is_attacking;
    if ((is_attacking && moves == 1) || marks_to_win_game(position, side) > moves) return false;

    // The attacker can still complete a line, so some board is open and there is a legal move.
    const auto still_wins = [&](Move move) {
        return has_short_win(is_attacking ? moves - 1 : moves, side, position.after(move), budget);
    };
    return is_attacking ? std::ranges::any_of(position.legal_moves(), still_wins)
                        : std::ranges::all_of(position.legal_moves(), still_wins);
}

}  // namespace tictactoe::ai::ultimate
