#include "ai/ultimate/evaluation.hpp"

#include <algorithm>
#include <vector>

namespace tictactoe::ai::ultimate {
namespace {

// These weights were fitted by logistic regression to the results of self-play.
constexpr float best_move_probability = 0.39F;
constexpr float line_weight = 645;
constexpr float won_board_weight = 21;
constexpr float tempo_weight = 27;
constexpr float free_move_weight = 129;
// Counting lines overrates a board that lies on several of them, and these weights correct for
// that.
constexpr float centre_weight = -131;
constexpr float corner_weight = -97;
constexpr float edge_weight = -57;

/// This weight was set by hand. Like the contempt factor of a chess engine, it makes the searcher
/// keep its own lines open instead of simplifying to a draw.
constexpr float contempt = 200;

/// This table reads a set of places as the digits of a base 3 number, so that two players' sets
/// combine into one index.
constexpr auto in_base_three = [] {
    std::array<std::uint16_t, all_nine + 1> table{};
    for (std::size_t set = 1; set < table.size(); ++set)
        table.at(set) = static_cast<std::uint16_t>(std::size_t{3} * table.at(set / 2) + set % 2);
    return table;
}();

std::size_t index_of(Nine ones, Nine twos) {
    return in_base_three[ones] + std::size_t{2} * in_base_three[twos];
}

/// Returns the probability of winning a small board, for every arrangement of marks. The model
/// assumes that each player is equally likely to make the next mark. That mark is the best one with
/// `best_move_probability`, and is otherwise random.
std::vector<float> make_win_probabilities() {
    std::vector<float> win_probabilities(index_of(0, all_nine) + 1);
    // The loops count down, so that every board with one more mark has already been computed.
    for (int own_bits = all_nine; own_bits >= 0; --own_bits) {
        for (int their_bits = all_nine; their_bits >= 0; --their_bits) {
            if ((own_bits & their_bits) != 0) continue;
            const auto own = static_cast<Nine>(own_bits);
            const auto theirs = static_cast<Nine>(their_bits);
            float& probability = win_probabilities[index_of(own, theirs)];
            probability = has_line(own) ? 1 : 0;
            if (has_line(own) || has_line(theirs) || (own | theirs) == all_nine) continue;
            float sum = 0;
            float best = 0;
            float worst = 1;
            for (std::size_t place = 0; place < 9; ++place) {
                if (((own | theirs) & bit_for(place)) != 0) continue;
                const float if_own = win_probabilities[index_of(own | bit_for(place), theirs)];
                const float if_theirs = win_probabilities[index_of(own, theirs | bit_for(place))];
                sum += if_own + if_theirs;
                best = std::max(best, if_own);
                worst = std::min(worst, if_theirs);
            }
            const auto choices = static_cast<float>(9 - std::popcount<Nine>(own | theirs));
            probability = (best_move_probability * (best + worst) +
                           (1 - best_move_probability) * sum / choices) /
                          2;
        }
    }
    return win_probabilities;
}

using Probabilities = std::array<float, 9>;

/// Returns the expected number of completed lines of boards, assuming that the boards are
/// independent.
float lines_expected(const Probabilities& p) {
    return p[4] * (p[0] * p[8] + p[2] * p[6] + p[1] * p[7] + p[3] * p[5]) +
           p[0] * (p[1] * p[2] + p[3] * p[6]) + p[8] * (p[6] * p[7] + p[2] * p[5]);
}

float boards_expected(const Probabilities& p) {
    return centre_weight * p[4] + corner_weight * (p[0] + p[2] + p[6] + p[8]) +
           edge_weight * (p[1] + p[3] + p[5] + p[7]);
}

}  // namespace

int evaluate(const Bitboards& position, std::size_t searcher) {
    static const std::vector<float> win_probabilities = make_win_probabilities();
    Probabilities own;
    Probabilities theirs;

    float boards_ahead = 0;
    for (std::size_t board = 0; board < 9; ++board) {
        const Nine own_marks = position.marks[position.turn][board];
        const Nine their_marks = position.marks[position.other()][board];
        own[board] = win_probabilities[index_of(own_marks, their_marks)];
        theirs[board] = win_probabilities[index_of(their_marks, own_marks)];

        boards_ahead +=
            (own_marks == all_nine ? 1.0F : 0.0F) - (their_marks == all_nine ? 1.0F : 0.0F);
    }
    const bool free_move = position.in_play == Bitboards::any_board;

    const float own_lines = lines_expected(own);
    const float their_lines = lines_expected(theirs);
    const float lead = own_lines - their_lines;
    // Having the move matters more when more lines are still open.
    const float open_lines = own_lines + their_lines;
    const float initiative = tempo_weight + (free_move ? free_move_weight : 0);
    const float searcher_lines = position.turn == searcher ? own_lines : -their_lines;
    return static_cast<int>(line_weight * lead + contempt * searcher_lines + boards_expected(own) -
                            boards_expected(theirs) + won_board_weight * boards_ahead +
                            initiative * open_lines);
}

}  // namespace tictactoe::ai::ultimate
