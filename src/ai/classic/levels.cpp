#include "ai/classic/levels.hpp"

#include <algorithm>
#include <bit>

#include "ai/classic/full_search.hpp"
#include "ai/classic/moves.hpp"
#include "ai/classic/search.hpp"
#include "ai/classic/win_lines.hpp"

namespace tictactoe::ai::classic {
namespace {

/// This much noise hides every difference between moves, except a win or a loss that is seen.
constexpr int aimless = 100'000;

// On 3x3, seeing 2 moves ahead finds a block, 3 a fork, 4 the opponent's fork, and 6 everything.
constexpr SkillTable skills_on_3x3{{
    {.sight = 100, .noise = aimless},
    {.sight = 130, .noise = 900},
    {.sight = 170, .noise = 500},
    {.sight = 200, .noise = 250},
    {.sight = 330, .noise = 200},
    {.sight = 370, .noise = 170},
    {.sight = 500, .noise = 140},
    {.sight = 545, .noise = 140},
    {.sight = 580, .noise = 140},
    {.work = Budget::second},
}};

constexpr SkillTable skills_on_larger_boards{{
    {.sight = 175, .noise = aimless},
    {.sight = 185, .noise = 1100},
    {.sight = 195, .noise = 440},
    {.sight = 200, .noise = 210},
    {.sight = 240, .noise = 155},
    {.sight = 280, .noise = 135},
    {.sight = 420, .noise = 90},
    {.sight = 420, .noise = 80, .work = Budget::second / 700},
    {.sight = 500, .noise = 70, .work = Budget::second / 15},
    {.work = Budget::second},
}};

/// Returns about 200 + 100 * log2(weight), or zero for a weight of zero. With this
/// scale, noise makes a level confuse similar moves, but not a good move with a pointless one.
int points_for(std::int64_t weight) {
    const auto digits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(weight)));
    return digits == 0 ? 0 : 100 * digits + static_cast<int>(100 * weight >> (digits - 1));
}

int points_for(const SearchResult& result) {
    const int moves = SearchResult::win_score - std::abs(result.score);
    if (result.looks_won()) return points_for_win_in(moves);
    return result.looks_lost() ? -points_for_win_in(moves) : result.score;
}

std::vector<MoveScore> with_points(const Position& position, const Cells& moves, int points) {
    std::vector<MoveScore> scores;
    moves.for_each([&](Cell move) { scores.push_back({position.square(move), points}); });
    return scores;
}

}  // namespace

const SkillTable& skills_on(const Rules& rules) {
    return rules == Rules{} ? skills_on_3x3 : skills_on_larger_boards;
}

std::vector<MoveScore> first_impressions(const Position& position) {
    const std::vector<std::int64_t> weights = line_weights(position, win_lines(position));
    const bool is_small = position.empty_count() <= full_search_limit;
    std::vector<MoveScore> scores;
    (is_small ? position.empty_cells() : cells_near_marks(position, 1)).for_each([&](Cell move) {
        scores.push_back({position.square(move), points_for(weights[move])});
    });
    return scores;
}

std::vector<MoveScore> scores_within(Position position, int depth) {
    // The search recognises a fork without playing it out, so it sees at least this far.
    constexpr int least_search_depth = 3;
    constexpr std::size_t most_moves_considered = 12;

    const Cells urgent = depth < 2 ? position.threats(position.turn()) : win_or_block(position);
    if (!urgent.empty()) return with_points(position, urgent, 0);
    if (depth < least_search_depth) return first_impressions(position);

    CellList moves = likely_moves(position, Random(0));
    moves.resize(std::min(moves.size(), most_moves_considered));
    std::vector<MoveScore> scores;
    for (const SearchResult& result : score_each(position, moves, depth - least_search_depth))
        scores.push_back({position.square(result.move), points_for(result)});
    return scores;
}

}  // namespace tictactoe::ai::classic
