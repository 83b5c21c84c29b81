#include "ai/classic/expected_score.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "ai/classic/win_lines.hpp"
#include "ai/rating.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Returns the logistic function of lead / points_per_log_odds, in thousandths. The lead must not
/// be negative.
int logistic(int lead, int points_per_log_odds) {
    // The table has an entry for each half of a unit, and the result is interpolated between them.
    constexpr std::array table{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993};
    const auto index = static_cast<std::size_t>(2 * lead / points_per_log_odds);
    if (index + 1 >= table.size()) return table.back();
    const int remainder = 2 * lead % points_per_log_odds;
    return table[index] + (table[index + 1] - table[index]) * remainder / points_per_log_odds;
}

/// Returns the part of a lead that is likely to last. The weights are fitted to five in a row on an
/// open board, and a draw is more likely if the leader has fewer lines left, or needs longer ones.
int lasting_lead(const Position& position, Player leader, int lead) {
    constexpr std::int64_t ample = std::int64_t{12} * line_potential;
    const auto room =
        std::min<std::int64_t>(potential(position, win_lines(position), leader), ample);
    const int extra_length = std::max(0, position.rules().win_length() - 5);
    return static_cast<int>(lead * room / ample * room / ample) >> (2 * extra_length);
}

}  // namespace

int expected_score(const Position& position, SearchResult result) {
    if (result.looks_won()) return full_score;
    if (result.looks_lost()) return 0;
    const Weights& weights = position.table().weights;
    const int lead = result.score + weights.mover_bias;
    const Player leader = lead > 0 ? position.turn() : opponent(position.turn());
    const int leaders_score =
        logistic(lasting_lead(position, leader, std::abs(lead)), weights.points_per_log_odds);
    return leader == position.turn() ? leaders_score : full_score - leaders_score;
}

}  // namespace tictactoe::ai::classic
