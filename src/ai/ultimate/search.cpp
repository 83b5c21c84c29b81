#include "ai/ultimate/search.hpp"

#include <algorithm>

#include "ai/ultimate/evaluation.hpp"

namespace tictactoe::ai::ultimate {
namespace {

constexpr int decided = 20'000;
constexpr int infinite = decided + 100;
/// A depth that the game's end always comes before. Nothing is reduced there, so scores are proofs.
constexpr int to_the_end = 100;
constexpr std::size_t cost_of_a_node = 3;
/// A proof has no cheap leaves: it evaluates every move of every node, to order them.
constexpr std::size_t cost_of_a_proof_node = 10;

/// Only an end of the game gives such a score, so it is a proof at any depth.
bool is_decided(int score) {
    return std::abs(score) >= decided;
}

bool wins_game(const Bitboards& position, Move move) {
    return position.takes_board(move) && has_line(position.won[position.turn] | bit_for(move / 9));
}

}  // namespace

bool AlphaBeta::Entry::settles(int wanted_depth, int alpha, int beta) const {
    const bool deep_enough = depth >= wanted_depth;
    if (bound != Bound::Upper && score >= beta) return deep_enough || score >= decided;
    if (bound != Bound::Lower && score <= alpha) return deep_enough || score <= -decided;
    return bound == Bound::Exact && deep_enough;
}

void AlphaBeta::prepare(const Bitboards& root, Budget& budget, bool deep) {
    searcher_ = root.turn;
    budget_ = &budget;
    history_ = {};
    if (deep) table_.fix_size(std::size_t{32} << 20U);
}

Move AlphaBeta::best_guess(const Bitboards& position, int most_depth, Random random,
                           Budget& budget) {
    prepare(position, budget, most_depth > 8);
    MoveList list = position.legal_moves();
    for (std::size_t count = list.size; count > 1; --count)
        std::swap(list.moves[count - 1], list.moves[random.next() % count]);
    for (const Move move : list)
        if (list.size == 1 || wins_game(position, move)) return move;

    const std::int64_t whole = budget.left();
    budget.attempt(whole, [&] {
        int alpha = 0;
        // A pass that starts late would not finish. Reductions make twice the squares a full depth.
        for (int depth = 1; depth <= std::min(most_depth, 2 * position.playable_squares()) &&
                            !is_decided(alpha) && budget.left() > whole / 3;
             ++depth) {
            alpha = -infinite;
            for (std::size_t rank = 0; rank < list.size; ++rank) {
                const int score =
                    search_move(position, list.moves[rank], std::min<std::size_t>(rank, 1), depth,
                                alpha, infinite);
                if (score <= alpha) continue;
                alpha = score;
                // Each improvement goes to the front, so an unfinished pass leaves the best there.
                Move* const move = list.moves.data() + rank;
                if (score > -decided) std::rotate(list.moves.data(), move, move + 1);
            }
        }
    });
    return list.moves.front();
}

Value AlphaBeta::exact_value(const Bitboards& position, Move move, Budget& budget) {
    prepare(position, budget, position.playable_squares() > 16);
    const int score =
        wins_game(position, move) ? decided : -search(position.after(move), to_the_end, -1, 1);
    return static_cast<Value>(std::clamp(score, -1, 1));
}

int AlphaBeta::promise(const Bitboards& position, Move move, int depth) const {
    // Far from the leaves, a look at the position after the move pays for itself.
    if (depth >= 4) return -evaluate(position.after(move), searcher_);
    constexpr int much = 1 << 24;
    const bool frees_opponent = (position.closed & bit_for(move % 9)) != 0;
    return history_[position.turn][move] + (position.takes_board(move) ? much : 0) -
           (frees_opponent ? much : 0);
}

/// Principal variation search: after the first move, each is only asked to beat alpha, and a late
/// quiet one is asked at less depth first.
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

// The position is not lost: a move that wins the game is seen before it is made.
int AlphaBeta::search(const Bitboards& position, int depth, int alpha, int beta) {
    budget_->spend(depth == to_the_end ? cost_of_a_proof_node : cost_of_a_node);
    const bool can_win = position.can_still_win(position.turn);
    const bool can_lose = position.can_still_win(position.other());
    if ((!can_win && (!can_lose || alpha >= 0)) || (!can_lose && beta <= 0)) return 0;
    if (position.wins_at_once()) return decided;
    if (depth <= 0) return evaluate(position, searcher_);

    const std::uint64_t key = position.hash() + searcher_;
    const Entry* const known = table_.find(key);
    if (known && known->settles(depth, alpha, beta)) return known->score;

    ScoredMoves moves;
    std::size_t count = 0;
    for (const Move move : position.legal_moves())
        moves[count++] = {known && known->move == move ? INT32_MAX : promise(position, move, depth),
                          move};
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
