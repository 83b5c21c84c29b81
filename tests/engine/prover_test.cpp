#include "engine/classic/prover.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "engine/classic/solver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe::test {
namespace {

using engine::Budget;
using engine::Value;
using Bits = std::uint64_t;

/// Minimax on bit masks with a memory. Its only cut is to stop at a win.
class Naive {
public:
    explicit Naive(const Game& game) : rules_(game.board().rules()) {
        for (const Square start : rules_.squares()) {
            all_ |= bit(start);
            if (const auto mark = game.board().at(start))
                (mark == game.turn() ? mine_ : theirs_) |= bit(start);
            for (const Square step : {Square{1, 0}, {0, 1}, {1, 1}, {1, -1}}) add_line(start, step);
        }
    }

    int value() { return value(mine_, theirs_); }
    int value(Square move) { return after(mine_ | bit(move), theirs_); }

private:
    Bits bit(Square square) const { return Bits{1} << (square.row * rules_.cols() + square.col); }

    void add_line(Square square, Square step) {
        Bits line = 0;
        for (int n = 0; n < rules_.win_length();
             ++n, square.col += step.col, square.row += step.row) {
            if (!rules_.contains(square)) return;
            line |= bit(square);
        }
        lines_.push_back(line);
    }

    bool has_line(Bits marks) const {
        return std::ranges::any_of(lines_, [&](Bits line) { return (marks & line) == line; });
    }

    int after(Bits moved, Bits other) { return has_line(moved) ? 1 : -value(other, moved); }

    int value(Bits mine, Bits theirs) {
        const Bits empty = all_ & ~(mine | theirs);
        if (empty == 0) return 0;
        const Bits key = engine::Random(mine).next() ^ theirs;
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        int best = -1;
        for (Bits rest = empty; rest != 0 && best < 1; rest &= rest - 1)
            if (has_line(mine | (rest & -rest))) best = 1;
        for (Bits rest = empty; rest != 0 && best < 1; rest &= rest - 1)
            best = std::max(best, after(mine | (rest & -rest), theirs));
        return known_[key] = best;
    }

    Rules rules_;
    std::vector<Bits> lines_;
    Bits all_ = 0;
    Bits mine_ = 0;
    Bits theirs_ = 0;
    std::unordered_map<Bits, int> known_;
};

/// Random moves that leave no threat standing, since one would settle the position at a glance.
std::optional<Game> quiet_position(const Rules& rules, int empty, engine::Random& random) {
    Game game(rules, random.next() % 2 == 0 ? Player::X : Player::O);
    engine::classic::Position position(game.board(), game.turn());
    for (int tries = 0; position.empty_count() > empty; ++tries) {
        if (tries == 200) return std::nullopt;
        const engine::classic::Cell cell = random.pick(position.empty_cells());
        position.play(cell);
        if (position.count(game.turn(), 1) > 0)
            position.undo(cell);
        else
            game = with_move(game, position.square(cell));
    }
    return game;
}

std::optional<Value> value_of(int cols, int rows, int win) {
    Budget budget(10 * Budget::second);
    const auto proof = engine::classic::prove(Board(rules_of(cols, rows, win)), Player::X, budget);
    return proof ? proof->value : std::nullopt;
}

}  // namespace

TEST_CASE("empty boards have their published values") {
    CHECK(value_of(4, 3, 3) == Value::Win);
    CHECK(value_of(4, 4, 3) == Value::Win);
    CHECK(value_of(6, 5, 4) == Value::Win);
    CHECK(value_of(4, 4, 4) == Value::Draw);
    CHECK(value_of(5, 4, 4) == Value::Draw);
    CHECK(value_of(5, 5, 4) == Value::Draw);
    CHECK(value_of(5, 5, 5) == Value::Draw);
    CHECK(value_of(6, 6, 5) == Value::Draw);
    CHECK(value_of(7, 6, 5) == Value::Draw);
}

TEST_CASE("boards of more than 64 squares are solved too") {
    CHECK(value_of(19, 19, 4) == Value::Win);
    CHECK(value_of(10, 10, 8) == Value::Draw);
    CHECK(value_of(19, 19, 19) == Value::Draw);
}

TEST_CASE("mid-game positions agree with a naive minimax") {
    const std::vector boards{rules_of(4, 3, 3), rules_of(4, 4, 3), rules_of(4, 4, 4),
                             rules_of(5, 4, 4), rules_of(5, 5, 4), rules_of(6, 4, 4),
                             rules_of(6, 5, 4), rules_of(6, 6, 4), rules_of(6, 6, 5)};
    engine::Random random(8);
    std::map<int, int> seen;
    int second_player_wins = 0;
    for (int count = 0; count < 2000;) {
        const auto game = quiet_position(random.pick(boards), count % 20 == 0 ? 12 : 11, random);
        if (!game) continue;
        ++count;
        CAPTURE(key_of(*game), game->board().rules().cols(), game->board().rules().win_length());
        Naive naive(*game);
        Budget budget;
        const engine::Rating best =
            engine::classic::prove(game->board(), game->turn(), budget).value();
        REQUIRE(static_cast<int>(best.value.value()) == naive.value());
        REQUIRE(naive.value(best.move) == naive.value());
        ++seen[naive.value()];
        second_player_wins += naive.value() == (game->turn() == game->opener() ? -1 : 1) ? 1 : 0;
        if (count % 10 != 0) continue;
        for (const engine::Rating& rating :
             engine::classic::rate_moves(game->board(), game->turn(), budget))
            REQUIRE(static_cast<int>(rating.value.value()) == naive.value(rating.move));
    }
    CHECK(std::min({seen[-1], seen[0], seen[1], second_player_wins}) > 10);
}

TEST_CASE("a blockade is never claimed against a player who can win") {
    // Early positions, where the zones and the pairings do their work. Threats alone prove the win.
    engine::Random random(9);
    int wins = 0;
    int blockades = 0;
    for (int count = 0; count < 1500; ++count) {
        const Rules rules =
            random.pick(std::array{rules_of(5, 5, 4), rules_of(6, 4, 4), rules_of(7, 7, 5)});
        const auto game =
            quiet_position(rules,
                           rules.cols() * rules.rows() - 4 - static_cast<int>(random.next() % 8) -
                               (rules.cols() == 7 ? 8 : 0),
                           random);
        engine::classic::Position position(game.value().board(), game->turn());
        Budget budget(Budget::unlimited);
        const bool can_win = engine::classic::Prover(position, budget).winning_move(4).has_value();
        const bool blocked = engine::classic::Blockade(budget).stops(position);
        CAPTURE(key_of(*game));
        REQUIRE_FALSE((can_win && blocked));
        wins += can_win ? 1 : 0;
        blockades += blocked ? 1 : 0;
    }
    CHECK(std::min(wins, blockades) > 200);
}

TEST_CASE("a search that runs out or is stopped claims nothing") {
    const Board board(rules_of(7, 7, 5));
    Budget small(10'000);
    CHECK_FALSE(engine::classic::prove(board, Player::X, small));
    int questions = 0;
    Budget stopped(Budget::unlimited, [&] { return ++questions == 3; });
    CHECK_FALSE(engine::classic::best_move(board, Player::X, stopped).value);
    CHECK(questions == 3);
}

TEST_CASE("a win that is slow to prove is not taken for a draw") {
    const Game game = played("d3 b5 e5 d5", rules_of(5, 5, 4));
    engine::classic::Position position(game.board(), game.turn());
    Budget budget(Budget::unlimited);
    REQUIRE(engine::classic::Prover(position, budget).winning_move(engine::classic::Prover::exact));
    CHECK(engine::classic::prove(game.board(), game.turn(), budget).value().value == Value::Win);
}

}  // namespace tictactoe::test
