#include "ai/training/puzzle.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <deque>
#include <map>

#include "ai/coach/forced_win.hpp"

namespace tictactoe::ai {
namespace {

constexpr std::size_t most_winning_moves = 2;
constexpr unsigned symmetries = 8;

/// After this much work, a puzzle that is nearly right will do.
constexpr std::int64_t work_for_the_best = Budget::second * 3 / 10;
/// After this much, any puzzle will do.
constexpr std::int64_t most_work = 2 * Budget::second;
/// A position that takes more work than this is dropped, because judging an answer would be slow.
constexpr std::int64_t work_for_a_position = Budget::second / 25;

/// Returns the move of a quick level. Unlike Engine::choose_move(), this charges the budget.
Square charged_move(Level level, Random random, Engine& engine, const AnyGame& game,
                    Budget& budget) {
    // Near the end of a game on a small board, even a weak level has the whole game tree searched.
    const int area = game.grid().cols * game.grid().rows;
    const int work = engine.is_instant(game) ? 50'000 : 300 + area * area / 9;
    budget.spend(static_cast<std::size_t>(work));
    return engine.choose_move(game, level, random, budget);
}

/// Returns whether a medium player finds a win of three moves or more clearly more often than a
/// guess would.
bool is_obvious(const Exercise& puzzle, Engine& engine, Budget& budget) {
    constexpr std::size_t tries = 24;
    const auto& [game, length, lesson] = puzzle;
    if (length == shortest_puzzle) return false;
    const std::size_t allowed = 2 + tries / game.legal_moves().size();
    std::vector<Square> right;
    std::vector<Square> wrong;
    for (std::uint64_t seed = 0; seed < tries && right.size() <= allowed; ++seed) {
        const Square move = charged_move(levels::medium, Random(seed), engine, game, budget);
        if (std::ranges::count(wrong, move) > 0) continue;
        const bool wins = std::ranges::count(right, move) > 0 ||
                          engine.move_wins_within(length, move, game, budget);
        (wins ? right : wrong).push_back(move);
    }
    return right.size() > allowed;
}

/// A Mismatch says how far a puzzle is from a wish. A smaller one is better.
struct Mismatch {
    bool is_known = false;
    bool is_stale = false;
    int length_difference = 0;
    bool is_obvious = false;

    friend auto operator<=>(const Mismatch&, const Mismatch&) = default;
};

Mismatch mismatch_of(const Puzzle& puzzle, const Wish& wish) {
    return {wish.known.contains(symmetric_key(puzzle.exercise.game)),
            puzzle.idea == wish.stale_idea, std::abs(puzzle.exercise.moves_left - wish.length)};
}

/// Returns every puzzle of a small game, up to symmetry. Only games in which nobody overlooks a win
/// in one are followed.
std::vector<Puzzle> list_puzzles(const Variant& variant, Engine& engine) {
    std::vector<Puzzle> puzzles;
    std::set<SymmetricKey> seen;
    Budget budget(Budget::unlimited);
    for (std::deque<AnyGame> queue{AnyGame(variant)}; !queue.empty(); queue.pop_front()) {
        const AnyGame& game = queue.front();
        if (game.over() || engine.wins_within(1, game.turn(), game, budget)) continue;
        for (const Square move : game.legal_moves())
            if (AnyGame next = game.after(move); seen.insert(symmetric_key(next)).second)
                queue.push_back(std::move(next));
        if (game.turn() != Player::X) continue;
        const std::optional<Puzzle> puzzle =
            as_puzzle(game, longest_puzzle(variant), engine, budget);
        // 3x3 has so few puzzles that the obvious ones are needed too.
        if (puzzle && (variant.is_ordinary() || !is_obvious(puzzle->exercise, engine, budget)))
            puzzles.push_back(*puzzle);
    }
    Random random(0);
    for (std::size_t count = puzzles.size(); count > 1; --count)
        std::swap(puzzles[count - 1], puzzles[random.index_below(count)]);
    return puzzles;
}

/// Picks among the closest puzzles, and turns the one picked at random. If a fresh idea is wanted,
/// it picks the idea first, so that the rare ones are not swamped. Neighbouring seeds give
/// different puzzles.
Puzzle from_list(const std::vector<Puzzle>& list, const Wish& wish) {
    std::map<Mismatch, std::map<Idea::Kind, std::vector<const Puzzle*>>> groups;
    for (const Puzzle& puzzle : list)
        groups[mismatch_of(puzzle, wish)][wish.stale_idea ? puzzle.idea : Idea::Kind{}].push_back(
            &puzzle);
    const auto& by_idea = groups.begin()->second;
    const auto& alike =
        std::next(by_idea.begin(), static_cast<std::ptrdiff_t>(wish.seed % by_idea.size()))->second;
    Puzzle puzzle = *alike[wish.seed / by_idea.size() % alike.size()];

    AnyGame& game = puzzle.exercise.game;
    const std::size_t symmetry = Random(wish.seed).index_below(symmetries);
    const std::vector<Square> moves = game.moves();
    game.reset();
    for (const Square move : moves) game.play(game.grid().image_of(move, symmetry));
    return puzzle;
}

/// Returns the positions of a game between two fair players that are worth examining, the latest
/// first. They have X to move, enough marks to look like a real game, and lie shortly before the
/// end.
std::vector<AnyGame> late_positions(const Variant& variant, int length, Random& random,
                                    Engine& engine, Budget& budget) {
    const Level level(3 + random.below(2));
    AnyGame game(variant);
    while (!game.over())
        game.play(charged_move(level, Random(random.next()), engine, game, budget));

    const int played = static_cast<int>(game.moves().size());
    const int fewest_moves = std::min(12, game.grid().cols * game.grid().rows / 4);
    const int earliest = std::max(fewest_moves, played - 2 * length - 12);
    std::vector<AnyGame> positions;
    for (int count = (played - 1) / 2 * 2; count >= earliest; count -= 2)
        positions.push_back(game.rewound(static_cast<std::size_t>(count)));
    return positions;
}

bool looks_won(const AnyGame& game, Engine& engine, Budget& budget) {
    bool won = false;
    budget.attempt(Budget::second / 1000,
                   [&] { won = engine.estimate(game, budget).expected_score == full_score; });
    return won;
}

struct Candidate {
    Puzzle puzzle;
    Mismatch mismatch;
};

/// Replaces `best` with this position, if it makes a puzzle that is closer to the wish.
void examine(const AnyGame& position, const Wish& wish, Engine& engine, Budget& budget,
             std::optional<Candidate>& best) {
    // The shortest puzzles have few ideas, so a fresh idea may need one more move.
    const int longest = wish.stale_idea ? std::max(wish.length, shortest_puzzle + 1) : wish.length;
    // A search for a long win is slow to fail, so a glance at the position comes first.
    if (longest > 3 && !looks_won(position, engine, budget)) return;
    const std::optional<Puzzle> puzzle = as_puzzle(position, longest, engine, budget);
    if (!puzzle) return;
    Mismatch mismatch = mismatch_of(*puzzle, wish);
    if (best && mismatch >= best->mismatch) return;
    mismatch.is_obvious = is_obvious(puzzle->exercise, engine, budget);
    if (!best || mismatch < best->mismatch) best = {*puzzle, mismatch};
}

std::optional<Puzzle> from_self_play(const Variant& variant, const Wish& wish, Engine& engine,
                                     Budget& budget) {
    const Mismatch nearly_right{.length_difference = wish.stale_idea ? 1 : 0, .is_obvious = true};
    std::optional<Candidate> best;
    Random random(wish.seed);
    budget.attempt(most_work, [&] {
        const std::int64_t settle_at = budget.left() - work_for_the_best;
        while (true)
            for (const AnyGame& position :
                 late_positions(variant, wish.length, random, engine, budget)) {
                budget.attempt(work_for_a_position,
                               [&] { examine(position, wish, engine, budget, best); });
                const Mismatch enough = budget.left() < settle_at ? nearly_right : Mismatch{};
                if (best && best->mismatch <= enough) return;
            }
    });
    return best ? std::optional(best->puzzle) : std::nullopt;
}

}  // namespace

int longest_puzzle(const Variant& variant) {
    if (variant.is_ordinary()) return 3;
    // On an open board, a win in five has too many quiet moves to be checked within a second.
    return variant.kind == GameKind::Classic ? 4 : 5;
}

SymmetricKey symmetric_key(const AnyGame& game) {
    // The last six moves are the whole position in the vanishing game, where their order matters.
    // On a large board they tell positions apart well enough.
    const std::size_t first = game.moves().size() - std::min<std::size_t>(game.moves().size(), 6);
    std::array<SymmetricKey, symmetries> images;
    for (unsigned symmetry = 0; symmetry < images.size(); ++symmetry) {
        SymmetricKey& image = images.at(symmetry);
        for (std::size_t index = first; index < game.moves().size(); ++index) {
            const Square square = game.grid().image_of(game.moves()[index], symmetry);
            image.push_back(2 * (square.row * game.grid().cols + square.col) +
                            (game.mover(index) == Player::X ? 0 : 1));
        }
        if (game.variant().is_ordinary()) std::ranges::sort(image);
    }
    return std::ranges::min(images);
}

Wish daily_wish(const Variant& variant, std::chrono::local_days day) {
    // There is a week for each longest length. On a large board a win in two is dull, so only
    // Monday has one.
    constexpr std::array<std::array<int, 7>, 3> weeks{
        {{2, 2, 2, 2, 2, 2, 3}, {2, 3, 3, 3, 3, 4, 4}, {2, 2, 3, 3, 4, 4, 5}}};
    const auto& week = *std::ranges::find(weeks, longest_puzzle(variant),
                                          [](const auto& each) { return each.back(); });
    return {.seed = static_cast<std::uint64_t>(day.time_since_epoch().count()),
            .length = week.at(std::chrono::weekday(day).iso_encoding() - 1)};
}

std::optional<Puzzle> as_puzzle(const AnyGame& game, int longest, Engine& engine, Budget& budget) {
    assert(game.turn() == Player::X);
    // If X can win at once or has to block, there is no choice to make.
    if (!engine.tactics(game).threats.empty()) return std::nullopt;
    const std::optional<int> length = quickest_win(longest, engine, game, budget);
    if (!length) return std::nullopt;
    const std::size_t answers =
        engine.winning_moves(*length, most_winning_moves + 1, game, budget).size();
    if (answers > most_winning_moves || 2 * answers >= game.legal_moves().size())
        return std::nullopt;
    // If the budget ran out inside the braces below, g++ 12 would destroy the exercise twice.
    const Idea idea = idea_of(solution(*length, engine, game, budget), engine, game);
    return Puzzle{{game, *length}, idea.kind};
}

std::optional<Puzzle> PuzzleSource::find(const Wish& wish, Budget& budget) {
    // An engine remembers its earlier searches, which must not change a day's puzzle.
    const std::unique_ptr<Engine> engine = make_engine(variant_.kind);
    if (!engine->is_instant(AnyGame(variant_)))
        return from_self_play(variant_, wish, *engine, budget);
    if (list_.empty()) list_ = list_puzzles(variant_, *engine);
    if (list_.empty()) return std::nullopt;
    return from_list(list_, wish);
}

bool has_puzzles(const Variant& variant) {
    if (has_fixed_grid(variant.kind) || variant.is_ordinary()) return true;
    // A board on which a few short puzzles take longer than this would often have none to give.
    Budget budget(Budget::second * 3 / 10);
    PuzzleSource source(variant);
    return std::ranges::all_of(std::array{1U, 2U, 3U}, [&](std::uint64_t seed) {
        return source.find({seed}, budget).has_value();
    });
}

}  // namespace tictactoe::ai
