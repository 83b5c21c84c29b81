#include "ai/ultimate/evaluation.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "ai/rating.hpp"

namespace tictactoe::ai::ultimate {
namespace {

using PerBoard = std::array<int, 9>;

/// Prospects describes how one player stands in the nine small boards.
struct Prospects {
    PerBoard chance;
    PerBoard rise;
    PerBoard fall;
    /// This is how many more lines the player can expect after winning a board than after losing
    /// it.
    PerBoard stake;
    Nine threats = 0;
    int lines = 0;
};

/// Sets the stakes and the expected lines, assuming that the boards are independent.
void count_lines(Prospects& prospects) {
    const PerBoard& p = prospects.chance;
    const auto both = [&](std::size_t first, std::size_t second) { return p[first] * p[second]; };
    prospects.stake = {both(1, 2) + both(3, 6) + both(4, 8),
                       both(0, 2) + both(4, 7),
                       both(0, 1) + both(5, 8) + both(4, 6),
                       both(0, 6) + both(4, 5),
                       both(0, 8) + both(1, 7) + both(2, 6) + both(3, 5),
                       both(2, 8) + both(3, 4),
                       both(0, 3) + both(7, 8) + both(2, 4),
                       both(1, 4) + both(6, 8),
                       both(2, 5) + both(6, 7) + both(0, 4)};
    int sum = 0;
    for (std::size_t board = 0; board < 9; ++board) {
        prospects.stake[board] /= one;
        sum += p[board] * prospects.stake[board];
    }
    // The sum counts each line once for each of its three boards.
    prospects.lines = sum / (3 * one);
}

Prospects prospects_of(const Bitboards& position, std::size_t side) {
    static const ChanceTable table;
    Prospects prospects;
    for (std::size_t board = 0; board < 9; ++board) {
        const Chances& chances =
            table.find(position.marks[side][board], position.marks[1 - side][board]);
        prospects.chance[board] = chances.now;
        prospects.rise[board] = chances.rise;
        prospects.fall[board] = chances.fall;
        prospects.threats |= static_cast<Nine>((chances.threat ? 1U : 0U) << board);
    }
    count_lines(prospects);
    return prospects;
}

/// Returns how much the next mark in each board could add to the player's lead in expected lines.
PerBoard gains_of(const Prospects& player, const Prospects& opponent) {
    PerBoard gains;
    for (std::size_t board = 0; board < 9; ++board)
        gains[board] = (player.rise[board] * player.stake[board] +
                        opponent.fall[board] * opponent.stake[board]) /
                       one;
    return gains;
}

constexpr int one_if(bool condition) {
    return condition ? one : 0;
}

void add_line_terms(const Prospects& own, const Prospects& theirs, Terms& terms) {
    const auto lead = [&](std::size_t board) { return own.chance[board] - theirs.chance[board]; };
    terms[OwnLines] = own.lines;
    terms[TheirLines] = theirs.lines;
    terms[OwnLinesSquared] = own.lines * own.lines / one;
    terms[TheirLinesSquared] = theirs.lines * theirs.lines / one;
    terms[CentreLead] = lead(4);
    terms[CornerLead] = lead(0) + lead(2) + lead(6) + lead(8);
    terms[EdgeLead] = lead(1) + lead(3) + lead(5) + lead(7);
}

/// Measures what the player to move can do now, and where each player can send the other.
void add_move_terms(const Bitboards& position, const Prospects& own, const Prospects& theirs,
                    Terms& terms) {
    const PerBoard own_gains = gains_of(own, theirs);
    const PerBoard their_gains = gains_of(theirs, own);
    const Nine own_safe = all_nine & ~(position.closed | theirs.threats);
    const Nine their_safe = all_nine & ~(position.closed | own.threats);
    for (std::size_t board = 0; board < 9; ++board) {
        const Nine empty = position.empty_places(board);
        terms[SafeMoveLead] += (size_of(empty & own_safe) - size_of(empty & their_safe)) * one / 8;
        terms[OwnGreatestGain] = std::max(terms[OwnGreatestGain], own_gains[board]);
        terms[TheirGreatestGain] = std::max(terms[TheirGreatestGain], their_gains[board]);
    }

    Nine targets = 0;
    Nine targets_after_taking = 0;
    for (unsigned rest = position.allowed_boards(); rest != 0; rest &= rest - 1) {
        const auto board = static_cast<std::size_t>(std::countr_zero(rest));
        const Nine empty = position.empty_places(board);
        targets |= empty;
        targets_after_taking |= static_cast<Nine>(
            completing_places[position.marks[position.turn][board]] & empty & ~bit_for(board));
        terms[GainInPlay] = std::max(terms[GainInPlay], own_gains[board]);
    }
    terms[LeastReplyGain] = terms[TheirGreatestGain];
    for (unsigned rest = targets & (all_nine ^ position.closed); rest != 0; rest &= rest - 1)
        terms[LeastReplyGain] = std::min(
            terms[LeastReplyGain], their_gains[static_cast<std::size_t>(std::countr_zero(rest))]);

    const bool free_move = position.in_play == Bitboards::any_board;
    terms[FreeMove] = one_if(free_move);
    terms[FreeMoveTimesLines] = free_move ? own.lines + theirs.lines : 0;
    terms[CanTakeBoard] = one_if((own.threats & position.allowed_boards()) != 0);
    terms[CanTakeBoardSafely] = one_if((targets_after_taking & own_safe) != 0);
    terms[NoSafeMove] = one_if((targets & own_safe) == 0);
}

}  // namespace

Terms terms_of(const Bitboards& position) {
    const Prospects own = prospects_of(position, position.turn);
    const Prospects theirs = prospects_of(position, position.other());
    const Nine own_won = position.won[position.turn];
    const Nine their_won = position.won[position.other()];
    Terms terms{};
    terms[Tempo] = one;
    terms[WonBoardLead] = (size_of(own_won) - size_of(their_won)) * one;
    terms[ThreatLead] = (size_of(own.threats) - size_of(theirs.threats)) * one;
    terms[OwnDecisiveThreat] = one_if((completing_places[own_won] & own.threats) != 0);
    terms[TheirDecisiveThreat] = one_if((completing_places[their_won] & theirs.threats) != 0);
    terms[CanStillWinLead] = one_if(own.lines > 0) - one_if(theirs.lines > 0);
    add_line_terms(own, theirs, terms);
    add_move_terms(position, own, theirs, terms);
    return terms;
}

int evaluate(const Bitboards& position, const Weights& weights) {
    const Terms terms = terms_of(position);
    std::int64_t opening = 0;
    std::int64_t endgame = 0;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        opening += std::int64_t{weights[term].opening} * terms[term];
        endgame += std::int64_t{weights[term].endgame} * terms[term];
    }
    const int playable = position.playable_squares();
    const auto score =
        static_cast<int>((opening * playable + endgame * (81 - playable)) / 81 / one);
    // A player who can no longer complete a line cannot be ahead.
    return std::clamp(score, position.can_still_win(position.other()) ? -max_evaluation : 0,
                      position.can_still_win(position.turn) ? max_evaluation : 0);
}

int expected_score_on(const ScoreCurve& curve, int score) {
    if (score < 0) return full_score - expected_score_on(curve, -score);
    const auto below = static_cast<std::size_t>(score / score_curve_step);
    if (below + 1 >= curve.size()) return curve.back();
    return curve[below] +
           (curve[below + 1] - curve[below]) * (score % score_curve_step) / score_curve_step;
}

}  // namespace tictactoe::ai::ultimate
