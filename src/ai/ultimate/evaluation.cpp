#include "ai/ultimate/evaluation.hpp"

#include <algorithm>
#include <vector>

namespace tictactoe::ai::ultimate {
namespace {

// Fitted by logistic regression to the results of games that the search played against itself.
constexpr float greed = 0.39F;
constexpr float line_weight = 645;
constexpr float won_board_weight = 21;
constexpr float tempo_weight = 27;
constexpr float free_move_weight = 129;
// The lines overrate a board that lies on several of them, and these take the excess back.
constexpr float centre_weight = -131;
constexpr float corner_weight = -97;
constexpr float edge_weight = -57;

/// Not fitted: it makes the searcher keep its own lines open rather than trade down to a draw.
constexpr float ambition = 200;

/// A set of places as a number in base 3, so that two sets add up to one index.
constexpr auto in_base_three = [] {
    std::array<std::uint16_t, all_nine + 1> table{};
    for (std::size_t set = 1; set < table.size(); ++set)
        table.at(set) = static_cast<std::uint16_t>(std::size_t{3} * table.at(set / 2) + set % 2);
    return table;
}();

std::size_t code_of(Nine ones, Nine twos) {
    return in_base_three[ones] + std::size_t{2} * in_base_three[twos];
}

/// The chance of winning a small board, for every way to fill it. Each next mark is as likely
/// either player's, and is the best one for a share `greed` of the time.
std::vector<float> make_outlooks() {
    std::vector<float> outlooks(code_of(0, all_nine) + 1);
    // Downwards, so that the boards with one mark more come first.
    for (int own_bits = all_nine; own_bits >= 0; --own_bits) {
        for (int their_bits = all_nine; their_bits >= 0; --their_bits) {
            if ((own_bits & their_bits) != 0) continue;
            const auto own = static_cast<Nine>(own_bits);
            const auto theirs = static_cast<Nine>(their_bits);
            float& chance = outlooks[code_of(own, theirs)];
            chance = has_line(own) ? 1 : 0;
            if (has_line(own) || has_line(theirs) || (own | theirs) == all_nine) continue;
            float sum = 0;
            float best = 0;
            float worst = 1;
            for (std::size_t place = 0; place < 9; ++place) {
                if (((own | theirs) & bit_for(place)) != 0) continue;
                const float if_own = outlooks[code_of(own | bit_for(place), theirs)];
                const float if_theirs = outlooks[code_of(own, theirs | bit_for(place))];
                sum += if_own + if_theirs;
                best = std::max(best, if_own);
                worst = std::min(worst, if_theirs);
            }
            const auto choices = static_cast<float>(9 - std::popcount<Nine>(own | theirs));
            chance = (greed * (best + worst) + (1 - greed) * sum / choices) / 2;
        }
    }
    return outlooks;
}

using Chances = std::array<float, 9>;

/// The expected number of lines of boards, were the boards independent.
float lines_expected(const Chances& p) {
    return p[4] * (p[0] * p[8] + p[2] * p[6] + p[1] * p[7] + p[3] * p[5]) +
           p[0] * (p[1] * p[2] + p[3] * p[6]) + p[8] * (p[6] * p[7] + p[2] * p[5]);
}

float boards_expected(const Chances& p) {
    return centre_weight * p[4] + corner_weight * (p[0] + p[2] + p[6] + p[8]) +
           edge_weight * (p[1] + p[3] + p[5] + p[7]);
}

}  // namespace

int evaluate(const Bitboards& position, std::size_t searcher) {
    static const std::vector<float> outlooks = make_outlooks();
    Chances own;
    Chances theirs;

    float boards_ahead = 0;
    for (std::size_t board = 0; board < 9; ++board) {
        const Nine own_marks = position.marks[position.turn][board];
        const Nine their_marks = position.marks[position.other()][board];
        own[board] = outlooks[code_of(own_marks, their_marks)];
        theirs[board] = outlooks[code_of(their_marks, own_marks)];

        boards_ahead +=
            (own_marks == all_nine ? 1.0F : 0.0F) - (their_marks == all_nine ? 1.0F : 0.0F);
    }
    const bool free_move = position.in_play == Bitboards::any_board;

    const float own_lines = lines_expected(own);
    const float their_lines = lines_expected(theirs);
    const float lead = own_lines - their_lines;
    // A move is worth the more, the more there is left to play for.
    const float stake = own_lines + their_lines;
    const float initiative = tempo_weight + (free_move ? free_move_weight : 0);
    const float hope = position.turn == searcher ? own_lines : -their_lines;
    return static_cast<int>(line_weight * lead + ambition * hope + boards_expected(own) -
                            boards_expected(theirs) + won_board_weight * boards_ahead +
                            initiative * stake);
}

}  // namespace tictactoe::ai::ultimate
