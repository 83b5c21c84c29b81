#include "tools/grade/grade.hpp"

#include <random>

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "helpers/process.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::test {
namespace {

Game library_game(const AnyGame& game) {
    return played(to_string(game.moves()));
}

Square perfect_move(Minimax& minimax, const Game& game) {
    return std::ranges::max(game.legal_moves(), {},
                            [&](Square move) { return minimax.of(game, move).value; });
}

Square careless_move(const Game& game) {
    for (const Player player : {game.turn(), opponent(game.turn())})
        if (const auto urgent = winning_moves(game.board(), player); !urgent.empty())
            return urgent.front();
    return game.board().at(at("b2")) ? game.legal_moves().front() : at("b2");
}

/// Counts games, losses and missed wins, using the public library and a naive minimax.
void tally_games(const Game& game, Player player, bool missed_win, Minimax& minimax,
                 std::array<std::int64_t, 3>& counts) {
    if (game.state() != GameState::Playing) {
        ++counts[0];
        counts[1] += game.winner() == opponent(player) ? 1 : 0;
        counts[2] += missed_win ? 1 : 0;
    } else if (game.turn() == player) {
        const Square move = careless_move(game);
        tally_games(with_move(game, move), player,
                    missed_win || (minimax.of(game).value == 1 && minimax.of(game, move).value < 1),
                    minimax, counts);
    } else {
        for (const Square move : game.legal_moves())
            tally_games(with_move(game, move), player, missed_win, minimax, counts);
    }
}

}  // namespace

TEST_CASE("the example bot's grade agrees with an independent walk, and its loss replays") {
    const Finished grade =
        run({{"grade", "python3 " TICTACTOE_SOURCE_DIR "/docs/examples/simple_bot.py"}});
    Minimax minimax;
    for (const Player player : both_players) {
        std::array<std::int64_t, 3> counts{};
        tally_games({}, player, false, minimax, counts);
        CHECK_CONTAINS(grade.out,
                       "As " + to_string(player) + " it loses " + std::to_string(counts[1]) +
                           " of " + std::to_string(counts[0]) + " games, and lets a win slip in " +
                           std::to_string(counts[2]) + ".\n");
    }
    CHECK(grade.out.ends_with("\nbeatable\n"));
    CHECK(grade.status == 1);
    CHECK_FALSE(contains(grade.out, "vary"));
    CHECK_CONTAINS(grade.out, "as O:\ntictactoe --moves");
    const std::size_t command = grade.out.find("tictactoe --moves");
    CHECK_CONTAINS(
        run_shell(grade.out.substr(command, grade.out.find('\n', command) - command)).out,
        "X wins");
}

TEST_CASE("a perfect player passes, and one that is wrong in one position is caught") {
    struct Flaw {
        unsigned one_time_in;
        const char* moves;  ///< It plays the losing c1 after these moves (any order if empty).
    };
    const Flaw flaw = GENERATE(Flaw{0, ""}, Flaw{1, ""}, Flaw{4, ""}, Flaw{1, "c3 b2 a1"});
    Minimax minimax;
    std::mt19937 random(14);
    std::map<std::string, Square> best;
    const grade::Grade grade = grade::grade_player([&](const AnyGame& game) {
        const std::string board = board_on_a_line(game);
        const bool there = board == "X../.O./..X" &&
                           (*flaw.moves == '\0' || to_string(game.moves()) == flaw.moves);
        if (there && flaw.one_time_in > 0 && random() % flaw.one_time_in == 0) return at("c1");
        if (!best.contains(board)) best[board] = perfect_move(minimax, library_game(game));
        return best[board];
    });
    CHECK(grade.sides.x.losses + grade.sides.x.missed_wins == 0);
    CHECK((grade.sides.o.losses > 0) == (flaw.one_time_in > 0));
    CHECK(grade.answers_vary == (flaw.one_time_in == 4));
    if (grade.sides.o.losses > 0) CHECK(grade.sides.o.shortest_loss->moves().at(3) == at("c1"));
}

TEST_CASE("a bot that breaks the protocol gets no verdict") {
    const Finished grade = run({{"grade", "echo b2"}});
    CHECK(grade.status == 1);
    CHECK_FALSE(contains(grade.out + grade.err, "beatable"));
    CHECK_CONTAINS(grade.err, "b2 is taken");
}

}  // namespace tictactoe::test
