#include "ai/ultimate/evaluation.hpp"

#include <algorithm>

#include "ai/rating.hpp"

namespace tictactoe::ai::ultimate {
namespace {

/// An Outlook collects what one player's chance in a small board could be after the next mark.
struct Outlook {
    int sum = 0;
    int best = 0;
    int worst = one;
    int places = 0;

    void add_place(int if_taken, int if_lost) {
        sum += if_taken + if_lost;
        best = std::max(best, if_taken);
        worst = std::min(worst, if_lost);
        ++places;
    }

    std::int16_t chance() const {
        constexpr int best_move_percent = 40;
        const int for_both_movers = best_move_percent * (best + worst) +
                                    (100 - best_move_percent) * sum / std::max(places, 1);
        return static_cast<std::int16_t>((for_both_movers + 100) / 200);
    }
};

using PerBoard = std::array<int, 9>;

const ChanceTable& chance_table() {
    static const ChanceTable table;
    return table;
}

constexpr int one_if(bool condition) {
    return condition ? one : 0;
}

/// Prospects describes one player's lines of boards, assuming that the boards are independent.
struct Prospects {
    explicit Prospects(const PerBoard& chance_in_each_board);

    PerBoard chance;
    /// A board's stake is how many more lines the player can expect after winning it than after
    /// losing it. Stakes are not divided after multiplying, so `one * one` stands for 1.
    PerBoard stake{};
    int lines = 0;
    int squared_lines = 0;
};

Prospects::Prospects(const PerBoard& chance_in_each_board) : chance(chance_in_each_board) {
    static constexpr std::array<std::array<std::size_t, 3>, 8> boards_in_lines{
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
#pragma GCC unroll 8
    for (const auto& [a, b, c] : boards_in_lines) {
        stake[a] += chance[b] * chance[c];
        stake[b] += chance[a] * chance[c];
        stake[c] += chance[a] * chance[b];
        const int line = chance[a] * chance[b] * chance[c] / (one * one);
        lines += line;
        squared_lines += line * line;
    }
    squared_lines /= one;
}

/// Returns the gain of a mark that raises the mover's chance in a board and lowers the opponent's.
int gain_of(const Prospects& mover, const Prospects& opponent, std::size_t board, int rise,
            int fall) {
    return static_cast<int>(
        (std::int64_t{rise} * mover.stake[board] + std::int64_t{fall} * opponent.stake[board]) /
        one / one);
}

/// Returns the total of a player's chances in the boards of a set.
int chances_in(const Prospects& player, Nine boards) {
    int total = 0;
    for (unsigned rest = boards; rest != 0; rest &= rest - 1)
        total += player.chance[first_in(rest)];
    return total;
}

void add_board_terms(const Bitboards& position, const Prospects& own, const Prospects& theirs,
                     Terms& terms) {
    const auto lead = [&](std::size_t board) { return own.chance[board] - theirs.chance[board]; };
    terms[OwnLines] = own.lines;
    terms[TheirLines] = theirs.lines;
    terms[SquaredLinesLead] = own.squared_lines - theirs.squared_lines;
    terms[AnyLineLead] = one_if(own.lines > 0) - one_if(theirs.lines > 0);
    terms[CentreLead] = lead(4);
    terms[CornerLead] = lead(0) + lead(2) + lead(6) + lead(8);
    terms[EdgeLead] = lead(1) + lead(3) + lead(5) + lead(7);
    terms[DecidingBoardLead] = chances_in(own, position.deciding_boards(position.turn)) -
                               chances_in(theirs, position.deciding_boards(position.other()));
}

/// Returns the opponent's best gain after being sent to each board, and last after a free move.
std::array<int, 10> reply_gains(const Bitboards& position, const Prospects& own,
                                const Prospects& theirs) {
    // A free move is also worth something for the choice of where it sends the other player.
    constexpr int worth_of_a_free_move = one / 10;
    const ChanceTable& table = chance_table();
    std::array<int, 10> gains{};
    for (std::size_t board = 0; board < 9; ++board) {
        const Chances& chances = table.find(position.marks[position.turn][board],
                                            position.marks[position.other()][board]);
        gains[board] = gain_of(theirs, own, board, chances.their_rise, chances.own_fall);
        gains[Bitboards::any_board] =
            std::max(gains[Bitboards::any_board], gains[board] + worth_of_a_free_move);
    }
    return gains;
}

/// Measures what the player to move can do now, and where that would send the opponent.
void add_move_terms(const Bitboards& position, const Prospects& own, const Prospects& theirs,
                    Terms& terms) {
    const ChanceTable& table = chance_table();
    const std::array<int, 10> replies = reply_gains(position, own, theirs);
    int best_gain = 0;
    int best_net_gain = -replies[Bitboards::any_board];
    int move_count = 0;
    Nine targets = 0;
    for (unsigned boards = position.allowed_boards(); boards != 0; boards &= boards - 1) {
        const std::size_t board = first_in(boards);
        const Nine empty = position.empty_places(board);
        targets |= empty;
        for (unsigned places = empty; places != 0; places &= places - 1, ++move_count) {
            const std::size_t place = first_in(places);
            const Chances& next = table.find(position.marks[position.turn][board] | bit_for(place),
                                             position.marks[position.other()][board]);
            const int gain = gain_of(own, theirs, board, next.own - own.chance[board],
                                     theirs.chance[board] - next.theirs);
            const Nine closed = position.closed | (next.own == one ? bit_for(board) : 0);
            const int reply =
                replies[(closed & bit_for(place)) != 0 ? Bitboards::any_board : place];
            best_gain = std::max(best_gain, gain);
            best_net_gain = std::max(best_net_gain, gain - reply);
        }
    }
    terms[BestGain] = best_gain;
    terms[BestNetGain] = best_net_gain;
    terms[InverseOfMoveCount] = one / std::max(move_count, 1);
    const bool free_move = position.in_play == Bitboards::any_board;
    terms[FreeMove] = one_if(free_move);
    terms[FreeMoveTimesLines] = free_move ? own.lines + theirs.lines : 0;
    const Nine fatal = position.winning_boards(position.other());
    terms[Threatened] = one_if(fatal != 0);
    terms[CannotEscape] = one_if(fatal != 0 && (targets & ~(fatal | position.closed)) == 0);
}

}  // namespace

ChanceTable::ChanceTable() : chances_(index_of(0, all_nine) + 1) {
    // The loops count down, so that every board with one more mark has already been computed.
    for (int own_bits = all_nine; own_bits >= 0; --own_bits) {
        for (int their_bits = all_nine; their_bits >= 0; --their_bits) {
            const auto own = static_cast<Nine>(own_bits);
            const auto theirs = static_cast<Nine>(their_bits);
            if ((own & theirs) == 0) chances_[index_of(own, theirs)] = compute(own, theirs);
        }
    }
}

Chances ChanceTable::compute(Nine own, Nine theirs) const {
    if (has_line(own)) return {.own = one};
    if (has_line(theirs)) return {.theirs = one};
    if ((own | theirs) == all_nine) return {};
    Outlook for_own;
    Outlook for_theirs;
    for (std::size_t place = 0; place < 9; ++place) {
        if (((own | theirs) & bit_for(place)) != 0) continue;
        const Chances& if_own = find(own | bit_for(place), theirs);
        const Chances& if_theirs = find(own, theirs | bit_for(place));
        for_own.add_place(if_own.own, if_theirs.own);
        for_theirs.add_place(if_theirs.theirs, if_own.theirs);
    }
    return {.own = for_own.chance(),
            .theirs = for_theirs.chance(),
            .their_rise = static_cast<std::int16_t>(for_theirs.best - for_theirs.chance()),
            .own_fall = static_cast<std::int16_t>(for_own.chance() - for_own.worst)};
}

Terms terms_of(const Bitboards& position) {
    const ChanceTable& table = chance_table();
    PerBoard own_chances;
    PerBoard their_chances;
    for (std::size_t board = 0; board < 9; ++board) {
        const Chances& chances = table.find(position.marks[position.turn][board],
                                            position.marks[position.other()][board]);
        own_chances[board] = chances.own;
        their_chances[board] = chances.theirs;
    }
    const Prospects own(own_chances);
    const Prospects theirs(their_chances);
    Terms terms{};
    terms[Tempo] = one;
    add_board_terms(position, own, theirs, terms);
    add_move_terms(position, own, theirs, terms);
    return terms;
}

int evaluate(const Bitboards& position, const Weights& weights) {
    const Terms terms = terms_of(position);
    int opening = 0;
    int endgame = 0;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        opening += weights[term].opening * terms[term];
        endgame += weights[term].endgame * terms[term];
    }
    const int playable = position.playable_squares();
    const int score = (opening / one * playable + endgame / one * (81 - playable)) / 81;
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
