#include "ai/training/puzzle.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <deque>

#include "ai/coach/forced_win.hpp"

namespace tictactoe::ai {
namespace {

constexpr std::size_t most_winning_moves = 2;

/// Returns whether a medium player finds the win clearly more often than a guess would.
bool is_obvious(int length, Engine& engine, const AnyGame& game, Budget& budget) {
    constexpr std::size_t tries = 24;
    const std::size_t allowed = 2 + tries / game.legal_moves().size();
    std::vector<Square> right;
    std::vector<Square> wrong;
    for (std::uint64_t seed = 0; seed < tries && right.size() <= allowed; ++seed) {
        const Square move = charged_move(levels::medium, Random(seed), engine, game, budget);
        if (std::ranges::count(wrong, move) > 0) continue;
        const bool wins = std::ranges::count(right, move) > 0 ||
                          move_wins_within(length, move, engine, game, budget);
        (wins ? right : wrong).push_back(move);
    }
    return right.size() > allowed;
}

/// Returns the square's number after one of the eight symmetries of a square grid.
int number_under(unsigned symmetry, Square square, Grid grid) {
    if ((symmetry & 1U) != 0) square.col = grid.cols - 1 - square.col;
    if ((symmetry & 2U) != 0) square.row = grid.rows - 1 - square.row;
    if ((symmetry & 4U) != 0 && grid.cols == grid.rows) std::swap(square.col, square.row);
    return square.row * grid.cols + square.col;
}

/// The wanted length gets this much work, and so does the shortest, which is the last resort. Each
/// length between them gets a quarter of it.
constexpr std::int64_t work_for_a_puzzle = Budget::second * 3 / 5;
/// A position that takes more work than this is dropped, because judging an answer would be slow.
constexpr std::int64_t work_for_a_position = Budget::second / 12;

/// Returns every puzzle of a small game, up to symmetry. Only games in which nobody overlooks a win
/// in one are followed.
std::vector<Exercise> list_puzzles(const Variant& variant, Engine& engine) {
    std::vector<Exercise> puzzles;
    std::set<SymmetricKey> seen;
    Budget budget(Budget::unlimited);
    for (std::deque<AnyGame> queue{AnyGame(variant)}; !queue.empty(); queue.pop_front()) {
        const AnyGame& game = queue.front();
        if (game.over() || engine.wins_within(1, game.turn(), game, budget)) continue;
        for (const Square move : game.legal_moves())
            if (AnyGame next = game.after(move); seen.insert(symmetric_key(next)).second)
                queue.push_back(std::move(next));
        for (int length = shortest_puzzle; length <= engine.longest_puzzle(variant); ++length)
            if (game.turn() == Player::X && is_puzzle(length, engine, game, budget))
                puzzles.push_back({game, length});
    }
    Random random(0);
    for (std::size_t count = puzzles.size(); count > 1; --count)
        std::swap(puzzles[count - 1], puzzles[random.index_below(count)]);
    return puzzles;
}

/// Returns a whole game between two equal players, who are neither beginners nor experts.
AnyGame plausible_game(const Variant& variant, Engine& engine, Random& random, Budget& budget) {
    const Level level(3 + random.below(2));
    AnyGame game(variant);
    while (!game.over())
        game.play(charged_move(level, Random(random.next()), engine, game, budget));
    return game;
}

/// Returns the positions of a game that are worth examining, the latest first. They have X to move,
/// enough marks to look like a real game, and lie shortly before the end.
std::vector<AnyGame> candidates_in(const AnyGame& game, int length) {
    const int played = static_cast<int>(game.moves().size());
    const int fewest_moves = std::min(12, game.grid().cols * game.grid().rows / 4);
    const int earliest = std::max(fewest_moves, played - 2 * length - 12);
    std::vector<AnyGame> positions;
    for (int count = (played - 1) / 2 * 2; count >= earliest; count -= 2)
        positions.push_back(game.rewound(static_cast<std::size_t>(count)));
    return positions;
}

}  // namespace

bool is_puzzle(int length, Engine& engine, const AnyGame& game, Budget& budget) {
    assert(length >= shortest_puzzle && game.turn() == Player::X);
    if (engine.wins_within(length - 1, Player::X, game, budget) ||
        !engine.wins_within(length, Player::X, game, budget))
        return false;
    // If X has to block, there is no choice to make.
    if (!engine.tactics(game).threats.empty()) return false;
    if (length > shortest_puzzle && is_obvious(length, engine, game, budget)) return false;
    const std::size_t answers =
        winning_moves(length, most_winning_moves + 1, engine, game, budget).size();
    return answers <= most_winning_moves && 2 * answers < game.legal_moves().size();
}

Square charged_move(Level level, Random random, Engine& engine, const AnyGame& game,
                    Budget& budget) {
    // Near the end of a game on a small board, even a weak level has the whole game tree searched.
    const int work =
        engine.is_instant(game) ? 50'000 : 600 + 10 * game.grid().cols * game.grid().rows;
    budget.spend(static_cast<std::size_t>(work));
    return engine.choose_move(game, level, random, budget);
}

SymmetricKey symmetric_key(const AnyGame& game) {
    // The last six moves are the whole position in the vanishing game, where their order matters.
    // On a large board they tell positions apart well enough.
    const std::size_t first = game.moves().size() - std::min<std::size_t>(game.moves().size(), 6);
    std::array<SymmetricKey, 8> images;
    for (unsigned symmetry = 0; symmetry < images.size(); ++symmetry) {
        SymmetricKey& image = images.at(symmetry);
        for (std::size_t index = first; index < game.moves().size(); ++index)
            image.push_back(2 * number_under(symmetry, game.moves()[index], game.grid()) +
                            (game.mover(index) == Player::X ? 0 : 1));
        if (game.variant().is_ordinary()) std::ranges::sort(image);
    }
    return std::ranges::min(images);
}

std::optional<Exercise> PuzzleSource::next(std::uint64_t seed, std::optional<int> length,
                                           Engine& engine, Budget& budget) {
    if (length) length = std::clamp(*length, shortest_puzzle, engine.longest_puzzle(variant_));
    std::optional<Exercise> puzzle;
    if (engine.is_instant(AnyGame(variant_))) {
        if (list_.empty()) list_ = list_puzzles(variant_, engine);
        puzzle = from_list(seed, length);
    } else {
        Random random(seed);
        const int wanted = length.value_or(random.pick(std::array{2, 3, 3, 4}));
        for (int tried = wanted; tried >= shortest_puzzle && !puzzle; --tried)
            budget.attempt(tried == wanted || tried == shortest_puzzle ? work_for_a_puzzle
                                                                       : work_for_a_puzzle / 4,
                           [&] { puzzle = from_self_play(tried, random, engine, budget); });
    }
    if (puzzle) returned_.insert(symmetric_key(puzzle->game));
    return puzzle;
}

Exercise PuzzleSource::from_list(std::uint64_t seed, std::optional<int> length) const {
    // Neighbouring seeds start at neighbouring places, so daily puzzles go through the whole list.
    std::vector<Exercise> order = list_;
    std::ranges::rotate(order, order.begin() + static_cast<std::ptrdiff_t>(seed % order.size()));
    return std::ranges::min(order, {}, [&](const Exercise& puzzle) {
        return std::pair(returned_.contains(symmetric_key(puzzle.game)),
                         std::abs(puzzle.moves_left - length.value_or(puzzle.moves_left)));
    });
}

std::optional<Exercise> PuzzleSource::from_self_play(int length, Random& random, Engine& engine,
                                                     Budget& budget) const {
    while (budget.left() > 0) {
        const AnyGame game = plausible_game(variant_, engine, random, budget);
        for (const AnyGame& position : candidates_in(game, length)) {
            bool suits = false;
            budget.attempt(work_for_a_position,
                           [&] { suits = is_puzzle(length, engine, position, budget); });
            if (suits && !returned_.contains(symmetric_key(position)))
                return Exercise{position, length};
        }
    }
    return std::nullopt;
}

bool has_puzzles(const Variant& variant) {
    if (has_fixed_grid(variant.kind) || variant.is_ordinary()) return true;
    // A board on which a few short puzzles take longer than this would often have none to give.
    Budget budget(work_for_a_puzzle / 2);
    const auto engine = make_engine(variant.kind);
    PuzzleSource source(variant);
    return std::ranges::all_of(std::array{1U, 2U, 3U}, [&](std::uint64_t seed) {
        return source.next(seed, shortest_puzzle, *engine, budget).has_value();
    });
}

}  // namespace tictactoe::ai
