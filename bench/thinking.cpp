// Prints how long a player waits for a tip, a review, a puzzle and the judgement of an answer. The
// times are compared with that of the slowest move at level 10.
#include <ctime>
#include <iomanip>
#include <iostream>

#include "ai/training/puzzle.hpp"
#include "helpers/levels.hpp"
#include "measure.hpp"
#include "session/adviser.hpp"
#include "ui/messages/game_messages.hpp"

namespace tictactoe::bench {
namespace {

template <class Function>
double processor_seconds(Function function) {
    const std::clock_t start = std::clock();
    function();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void print_row(const std::string& name, const std::vector<double>& seconds,
               double level_10_seconds) {
    const double longest = std::ranges::max(seconds);
    std::cout << name << '\t' << median(seconds) << " s\t" << longest << " s\t"
              << longest / level_10_seconds << "x\n"
              << std::flush;
}

/// Prints the times for advice in a few games, and returns the longest time for a move at level 10.
double measure_advice(const Variant& variant) {
    std::vector<double> moves;
    std::vector<double> tips;
    std::vector<double> reviews;
    ai::Random seeds(1);
    for (int number = 0; number < 6; ++number) {
        const auto engine = ai::make_engine(variant.kind);
        AnyGame game(variant);
        while (!game.over()) game.play(test::move_at(Level(7), *engine, game, seeds));
        const AnyGame early = game.rewound(game.moves().size() / 3);
        moves.push_back(
            processor_seconds([&] { test::move_at(levels::hard, *engine, early, seeds); }));
        ai::Budget for_tip(tip_budget(*engine, variant));
        tips.push_back(
            processor_seconds([&] { ai::tip(*ai::make_engine(variant.kind), early, for_tip); }));
        ai::Budget for_review(review_budget);
        reviews.push_back(processor_seconds(
            [&] { ai::review(*ai::make_engine(variant.kind), game, for_review); }));
    }
    const double level_10_seconds = std::ranges::max(moves);
    print_row("level 10", moves, level_10_seconds);
    print_row("tip", tips, level_10_seconds);
    print_row("review", reviews, level_10_seconds);
    return level_10_seconds;
}

void measure_puzzles(const Variant& variant, double level_10_seconds) {
    std::vector<double> searches;
    std::vector<double> judgements;
    const auto engine = ai::make_engine(variant.kind);
    ai::Budget budget(ai::Budget::unlimited);
    const std::chrono::local_days first_day(std::chrono::year(2027) / 1 / 4);
    for (int day = 0; day < 70; ++day) {
        ai::Exercise puzzle;
        searches.push_back(processor_seconds([&] {
            const ai::Wish wish = ai::daily_wish(variant, first_day + std::chrono::days(day));
            puzzle = ai::PuzzleSource(variant).find(wish, budget).value().exercise;
        }));
        for (const Square move :
             {ai::tip_for(puzzle, *engine, budget).move, puzzle.game.legal_moves().back()})
            judgements.push_back(
                processor_seconds([&] { ai::judge_answer(move, puzzle, *engine, budget); }));
    }
    print_row("puzzle", searches, level_10_seconds);
    print_row("answer", judgements, level_10_seconds);
}

}  // namespace
}  // namespace tictactoe::bench

int main() try {
    using namespace tictactoe;
    std::cout << std::fixed << std::setprecision(3);
    const auto print_heading = [](const Variant& variant) {
        std::cout << messages::describe(variant) << "\nfor\tmedian\tlongest\tto level 10\n";
    };
    double level_10_seconds = 0;
    for (const Variant variant :
         {Variant{GameKind::Classic, *usual_rules({15, 15})}, Variant{GameKind::Ultimate}}) {
        print_heading(variant);
        level_10_seconds = bench::measure_advice(variant);
        bench::measure_puzzles(variant, level_10_seconds);
    }
    // Level 10 takes no time in the vanishing game, so Ultimate's time is used.
    print_heading({GameKind::Vanishing});
    bench::measure_puzzles({GameKind::Vanishing}, level_10_seconds);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
