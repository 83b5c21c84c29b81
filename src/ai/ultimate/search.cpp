#include "ai/ultimate/search.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::ai::ultimate {
namespace {

constexpr int infinite = win_score + 100;
/// This depth means a search to the end of the game. It uses no reductions, so its scores are
/// proofs.
constexpr int to_the_end = 100;
constexpr std::size_t cost_of_a_node = 3;
constexpr std::size_t cost_of_an_evaluation = 4;
/// From this depth on, sorting the moves by evaluation saves more work than it costs.
constexpr int min_depth_to_sort = 3;
/// A searcher who is choosing a move to play adds this to the weight of its own lines. Like the
/// contempt factor of a chess engine, it keeps the game open instead of simplifying to a draw.
constexpr int playing_contempt = 200;

/// Returns the depth from which a search uses no reductions, and so reaches the end of every line
/// of play.
int exhaustive_depth(const Bitboards& position) {
    return 2 * position.playable_squares();
}

/// Returns how much less deeply to search a move at first. A move is reduced if it comes late in
/// the order and wins no board (late move reduction), and also if its evaluation is far below
/// alpha.
int reduction_for(const Bitboards& position, ScoredMove move, std::size_t rank, int depth,
                  int alpha) {
    if (rank == 0 || depth < min_depth_to_sort || depth >= exhaustive_depth(position)) return 0;
    constexpr int points_per_reduction = 40;
    const int for_score = std::clamp((alpha - move.score) / points_per_reduction, 0, 4);
    if (rank < 2 || position.takes_board(move.move)) return for_score;
    return for_score + (rank >= 4 && depth >= 6 ? 2 : 1);
}

}  // namespace

bool AlphaBeta::Entry::causes_cutoff(int wanted_depth, int alpha, int beta) const {
    const bool deep_enough = depth >= wanted_depth;
    if (bound != Bound::Upper && score >= beta) return deep_enough || score >= win_score;
    if (bound != Bound::Lower && score <= alpha) return deep_enough || score <= -win_score;
    return bound == Bound::Exact && deep_enough;
}

void AlphaBeta::prepare(const Bitboards& root, int contempt, Budget& budget, bool use_large_table) {
    weights_for_ = {weights_, weights_};
    Weight& as_mover = weights_for_[root.turn][OwnLines];
    Weight& as_opponent = weights_for_[root.other()][TheirLines];
    as_mover = {as_mover.opening + contempt, as_mover.endgame + contempt};
    as_opponent = {as_opponent.opening - contempt, as_opponent.endgame - contempt};
    salt_ = contempt == 0 ? 0 : 1U + root.turn;
    budget_ = &budget;
    history_ = {};
    if (use_large_table && budget.left() >= Budget::second / 10)
        table_.fix_size(std::size_t{32} << 20U);
}

Move AlphaBeta::iterative_deepening(const Bitboards& position, Random random, Budget& budget) {
    prepare(position, playing_contempt, budget, true);
    MoveList list = position.legal_moves();
    for (std::size_t count = list.size; count > 1; --count)
        std::swap(list.moves[count - 1], list.moves[random.index_below(count)]);
    return list.size == 1 ? list.moves.front() : deepen(position, list).move;
}

ScoredMove AlphaBeta::analyse(const Bitboards& position, Budget& budget) {
    prepare(position, 0, budget, true);
    return deepen(position, position.legal_moves());
}

ScoredMove AlphaBeta::deepen(const Bitboards& position, MoveList list) {
    for (const Move move : list)
        if (position.wins_game(move)) return {win_score, move};

    int score = evaluate(position, weights_for_[position.turn]);
    int previous_score = score;
    bool exact = false;
    const std::int64_t total_work = budget_->left();
    budget_->attempt(total_work, [&] {
        // An iteration that starts with little budget left would not finish.
        for (int depth = 1; depth < to_the_end && !exact && budget_->left() > total_work / 3;
             ++depth) {
            previous_score = std::exchange(score, search_root(position, list, depth));
            exact = is_decided(score) || depth >= exhaustive_depth(position);
        }
    });
    // A search favours the player who moves last in it. The mean of an odd and an even depth does
    // not.
    return {exact ? score : (score + previous_score) / 2, list.moves.front()};
}

/// Returns the best move's score. Each new best move goes to the front of the list at once, so that
/// it is there if the search is interrupted.
int AlphaBeta::search_root(const Bitboards& position, MoveList& list, int depth) {
    int alpha = -infinite;
    for (std::size_t rank = 0; rank < list.size; ++rank) {
        Move* const move = list.moves.data() + rank;
        // While every move so far loses, one that has not been refuted yet is the best hope.
        const bool is_only_hope = alpha <= -win_score;
        const Move tried = *move;
        if (is_only_hope) std::rotate(list.moves.data(), move, move + 1);
        const int score = search_move(position.after(tried), rank == 0, depth, 0, alpha, infinite);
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
    prepare(position, 0, budget, false);
    const int score = search(position, depth, -infinite, infinite);
    budget_ = nullptr;
    return score;
}

Value AlphaBeta::exact_value(const Bitboards& position, Move move, Budget& budget) {
    constexpr int most_squares_for_small_table = 16;
    prepare(position, 0, budget, position.playable_squares() > most_squares_for_small_table);
    const int score =
        position.wins_game(move) ? win_score : -search(position.after(move), to_the_end, -1, 1);
    return static_cast<Value>(std::clamp(score, -1, 1));
}

int AlphaBeta::static_score(const Bitboards& position) const {
    budget_->spend(cost_of_an_evaluation);
    return position.wins_at_once() ? win_score : evaluate(position, weights_for_[position.turn]);
}

int AlphaBeta::move_priority(const Bitboards& position, Move move, int depth) const {
    if (depth >= min_depth_to_sort) return -static_score(position.after(move));
    constexpr int bonus = 1 << 24;
    const bool frees_opponent = (position.closed & bit_for(move % 9)) != 0;
    return history_[position.turn][move] + (position.takes_board(move) ? bonus : 0) -
           (frees_opponent ? bonus : 0);
}

/// Scores a move by principal variation search. Every move after the first is searched with a null
/// window, and again in full only if it beats alpha. A move with a reduction is first searched that
/// much less deeply.
int AlphaBeta::search_move(const Bitboards& next, bool first, int depth, int reduction, int alpha,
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
int AlphaBeta::search(const Bitboards& position, int depth, int alpha, int beta) {
    budget_->spend(cost_of_a_node);
    const bool can_win = position.can_still_win(position.turn);
    const bool can_lose = position.can_still_win(position.other());
    if ((!can_win && (!can_lose || alpha >= 0)) || (!can_lose && beta <= 0)) return 0;
    if (position.wins_at_once()) return win_score;
    if (depth <= 0) return static_score(position);

    const std::uint64_t key = position.hash() + salt_;
    const Entry* const known = table_.find(key);
    if (known && known->causes_cutoff(depth, alpha, beta)) return known->score;

    ScoredMoves moves;
    std::size_t count = 0;
    for (const Move move : position.legal_moves())
        moves[count++] = {
            known && known->move == move ? INT32_MAX : move_priority(position, move, depth), move};
    Entry best{-infinite, static_cast<std::int8_t>(depth), Bound::Upper};
    for (std::size_t rank = 0; rank < count && best.score < beta; ++rank) {
        std::swap(moves[rank], *std::ranges::max_element(moves.data() + rank, moves.data() + count,
                                                         {}, &ScoredMove::score));
        const int to_beat = std::max<int>(alpha, best.score);
        const int score =
            search_move(position.after(moves[rank].move), rank == 0, depth,
                        reduction_for(position, moves[rank], rank, depth, to_beat), to_beat, beta);
        if (score <= best.score) continue;
        best.score = static_cast<std::int16_t>(score);
        best.move = moves[rank].move;
    }
    if (best.score > alpha) best.bound = best.score >= beta ? Bound::Lower : Bound::Exact;
    if (best.score >= beta && depth < min_depth_to_sort)
        history_[position.turn][best.move] += depth;
    table_.store(key, best);
    return best.score;
}

}  // namespace tictactoe::ai::ultimate
