// Prints how each level scores against the one below it, and how long it takes for a move.
#include "helpers/levels.hpp"

#include <ctime>
#include <iomanip>
#include <iostream>
#include <set>

#include "ai/engine.hpp"
#include "ui/messages/game_messages.hpp"

namespace tictactoe::bench {
namespace {

struct Step {
    int games = 0;
    int half_points = 0;
    int moves = 0;
    double total_seconds = 0;
    double longest_seconds = 0;
};

/// Plays one game, and adds the times of the stronger level's moves to `step`.
AnyGame play(Variant variant, Level stronger, Player mark, ai::Random& seeds, Step& step) {
    AnyGame game(variant);
    const std::array engines{ai::make_engine(variant.kind), ai::make_engine(variant.kind)};
    while (!game.over()) {
        const bool is_stronger = game.turn() == mark;
        const Level level = is_stronger ? stronger : Level(stronger.number() - 1);
        const std::clock_t start = std::clock();
        game.play(test::move_at(level, *engines.at(is_stronger ? 0 : 1), game, seeds));
        if (!is_stronger) continue;
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        ++step.moves;
        step.total_seconds += seconds;
        step.longest_seconds = std::max(step.longest_seconds, seconds);
    }
    return game;
}

/// Plays this level against the one below until enough distinct games have been played, half of
/// them with each mark. A game that repeats an earlier one is not counted.
Step measure(Variant variant, Level level, std::uint64_t seed) {
    const bool is_slow = level == levels::hard && variant.grid() != Grid{3, 3};
    const int wanted = is_slow ? 40 : 200;
    ai::Random seeds(seed * Level::count + static_cast<std::uint64_t>(level.number()));
    Step step;
    for (const Player mark : both_players) {
        std::set<std::string> seen;
        for (int tries = 0; std::ssize(seen) < wanted / 2 && tries < 50 * wanted; ++tries) {
            const AnyGame game = play(variant, level, mark, seeds, step);
            if (!seen.insert(to_string(game.moves())).second) continue;
            ++step.games;
            if (game.winner() != opponent(mark)) step.half_points += game.winner() ? 2 : 1;
        }
    }
    return step;
}

void print_ladder(Variant variant, int highest, std::uint64_t seed) {
    std::cout << messages::describe(variant) << "\nlevel\tscore\tgames\tmean ms\tlongest ms\n";
    for (int number = 2; number <= highest; ++number) {
        const Step step = measure(variant, Level(number), seed);
        std::cout << number << '\t' << 50.0 * step.half_points / step.games << "%\t" << step.games
                  << '\t' << 1000 * step.total_seconds / step.moves << '\t'
                  << 1000 * step.longest_seconds << '\n'
                  << std::flush;
    }
}

void print_losses_on_3x3(std::uint64_t seed) {
    constexpr int games = 20'000;
    std::cout << "3x3, against a player who wins, or else blocks, or else moves at random\n"
                 "level\tlost\n";
    for (int number = 1; number <= Level::count; ++number)
        std::cout << number << '\t'
                  << 100.0 * test::losses_on_3x3(Level(number), games, seed) / games << "%\n";
}

}  // namespace
}  // namespace tictactoe::bench

/// The optional arguments are the highest level to measure, and the seed.
int main(int argc, char** argv) try {
    using namespace tictactoe;
    const int highest = std::min(Level::count, argc > 1 ? std::stoi(argv[1]) : Level::count);
    const std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
    std::cout << std::fixed << std::setprecision(1);
    bench::print_losses_on_3x3(seed);
    for (const Variant variant : {Variant{GameKind::Vanishing}, Variant{GameKind::Ultimate},
                                  Variant{GameKind::Classic, *usual_rules({15, 15})}})
        bench::print_ladder(variant, highest, seed);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
