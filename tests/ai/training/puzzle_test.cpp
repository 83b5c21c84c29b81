#include "ai/training/puzzle.hpp"

#include <set>

#include "ai/coach/forced_win.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/plain_search.hpp"

namespace tictactoe::test {
namespace {

using Result = ai::Attempt::Result;

const Variant five_in_a_row = classic(rules_of(15, 15, 5));

/// Returns different puzzles for the seeds from 1 to `count`, with each length up to `longest` in
/// turn.
std::vector<ai::Exercise> puzzles_of(Variant variant, std::uint64_t count, int longest = 5) {
    ai::Budget budget(ai::Budget::unlimited);
    ai::PuzzleSource source(variant);
    std::vector<ai::Exercise> puzzles;
    for (ai::Wish wish{1}; wish.seed <= count; ++wish.seed) {
        wish.length = 2 + static_cast<int>(wish.seed) % (longest - 1);
        puzzles.push_back(source.find(wish, budget).value().exercise);
        wish.known.insert(ai::symmetric_key(puzzles.back().game));
    }
    return puzzles;
}

ai::Attempt answer(Square move, const ai::Exercise& puzzle) {
    ai::Budget budget(ai::Budget::unlimited);
    return ai::judge_answer(move, puzzle, *ai::make_engine(puzzle.game.kind()), budget);
}

/// Returns the first moves that win in this many moves, by a plain search.
std::vector<Square> plain_answers(const AnyGame& game, int moves) {
    std::vector<Square> answers = game.legal_moves();
    if (game.variant() == five_in_a_row) {
        PlainBoard board(game);
        std::erase_if(answers, [&](Square move) { return !board.wins(move, moves); });
    } else {
        std::erase_if(answers, [&](Square move) { return !plainly_wins(game, move, moves); });
    }
    return answers;
}

void check_against_plain_search(const std::vector<ai::Exercise>& puzzles) {
    for (const ai::Exercise& puzzle : puzzles) {
        CAPTURE(to_string(puzzle.game.moves()), puzzle.moves_left);
        REQUIRE(puzzle.game.turn() == Player::X);
        REQUIRE(plain_answers(puzzle.game, puzzle.moves_left - 1).empty());
        const std::vector<Square> answers = plain_answers(puzzle.game, puzzle.moves_left);
        REQUIRE((answers.size() == 1 || answers.size() == 2));

        std::vector<Square> accepted = puzzle.game.legal_moves();
        std::erase_if(accepted,
                      [&](Square move) { return answer(move, puzzle).result == Result::Wrong; });
        REQUIRE(accepted == answers);
    }
}

std::size_t distinct_count(const std::vector<ai::Exercise>& puzzles) {
    std::set<ai::SymmetricKey> distinct;
    for (const ai::Exercise& puzzle : puzzles) distinct.insert(ai::symmetric_key(puzzle.game));
    return distinct.size();
}

}  // namespace

TEST_CASE("a plain search confirms the length and the answers of the small games' puzzles") {
    check_against_plain_search(puzzles_of({}, 30));
    const std::vector<ai::Exercise> vanishing = puzzles_of(vanishing_game, 500);
    check_against_plain_search(vanishing);
    CHECK(distinct_count(vanishing) >= 475);
    for (const int length : {2, 3, 4, 5})
        CHECK(std::ranges::count(vanishing, length, &ai::Exercise::moves_left) > 0);
}

TEST_CASE("a plain search confirms the length and the answers of some large puzzles") {
    check_against_plain_search(puzzles_of(ultimate_game, 8, 3));
    check_against_plain_search(puzzles_of(five_in_a_row, 4, 3));
}

TEST_CASE("a plain search confirms 500 puzzles of each large game", "[.][slow]") {
    for (const Variant& variant : {ultimate_game, five_in_a_row}) {
        const std::vector<ai::Exercise> puzzles = puzzles_of(variant, 500, 3);
        check_against_plain_search(puzzles);
        CHECK(distinct_count(puzzles) >= 475);
    }
}

TEST_CASE("the opponent defends as long as it can, and a wrong answer is refuted") {
    for (const Variant& variant : {Variant{}, vanishing_game, ultimate_game, five_in_a_row}) {
        const auto engine = ai::make_engine(variant.kind);
        ai::Budget budget(ai::Budget::unlimited);
        for (ai::Exercise puzzle : puzzles_of(variant, variant.grid().is_3x3() ? 30 : 2, 4)) {
            CAPTURE(to_string(puzzle.game.moves()));
            const ai::Attempt guess = answer(puzzle.game.legal_moves().front(), puzzle);
            if (guess.result == Result::Wrong && puzzle.moves_left <= 3) {
                const AnyGame refuted = guess.game.after(guess.replies.at(0));
                CHECK((refuted.over() || plain_answers(refuted, puzzle.moves_left - 1).empty()));
            }
            // The shortest win is no shorter at any point, so it uses up every move.
            for (; puzzle.moves_left > 1; --puzzle.moves_left) {
                const ai::Attempt attempt =
                    answer(ai::tip_for(puzzle, *engine, budget).move, puzzle);
                REQUIRE(attempt.result == Result::Right);
                puzzle.game = attempt.game.after(attempt.replies.at(0));
            }
            CHECK(answer(ai::tip_for(puzzle, *engine, budget).move, puzzle).result ==
                  Result::Solved);
        }
    }
}

TEST_CASE("from three moves on, level 4 usually misses the answer") {
    for (const Variant& variant : {vanishing_game, ultimate_game, five_in_a_row}) {
        const auto engine = ai::make_engine(variant.kind);
        int tries = 0;
        int found = 0;
        for (const ai::Exercise& puzzle :
             puzzles_of(variant, variant.grid().is_3x3() ? 100 : 2, 4)) {
            for (std::uint64_t seed = 100; seed < 110 && puzzle.moves_left >= 3; ++seed, ++tries) {
                ai::Budget budget;
                const Square move =
                    engine->choose_move(puzzle.game, levels::medium, ai::Random(seed), budget);
                if (answer(move, puzzle).result != Result::Wrong) ++found;
            }
        }
        CHECK(2 * found < tries);
    }
}

TEST_CASE("a seed gives the same puzzle with every compiler and processor") {
    CHECK(to_string(puzzles_of(vanishing_game, 1).at(0).game.moves()) == "c1 a3 a2 b3 c3 c2");
    CHECK(to_string(puzzles_of(ultimate_game, 1).at(0).game.moves()) ==
          "c1 h3 e8 d6 b7 f3 i9 i7 i3 h7 f2 i6 h8 d4 b2 d5 a5 b5 g7 b1 d1 c2 h4 e1 d3 a7 a1 c3 h1 "
          "e3 d8 a4 a3 b9 e9 e7 e2 i1 g1 h6 f7 h2 a9 c9 g3 a8 a6 b8 g2 c5 i5 g5 b4 d2");
    CHECK(to_string(puzzles_of(five_in_a_row, 1).at(0).game.moves()) ==
          "g7 h8 i7 i8 h7 g8 f8 j7 j8 e7 h9 k8");
}

TEST_CASE("the daily puzzles rise in length from Monday to Sunday") {
    const std::chrono::local_days monday(std::chrono::year(2027) / 2 / 1);
    const auto week_of = [&](const Variant& variant) {
        ai::PuzzleSource source(variant);
        std::string lengths;
        for (int day = 0; day < 7; ++day) {
            ai::Budget budget(ai::Budget::unlimited);
            const ai::Wish wish = ai::daily_wish(variant, monday + std::chrono::days(day));
            lengths += std::to_string(source.find(wish, budget).value().exercise.moves_left);
        }
        return lengths;
    };
    CHECK(week_of(vanishing_game) == "2233445");
    CHECK(week_of(ultimate_game) == "2233445");
    CHECK(week_of(five_in_a_row) == "2333344");
    CHECK(week_of({}) == "2222223");
}

TEST_CASE("a wrong answer is said to win later only if it does") {
    const auto engine = ai::make_engine(GameKind::Vanishing);
    int slower_wins = 0;
    for (const ai::Exercise& puzzle : puzzles_of(vanishing_game, 100))
        for (const Square move : puzzle.game.legal_moves()) {
            const ai::Attempt attempt = answer(move, puzzle);
            if (attempt.result != Result::Wrong) continue;
            ai::Budget budget;
            REQUIRE(attempt.wins_later ==
                    (engine->best_move(attempt.game, budget).value == ai::Value::Loss));
            slower_wins += attempt.wins_later ? 1 : 0;
        }
    CHECK(slower_wins > 0);
}

TEST_CASE("a search that runs out of memory gives no result") {
    ai::Budget budget(ai::Budget::unlimited);
    CHECK(budget.complete([] { return 1; }) == 1);
    CHECK_FALSE(budget.complete([&] {
        budget.attempt(100, [] { throw std::bad_alloc(); });
        return 1;
    }));
}

TEST_CASE("a board has puzzles only if they can be found") {
    CHECK(ai::has_puzzles(five_in_a_row));
    CHECK(ai::has_puzzles(classic(rules_of(9, 9, 5))));
    CHECK_FALSE(ai::has_puzzles(classic(rules_of(5, 5, 5))));
}

TEST_CASE("a position with more than two winning moves is no puzzle") {
    const auto is_puzzle = [](const std::string& moves) {
        ai::Budget budget(ai::Budget::unlimited);
        return ai::as_puzzle(game_after(moves, five_in_a_row), 2,
                             *ai::make_engine(GameKind::Classic), budget)
            .has_value();
    };
    CHECK(is_puzzle("h8 a1 i8 a4 j8 a7"));
    CHECK_FALSE(is_puzzle("h8 a1 i8 a4 j8 a7 h12 a10 i12 a13 j12 o1"));
}

}  // namespace tictactoe::test
