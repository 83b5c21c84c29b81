#include <algorithm>

#include "ai/classic/full_search.hpp"
#include "ai/classic/prover.hpp"
#include "ai/engine.hpp"
#include "helpers/catch.hpp"
#include "helpers/positions.hpp"

namespace tictactoe::test {
namespace {

using ai::Random;
using Strategy = Square (*)(const Game&, Random);

Square choose(const Game& game, Level level, Random random, std::int64_t work) {
    ai::Budget budget(work);
    return ai::make_engine(GameKind::Classic)
        ->choose_move(as_any_game(game), level, random, budget);
}

Square easy(const Game& game, Random random) {
    return choose(game, levels::easy, random, 0);
}

Square medium(const Game& game, Random random) {
    return choose(game, levels::medium, random, 0);
}

Square hard(const Game& game, Random random) {
    return choose(game, levels::hard, random, ai::Budget::second / 100);
}

std::vector<Square> any_move(const Game& game) {
    return game.legal_moves();
}

std::vector<Square> attentive_moves(const Game& game) {
    for (const Player player : {game.turn(), opponent(game.turn())})
        if (const auto urgent = winning_moves(game.board(), player); !urgent.empty()) return urgent;
    return game.legal_moves();
}

Square win_or_block(const Game& game, Random random) {
    return random.pick(attentive_moves(game));
}

/// Plays a match in which the two strategies take turns to open, and returns the wins of each.
std::pair<int, int> match(Strategy first, Strategy second, int games, Rules rules = {}) {
    Random seeds(5);
    std::pair wins{0, 0};
    for (int number = 0; number < games; ++number) {
        Game game(rules, number % 2 == 0 ? Player::X : Player::O);
        while (game.state() == GameState::Playing)
            game = with_move(
                game, (game.turn() == Player::X ? first : second)(game, Random(seeds.next())));
        wins.first += game.state() == GameState::XWon ? 1 : 0;
        wins.second += game.state() == GameState::OWon ? 1 : 0;
    }
    return wins;
}

/// Returns hard's exact probability of beating an opponent who picks at random from `replies`. It
/// tries every move that hard might choose, and the test fails if hard ever loses.
double winning_chance(const Game& game, Player side, std::vector<Square> (*replies)(const Game&),
                      std::map<std::string, double>& known) {
    if (const auto winner = game.board().winner(); winner && winner != side)
        FAIL("hard lost: " << key_of(game));
    if (game.state() != GameState::Playing) return game.board().winner() ? 1 : 0;
    if (known.contains(key_of(game))) return known[key_of(game)];
    const auto moves =
        game.turn() == side ? ai::classic::trap_setting_moves({game.board(), side}) : replies(game);
    double sum = 0;
    for (const Square move : moves)
        sum += winning_chance(with_move(game, move), side, replies, known);
    return known[key_of(game)] = sum / static_cast<double>(moves.size());
}

enum class ThreatSearch : std::uint8_t { FoundWin, FoundNoWin, OutOfBudget };

/// Runs a threat-space search for the player to move, and returns how it ended.
ThreatSearch search_threats(const Game& game, std::int64_t work) {
    using ai::classic::Prover;
    ai::classic::Position position(game.board(), game.turn());
    ai::Budget budget(work);
    ThreatSearch result = ThreatSearch::OutOfBudget;
    budget.attempt(work, [&] {
        const auto win = Prover(position).winning_move(Prover::Scope::Threats, budget);
        result = win ? ThreatSearch::FoundWin : ThreatSearch::FoundNoWin;
    });
    return result;
}

}  // namespace

TEST_CASE("hard never loses, and traps both a player who blocks and one who does not") {
    const Player side = GENERATE(Player::X, Player::O);
    const Player opener = GENERATE(Player::X, Player::O);
    std::map<std::string, double> known;
    CHECK(winning_chance(Game({}, opener), side, attentive_moves, known) >=
          (side == opener ? 0.90 : 0.24));
    known.clear();
    CHECK(winning_chance(Game({}, opener), side, any_move, known) >=
          (side == opener ? 0.97 : 0.75));
}

TEST_CASE("hard varies its opening, and tries the opposite corner") {
    const auto tries = [](const std::string& moves, const char* square) {
        const Game game = played(moves);
        return std::ranges::count(ai::classic::trap_setting_moves({game.board(), game.turn()}),
                                  at(square)) > 0;
    };
    for (const char* const square : {"a1", "b1", "b2"}) CHECK(tries("", square));
    CHECK(tries("a1 b2", "c3"));
}

TEST_CASE("on a large board hard opens in the centre, and the other levels stay near the marks") {
    const Rules rules = rules_of(15, 15, 5);
    int blocks = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        if (seed < 3) CHECK(hard(Game(rules), Random(seed)) == at("h8"));
        for (const Strategy level : {easy, medium}) {
            const Square reply = level(played("c3", rules), Random(seed));
            CHECK(std::max(reply.col, reply.row) <= 4);
        }
        blocks += easy(played("h8 g8 i8 a1 j8 a3 k8", rules), Random(seed)) == at("l8") ? 1 : 0;
    }
    CHECK(blocks > 20);
    CHECK(blocks < 40);
}

TEST_CASE("in every 3x3 position easy wins if it can, medium also blocks, and hard is perfect") {
    Minimax minimax;
    Random seeds(6);
    for (const Game& game : every_position()) {
        if (game.state() != GameState::Playing) continue;
        CAPTURE(key_of(game));
        const Random random(seeds.next());
        const auto wins = winning_moves(game.board(), game.turn());
        const auto urgent =
            wins.empty() ? winning_moves(game.board(), opponent(game.turn())) : wins;
        if (!wins.empty()) REQUIRE(std::ranges::count(wins, easy(game, random)) == 1);
        if (!urgent.empty()) REQUIRE(std::ranges::count(urgent, medium(game, random)) == 1);
        REQUIRE(minimax.of(game, hard(game, random)).rank() == minimax.of(game).rank());
    }
}

TEST_CASE("each level beats the one below it on 3x3") {
    const auto [hard_wins, hard_losses] = match(hard, medium, 200);
    // Medium blocks every single threat, so each of these wins needs a fork.
    CHECK(hard_wins > 20);
    CHECK(hard_losses == 0);
    const auto [medium_wins, medium_losses] = match(medium, easy, 200);
    CHECK(medium_wins > 140);
    CHECK(medium_losses < 10);
    CHECK(match(win_or_block, easy, 400).first > 200);
}

TEST_CASE("each level beats the one below it on larger boards") {
    const Rules rules = GENERATE(rules_of(6, 6, 4), rules_of(13, 11, 5));
    const auto [hard_wins, hard_losses] = match(hard, medium, 6, rules);
    CHECK(hard_wins > hard_losses + 1);
    // Two more levels lie between these, so medium is meant to drop a game now and then.
    CHECK(match(medium, easy, 100, rules).first >= 90);
}

TEST_CASE("hard builds a line whatever the win length") {
    for (const int length : {6, 8, 12}) {
        Game game(rules_of(19, 19, length));
        for (int row = 0; row < 2 * length && game.state() == GameState::Playing; ++row) {
            game = with_move(game, hard(game, Random(1)));
            // O keeps out of the way, in the corners.
            const Square aside{row % 2 * 18, row % 4 < 2 ? row / 4 : 18 - row / 4};
            if (game.state() == GameState::Playing) game = with_move(game, aside);
        }
        CHECK(game.state() == GameState::XWon);
    }
}

TEST_CASE("hard spends little of its budget on an obvious move") {
    const auto [moves, obvious] =
        GENERATE(std::pair{"", "h8"}, std::pair{"h8 g8 i8 h9 j8 i9 k8", "l8"},
                 std::pair{"h8 g8 i8 a1 j8 a3 k8 a5", "l8"});
    const AnyGame game = game_after(moves, classic(rules_of(15, 15, 5)));
    ai::Budget budget;
    CHECK(ai::make_engine(game.kind())->choose_move(game, levels::hard, Random(0), budget) ==
          at(obvious));
    CHECK(budget.left() > ai::Budget::second / 10 * 9);
}

TEST_CASE("hard avoids a move that loses to a long sequence of threats") {
    const Game game =
        played("c13 g13 e10 g12 f11 f13 g10 h11 i10 h13 i13 h12 h10 f10", rules_of(15, 15, 5));
    constexpr std::int64_t work = ai::Budget::second / 4;
    CHECK(search_threats(with_move(game, at("i11")), work) == ThreatSearch::FoundWin);
    const Square move = choose(game, levels::hard, Random(0), work);
    CHECK(search_threats(with_move(game, move), work) == ThreatSearch::FoundNoWin);
}

TEST_CASE("hard converts a win that it has proven") {
    const Rules rules = GENERATE(rules_of(4, 3, 3), rules_of(6, 5, 4), rules_of(9, 9, 4));
    Random seeds(7);
    for (const Strategy defender : {easy, medium, hard}) {
        Game game(rules);
        while (game.state() == GameState::Playing) {
            const Random random(seeds.next());
            game = with_move(game, game.turn() == Player::X
                                       ? choose(game, levels::hard, random, ai::Budget::second)
                                       : defender(game, random));
        }
        CHECK(game.state() == GameState::XWon);
    }
}

TEST_CASE("a seed repeats a choice and other seeds vary it") {
    const Strategy level = GENERATE(as<Strategy>{}, easy, medium, hard);
    const Game game = played("b2");
    std::set<std::string> chosen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Square move = level(game, Random(seed));
        CHECK(move == level(game, Random(seed)));
        chosen.insert(to_string(move));
    }
    CHECK(chosen.size() > 2);
    // This is the first output of SplitMix64, whatever the standard library.
    CHECK(Random(0).next() == 0xE220A8397B1DCDAF);
}

}  // namespace tictactoe::test
