#include "engine/opponent.hpp"

#include <algorithm>

#include "engine/full_search.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe::test {
namespace {

using engine::Random;
using Level = Square (*)(const Board&, Player, Random);

Square hard(const Board& board, Player turn, Random random) {
    engine::Budget budget(engine::Budget::second / 100);
    return engine::hard_move(board, turn, random, budget);
}

Square win_or_block(const Board& board, Player turn, Random random) {
    for (const Player player : {turn, opponent(turn)})
        if (const auto urgent = winning_moves(board, player); !urgent.empty())
            return urgent.front();
    return random.pick(empty_squares(board));
}

/// Wins for the first level and for the second, who take turns to open.
std::pair<int, int> match(Level first, Level second, int games, Rules rules = {}) {
    Random seeds(5);
    std::pair wins{0, 0};
    for (int number = 0; number < games; ++number) {
        Game game(rules, number % 2 == 0 ? Player::X : Player::O);
        while (game.state() == GameState::Playing)
            game = with_move(game, (game.turn() == Player::X ? first : second)(
                                       game.board(), game.turn(), Random(seeds.next())));
        wins.first += game.state() == GameState::XWon ? 1 : 0;
        wins.second += game.state() == GameState::OWon ? 1 : 0;
    }
    return wins;
}

/// Walks every move that hard might choose and every reply, and gives its exact chance of beating
/// random replies.
double winning_chance(const Game& game, Player side, std::map<std::string, double>& known) {
    if (const auto winner = game.board().winner(); winner && winner != side)
        FAIL("hard lost: " << key_of(game));
    if (game.state() != GameState::Playing) return game.board().winner() ? 1 : 0;
    if (known.contains(key_of(game))) return known[key_of(game)];
    const auto moves =
        game.turn() == side ? engine::most_testing_moves({game.board(), side}) : game.legal_moves();
    double sum = 0;
    for (const Square move : moves) sum += winning_chance(with_move(game, move), side, known);
    return known[key_of(game)] = sum / static_cast<double>(moves.size());
}

}  // namespace

TEST_CASE("hard never loses and beats random moves as often as is possible") {
    const Player side = GENERATE(Player::X, Player::O);
    const Player opener = GENERATE(Player::X, Player::O);
    std::map<std::string, double> known;
    const double chance = winning_chance(Game({}, opener), side, known);
    CAPTURE(chance);
    CHECK(std::abs(chance - (side == opener ? 191.0 / 192 : 866.0 / 945)) < 1e-9);
}

TEST_CASE("each level keeps its promise in every position") {
    Minimax minimax;
    Random seeds(6);
    for (const Game& game : every_position()) {
        if (game.state() != GameState::Playing) continue;
        CAPTURE(key_of(game));
        const Random random(seeds.next());
        const auto wins = winning_moves(game.board(), game.turn());
        const auto urgent =
            wins.empty() ? winning_moves(game.board(), opponent(game.turn())) : wins;
        if (!wins.empty())
            REQUIRE(std::ranges::count(wins,
                                       engine::easy_move(game.board(), game.turn(), random)) == 1);
        if (!urgent.empty())
            REQUIRE(std::ranges::count(
                        urgent, engine::medium_move(game.board(), game.turn(), random)) == 1);
        REQUIRE(minimax.of(game, hard(game.board(), game.turn(), random)).rank() ==
                minimax.of(game).rank());
    }
}

TEST_CASE("the levels are in order") {
    const auto [hard_wins, hard_losses] = match(hard, engine::medium_move, 200);
    CHECK(hard_wins > 20);  // medium blocks every single threat, so each of these is a fork.
    CHECK(hard_losses == 0);
    const auto [medium_wins, medium_losses] = match(engine::medium_move, engine::easy_move, 200);
    CHECK(medium_wins > 140);
    CHECK(medium_losses < 10);
    CHECK(match(win_or_block, engine::easy_move, 400).first > 200);
}

TEST_CASE("the levels are in order on larger boards too") {
    const Rules rules = GENERATE(rules_of(6, 6, 4), rules_of(13, 11, 5));
    const auto [hard_wins, hard_losses] = match(hard, engine::medium_move, 6, rules);
    CHECK(hard_wins > hard_losses + 1);
    CHECK(match(engine::medium_move, engine::easy_move, 10, rules).first == 10);
}

TEST_CASE("hard converts a win that it has proven") {
    const Rules rules = GENERATE(rules_of(4, 3, 3), rules_of(6, 5, 4), rules_of(9, 9, 4));
    Random seeds(7);
    for (const Level defender : {engine::easy_move, engine::medium_move, hard}) {
        Game game(rules);
        while (game.state() == GameState::Playing) {
            engine::Budget budget;
            const Random random(seeds.next());
            game = with_move(game, game.turn() == Player::X
                                       ? engine::hard_move(game.board(), Player::X, random, budget)
                                       : defender(game.board(), Player::O, random));
        }
        CHECK(game.state() == GameState::XWon);
    }
}

TEST_CASE("a seed repeats a choice and other seeds vary it") {
    const Level level = GENERATE(as<Level>{}, engine::easy_move, engine::medium_move, hard);
    const Game game = played("b2");
    std::set<std::string> chosen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Square move = level(game.board(), game.turn(), Random(seed));
        CHECK(move == level(game.board(), game.turn(), Random(seed)));
        chosen.insert(to_string(move));
    }
    CHECK(chosen.size() > 2);
    CHECK(Random(0).next() == 0xE220A8397B1DCDAF);  // SplitMix64's first number, on any library.
}

}  // namespace tictactoe::test
