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
/// A node of a proof costs more, because it evaluates every move in order to sort them.
constexpr std::size_t cost_of_a_proof_node = 10;
/// A searcher who is choosing a move to play adds this to the weight of its own lines. Like the
/// contempt factor of a chess engine, it keeps the game open instead of simplifying to a draw.
constexpr int playing_contempt = 200;

bool wins_game(const Bitboards& position, Move move) {
    return position.takes_board(move) && has_line(position.won[position.turn] | bit_for(move / 9));
}

}  // namespace

bool AlphaBeta::Entry::causes_cutoff(int wanted_depth, int alpha, int beta) const {
    const bool deep_enough = depth >= wanted_depth;
    if (bound != Bound::Upper && score >= beta) return deep_enough || score >= win_score;
    if (bound != Bound::Lower && score <= alpha) return deep_enough || score <= -win_score;
    return bound == Bound::Exact && deep_enough;
}

void AlphaBeta::prepare(const Bitboards& root, int contempt, Budget& budget, bool deep) {
    weights_for_ = {weights_, weights_};
    Weight& as_mover = weights_for_[root.turn][OwnLines];
    Weight& as_opponent = weights_for_[root.other()][TheirLines];
    as_mover = {as_mover.opening + contempt, as_mover.endgame + contempt};
    as_opponent = {as_opponent.opening - contempt, as_opponent.endgame - contempt};
    salt_ = contempt == 0 ? 0 : 1U + root.turn;
    budget_ = &budget;
    history_ = {};
    if (deep && budget.left() >= Budget::second / 10) table_.fix_size(std::size_t{32} << 20U);
}

Move AlphaBeta::iterative_deepening(const Bitboards& position, int max_depth, Random random,
                                    Budget& budget) {
    prepare(position, playing_contempt, budget, max_depth > 8);
    MoveList list = position.legal_moves();
    for (std::size_t count = list.size; count > 1; --count)
        std::swap(list.moves[count - 1], list.moves[random.next() % count]);
    return list.size == 1 ? list.moves.front() : deepen(position, list, max_depth).move;
}

ScoredMove AlphaBeta::analyse(const Bitboards& position, Budget& budget) {
    prepare(position, 0, budget, true);
    return deepen(position, position.legal_moves(), any_depth);
}

ScoredMove AlphaBeta::deepen(const Bitboards& position, MoveList list, int max_depth) {
    for (const Move move : list)
        if (wins_game(position, move)) return {win_score, move};

    int score = evaluate(position, weights_for_[position.turn]);
    int previous_score = score;
    const std::int64_t total_work = budget_->left();
    budget_->attempt(total_work, [&] {
        // An iteration that starts with little budget left would not finish. Because of reductions,
        // reaching the end of the game can take a depth of twice the playable squares.
        for (int depth = 1; depth <= std::min(max_depth, 2 * position.playable_squares()) &&
                            !is_decided(score) && budget_->left() > total_work / 3;
             ++depth)
            previous_score = std::exchange(score, search_root(position, list, depth));
    });
    // A search favours the player who moves last in it. The mean of an odd and an even depth does
    // not.
    return {is_decided(score) ? score : (score + previous_score) / 2, list.moves.front()};
}

/// Returns the best move's score. Each new best move goes to the front of the list at once, so that
/// it is there if the search is interrupted.
int AlphaBeta::search_root(const Bitboards& position, MoveList& list, int depth) {
    int alpha = -infinite;
    for (std::size_t rank = 0; rank < list.size; ++rank) {
        Move* const move = list.moves.data() + rank;
        const int score =
            search_move(position, *move, std::min<std::size_t>(rank, 1), depth, alpha, infinite);
        if (score <= alpha) continue;
        alpha = score;
        if (score > -win_score) std::rotate(list.moves.data(), move, move + 1);
    }
    return alpha;
}

Value AlphaBeta::exact_value(const Bitboards& position, Move move, Budget& budget) {
    prepare(position, 0, budget, position.playable_squares() > 16);
    const int score =
        wins_game(position, move) ? win_score : -search(position.after(move), to_the_end, -1, 1);
    return static_cast<Value>(std::clamp(score, -1, 1));
}

int AlphaBeta::move_priority(const Bitboards& position, Move move, int depth) const {
    // Far from the leaves, good move ordering saves more work than the evaluation costs.
    if (depth >= 4) return -evaluate(position.after(move), weights_for_[position.other()]);
    constexpr int bonus = 1 << 24;
    const bool frees_opponent = (position.closed & bit_for(move % 9)) != 0;
    return history_[position.turn][move] + (position.takes_board(move) ? bonus : 0) -
           (frees_opponent ? bonus : 0);
}

/// Scores a move by principal variation search. Every move after the first is searched with a null
/// window, and again in full only if it beats alpha. A late move that wins no board is first
/// searched less deeply (late move reduction).
int AlphaBeta::search_move(const Bitboards& position, Move move, std::size_t rank, int depth,
                           int alpha, int beta) {
    const Bitboards next = position.after(move);
    if (depth == to_the_end) return -search(next, depth, -beta, -alpha);
    if (rank > 0) {
        const bool late = rank >= 2 && depth >= 3 && !position.takes_board(move);
        const int reduction = rank >= 4 && depth >= 6 ? 2 : 1;
        int score = late ? -search(next, depth - 1 - reduction, -alpha - 1, -alpha) : infinite;
        if (score > alpha) score = -search(next, depth - 1, -alpha - 1, -alpha);
        if (score <= alpha || score >= beta) return score;
    }
    return -search(next, depth - 1, -beta, -alpha);
}

// Returns the position's score for the player to move. That player has not lost yet, because the
// search detects a winning move before it plays one.
int AlphaBeta::search(const Bitboards& position, int depth, int alpha, int beta) {
    budget_->spend(depth == to_the_end ? cost_of_a_proof_node : cost_of_a_node);
    const bool can_win = position.can_still_win(position.turn);
    const bool can_lose = position.can_still_win(position.other());
    if ((!can_win && (!can_lose || alpha >= 0)) || (!can_lose && beta <= 0)) return 0;
    if (position.wins_at_once()) return win_score;
    if (depth <= 0) return evaluate(position, weights_for_[position.turn]);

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
        const int score = search_move(position, moves[rank].move, rank, depth,
                                      std::max<int>(alpha, best.score), beta);
        if (score <= best.score) continue;
        best.score = static_cast<std::int16_t>(score);
        best.move = moves[rank].move;
    }
    if (best.score > alpha) best.bound = best.score >= beta ? Bound::Lower : Bound::Exact;
    if (best.score >= beta && depth < 4) history_[position.turn][best.move] += depth;
    table_.store(key, best);
    return best.score;
}

}  // namespace tictactoe::ai::ultimate
