#include <algorithm>
#include <unordered_map>

#include "ai/classic/search.hpp"
#include "ai/engine.hpp"
#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "quiet_position.hpp"

namespace tictactoe::test {
namespace {

using Bits = std::uint64_t;

/// This reference solver is minimax on bitboards with memoisation. Its only pruning is to stop at a
/// winning move.
class NaiveMinimax {
public:
    explicit NaiveMinimax(const Game& game) : rules_(game.board().rules()) {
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
        const Bits key = ai::Random(mine).next() ^ theirs;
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

}  // namespace

TEST_CASE("every move of every 3x3 position agrees with a naive minimax") {
    Minimax minimax;
    const std::vector<Game> games = every_position(GENERATE(Player::X, Player::O));
    const auto engine = ai::make_engine(GameKind::Classic);
    CHECK(games.size() == 5'478);
    for (const Game& game : games) {
        if (game.state() != GameState::Playing) continue;
        CAPTURE(key_of(game));
        ai::Budget none(0);
        const auto ratings = engine->rate_moves(as_any_game(game), none);
        REQUIRE(ratings.size() == game.legal_moves().size());
        int rank = minimax.of(game).rank();
        const ai::Rating best = engine->best_move(as_any_game(game), none);
        REQUIRE(minimax.of(game, best.move).rank() == rank);
        REQUIRE(static_cast<int>(best.value.value()) == minimax.of(game).value);
        for (const ai::Rating& rating : ratings) {
            const Minimax::Result wanted = minimax.of(game, rating.move);
            REQUIRE(static_cast<int>(rating.value.value()) == wanted.value);
            REQUIRE(rating.length == wanted.length);
            REQUIRE(wanted.rank() <= rank);
            rank = wanted.rank();
        }
    }
}

TEST_CASE("mid-game positions agree with a naive minimax") {
    const std::vector boards{rules_of(4, 3, 3), rules_of(4, 4, 3), rules_of(4, 4, 4),
                             rules_of(5, 4, 4), rules_of(5, 5, 4), rules_of(6, 4, 4),
                             rules_of(6, 5, 4), rules_of(6, 6, 4), rules_of(6, 6, 5)};
    ai::Random random(8);
    std::map<int, int> seen;
    int second_player_wins = 0;
    for (int count = 0; count < 2000;) {
        const auto game = quiet_position(random.pick(boards), count % 20 == 0 ? 12 : 11, random);
        if (!game) continue;
        ++count;
        CAPTURE(key_of(*game), game->board().rules().cols(), game->board().rules().win_length());
        NaiveMinimax naive(*game);
        ai::Budget budget;
        const auto engine = ai::make_engine(GameKind::Classic);
        const ai::Rating best = engine->prove(as_any_game(*game), budget).value();
        REQUIRE(static_cast<int>(best.value.value()) == naive.value());
        REQUIRE(naive.value(best.move) == naive.value());
        ++seen[naive.value()];
        second_player_wins += naive.value() == (game->turn() == game->opener() ? -1 : 1) ? 1 : 0;
        if (count % 10 != 0) continue;
        for (const ai::Rating& rating : engine->rate_moves(as_any_game(*game), budget))
            REQUIRE(static_cast<int>(rating.value.value()) == naive.value(rating.move));
    }
    CHECK(std::min({seen[-1], seen[0], seen[1], second_player_wins}) > 10);
}

TEST_CASE("in positions too large for the full search, every answer agrees with a naive minimax") {
    const std::vector boards{rules_of(4, 3, 3), rules_of(4, 4, 3), rules_of(5, 4, 4),
                             rules_of(6, 5, 4)};
    const auto engine = ai::make_engine(GameKind::Classic);
    ai::Random random(10);
    std::map<int, int> seen;
    for (int count = 0; count < 150;) {
        const auto position = quiet_position(random.pick(boards), 11 + count % 2, random);
        if (!position) continue;
        ++count;
        CAPTURE(key_of(*position), position->board().rules().cols());
        const AnyGame game = as_any_game(*position);
        REQUIRE_FALSE(engine->is_instant(game));
        NaiveMinimax naive(*position);
        ++seen[naive.value()];

        ai::Budget budget(ai::Budget::unlimited);
        const ai::Rating best = engine->best_move(game, budget);
        REQUIRE(static_cast<int>(best.value.value()) == naive.value());
        REQUIRE(naive.value(best.move) == naive.value());
        const Square chosen = engine->choose_move(game, levels::hard, random, budget);
        REQUIRE(naive.value(chosen) == naive.value());

        const auto ratings = engine->rate_moves(game, budget);
        REQUIRE(ratings.size() == game.legal_moves().size());
        for (const ai::Rating& rating : ratings)
            REQUIRE(static_cast<int>(rating.value.value()) == naive.value(rating.move));
        REQUIRE(std::ranges::is_sorted(ratings, std::greater{}, &ai::Rating::value));
    }
    CHECK(std::min({seen[-1], seen[0], seen[1]}) > 0);
}

TEST_CASE("with no budget the solver proves nothing, but still moves") {
    const AnyGame game = game_after("b2 c3", {GameKind::Classic, rules_of(5, 5, 4)});
    const auto engine = ai::make_engine(game.kind());
    ai::Budget none(0);
    CHECK_FALSE(engine->prove(game, none));
    const ai::Rating guess = engine->best_move(game, none);
    CHECK_FALSE(guess.value);
    CHECK(game.is_legal(guess.move));
}

TEST_CASE("a search that is interrupted after refuting one move does not give up the game") {
    const AnyGame game = game_after("h8 a1 i8 a3 j8", classic(rules_of(15, 15, 5)));
    ai::classic::Position position(game.as<Game>().board(), game.turn());
    const ai::classic::CellList moves{position.cell(at("o15")), position.cell(at("g8"))};
    ai::classic::SearchResult result;
    for (std::int64_t work = 1; work < 20'000; work += 1 + work / 8) {
        ai::classic::SearchTable table;
        ai::Budget budget(work);
        result = iterative_deepening(position, moves, table, budget);
        CAPTURE(work);
        CHECK_FALSE(result.looks_lost());
    }
    CHECK(result.move == moves.back());
}

}  // namespace tictactoe::test
