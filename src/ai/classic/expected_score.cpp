#include "ai/classic/expected_score.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/classic/win_lines.hpp"

namespace tictactoe::ai::classic {
namespace {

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
    const Player leader = result.score > 0 ? position.turn() : opponent(position.turn());
    const int leaders_score = expected_score_on(
        position.table().weights.curve, lasting_lead(position, leader, std::abs(result.score)),
        Network::points_per_log_odds);
    return leader == position.turn() ? leaders_score : full_score - leaders_score;
}

}  // namespace tictactoe::ai::classic
