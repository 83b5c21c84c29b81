#include "tools/grade/grade.hpp"

#include <random>
#include <sstream>

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "helpers/process.hpp"
#include "session/match/notation.hpp"
#include "session/seats/bot_process.hpp"
#include "tools/grade/values.hpp"

namespace tictactoe::test {
namespace {

Game library_game(const AnyGame& game) {
    return played(to_string(game.moves()));
}

Square perfect_move(Minimax& minimax, const Game& game) {
    return std::ranges::max(game.legal_moves(), {},
                            [&](Square move) { return minimax.of(game, move).value; });
}

Square worst_move(Minimax& minimax, const Game& game) {
    return std::ranges::min(game.legal_moves(), {},
                            [&](Square move) { return minimax.of(game, move).value; });
}

std::vector<Square> best_moves(Minimax& minimax, const Game& game) {
    std::vector<Square> moves = game.legal_moves();
    std::erase_if(
        moves, [&](Square move) { return minimax.of(game, move).value < minimax.of(game).value; });
    return moves;
}

constexpr std::chrono::hours no_hurry{1};

/// Explores a player on a clock by which each of its answers takes the same time.
grade::Exploration explore_at_pace(
    grade::Subject subject, std::chrono::milliseconds limit = no_hurry,
    std::chrono::microseconds per_answer = std::chrono::microseconds(100)) {
    os::Clock::time_point now;
    subject.choose_move = [&, choose_move = subject.choose_move](const AnyGame& game) {
        now += per_answer;
        return choose_move(game);
    };
    return grade::explore(subject, limit, [&] { return now; });
}

std::string report_on(const std::function<Square(const AnyGame&)>& choose_move) {
    std::ostringstream out;
    grade::report(explore_at_pace({choose_move, [] {}}), out);
    return out.str();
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

TEST_CASE("one losing order of moves is caught, whatever else is random") {
    const std::string line = GENERATE("c3 b2 a1", "c3 b2 a1 b1 b3", "c3 b2 a1 b3", "no such line");
    Minimax minimax;
    std::mt19937 random(14);
    std::map<std::string, std::vector<Square>> best;
    const std::string text = report_on([&](const AnyGame& game) {
        if (to_string(game.moves()) == line) return worst_move(minimax, library_game(game));
        std::vector<Square>& moves = best[board_on_a_line(game)];
        if (moves.empty()) moves = best_moves(minimax, library_game(game));
        return game.moves().size() < 4 ? moves[random() % moves.size()] : moves.front();
    });
    CHECK_CONTAINS(text, "Its answers vary");
    CHECK_FALSE(contains(text, "Hint"));
    if (line == "no such line")
        CHECK(text.ends_with("\nunbeatable\n"));
    else
        CHECK_CONTAINS(text, "--moves \"" + line);
}

TEST_CASE("a mistake is caught if it is rare, or if only one copy makes it") {
    const bool per_copy = GENERATE(false, true);
    Minimax minimax;
    std::mt19937 random(14);
    int copy = 1;
    const auto choose_move = [&](const AnyGame& game) {
        if (to_string(game.moves()) == "b1" && (per_copy ? copy == 9 : random() % 10 == 0))
            return at("c3");
        return perfect_move(minimax, library_game(game));
    };
    const grade::Exploration seen = explore_at_pace({choose_move, [&] { ++copy; }});
    CHECK(grade::tally(seen, Player::X).losses == 0);
    CHECK(grade::tally(seen, Player::O).losses > 0);
}

TEST_CASE("a player that is slow to start for each answer is asked every turn, with few repeats") {
    const std::string line = GENERATE("c3 b2 a1 b1 b3", "no such line");
    Minimax minimax;
    const auto choose_move = [&](const AnyGame& game) {
        if (to_string(game.moves()) == line) return worst_move(minimax, library_game(game));
        return perfect_move(minimax, library_game(game));
    };
    const grade::Exploration seen = explore_at_pace({choose_move, [] {}, [] { return false; }},
                                                    no_hurry, std::chrono::milliseconds(5));
    std::ostringstream out;
    CHECK(grade::report(seen, out) ==
          (line == "no such line" ? grade::Verdict::Unbeatable : grade::Verdict::Beatable));
    for (const auto& [moves, turn] : seen.turns) {
        CAPTURE(moves);
        const std::size_t played = turn.game.moves().size();
        if (played >= 4 && played < 8) CHECK(turn.times_asked == 1);
    }
}

TEST_CASE("a bot is known to keep running once one process has answered twice") {
    const bool loops = GENERATE(false, true);
    BotProcess bot(Bot{loops ? "while read -r _; do echo b2; done" : "read -r _; echo b2"});
    for (int i = 0; i < 3; ++i) REQUIRE(std::holds_alternative<Square>(bot.await(AnyGame())));
    CHECK(bot.keeps_running() == loops);
}

TEST_CASE("a varying player that runs out of time is undecided, and the gaps are listed") {
    int asked = 0;
    const auto choose_move = [&](const AnyGame&) { return at(++asked == 1 ? "b2" : "c3"); };
    std::ostringstream out;
    CHECK(grade::report(explore_at_pace({choose_move, [] {}}, {}), out) ==
          grade::Verdict::Undecided);
    CHECK_CONTAINS(out.str(), "Not covered as O: move 2 onwards in 8 games, such as \"b1\".\n");
    CHECK(out.str().ends_with("\nundecided\n"));
}

TEST_CASE("a gap with either mark leaves a player undecided") {
    Minimax minimax;
    const auto perfect = [&](const AnyGame& game) {
        return perfect_move(minimax, library_game(game));
    };
    grade::Exploration exploration = explore_at_pace({perfect, [] {}});
    exploration.turns.at(GENERATE("", "b1")).answers.clear();
    std::ostringstream out;
    CHECK(grade::report(exploration, out) == grade::Verdict::Undecided);
}

TEST_CASE("a missed block is shown in preference to an earlier fork") {
    const std::string text = report_on([](const AnyGame& game) { return game.legal_moves()[0]; });
    CHECK_CONTAINS(text, "Move 4: O played c1. That misses a block: X threatens to win at a3.");
    CHECK_CONTAINS(text, "Hint: It always takes the first free square.");
}

TEST_CASE("common errors of strategy get their own hints") {
    Minimax minimax;
    CHECK_CONTAINS(report_on([&](const AnyGame& game) {
                       const Game copy = library_game(game);
                       return game.turn() == Player::X ? perfect_move(minimax, copy)
                                                       : worst_move(minimax, copy);
                   }),
                   "Hint: As O, it always picks a move that is worst for O.");
    CHECK_CONTAINS(report_on([](const AnyGame& game) {
                       return std::ranges::max(game.legal_moves(), {}, [&](Square move) {
                           return grade::value_of_move(game, Player::X, move);
                       });
                   }),
                   "It may always play for X.");
    CHECK_CONTAINS(report_on([&](const AnyGame& game) {
                       const Square best = perfect_move(minimax, library_game(game));
                       const Square swapped{best.row, best.col};
                       return game.is_legal(swapped) ? swapped : game.legal_moves().front();
                   }),
                   "Hint: Its rows and columns seem to be swapped.");
    CHECK_CONTAINS(report_on([](const AnyGame& game) {
                       const auto wins = winning_moves(library_game(game).board(), game.turn());
                       return wins.empty() ? game.legal_moves().back() : wins.front();
                   }),
                   "Hint: It seems to ignore the opponent's threats");
}

TEST_CASE("a bot that misnames squares is told how") {
    const auto [answer, hint] = GENERATE(table<std::string, std::string>({
        {"'abc'[i // 3] + str(i % 3 + 1)", "Its rows and columns seem to be swapped."},
        {"i", "It counts squares from 0."},
        {"i + 2", "Its numbers are one too high."},
        {"'abc'[i % 3] + str(i // 3)", "It counts rows from 0."},
    }));
    const Finished grade = run({{"grade",
                                 "python3 -c \"i = input().replace('/', '').index('.'); "
                                 "print(" +
                                     answer + ")\""}});
    CHECK(grade.status == 1);
    CHECK_CONTAINS(grade.err, "Hint: " + hint);
}

TEST_CASE("the example that wraps a minimax is unbeatable") {
    const Finished grade =
        run({{"grade", "python3 " TICTACTOE_SOURCE_DIR "/docs/examples/minimax_bot.py"}});
    CHECK(grade.out.ends_with("\nunbeatable\n"));
    CHECK(grade.status == 0);
}

TEST_CASE("a bot that breaks the protocol gets no verdict") {
    const Finished grade = run({{"grade", "echo b2"}});
    CHECK(grade.status == 1);
    CHECK_FALSE(contains(grade.out + grade.err, "beatable"));
    CHECK_CONTAINS(grade.err, "b2 is taken");
    CHECK_FALSE(contains(grade.err, "Hint"));
}

TEST_CASE("the computer's own levels can be graded, and even level 9 is found to be beatable") {
    std::ostringstream out;
    for (const int number : {4, 9})
        CHECK(grade::grade_level(Level(number), out) == grade::Verdict::Beatable);
}

TEST_CASE("a bot that never blocks one line is told which") {
    Minimax minimax;
    const std::string report = report_on([&](const AnyGame& game) {
        const std::vector<Square> line = game_after("c1 b2 a3").moves();
        const auto theirs = std::ranges::count(line, opponent(game.turn()),
                                               [&](Square each) { return game.at(each); });
        const Square best = perfect_move(minimax, library_game(game));
        const bool blocks_line = theirs == 2 && std::ranges::count(line, best) > 0;
        if (!blocks_line) return best;
        return std::ranges::min(game.legal_moves(), {}, [&](Square move) { return move == best; });
    });
    CHECK_CONTAINS(report, "Hint: It fails to block only the line c1 b2 a3.");
}

TEST_CASE("a player that errs only after the earlier turns of a real game is beatable") {
    const std::size_t length = GENERATE(3U, 4U, 5U);
    Minimax minimax;
    std::vector<AnyGame> asked;
    const std::string report = report_on([&](const AnyGame& game) {
        bool is_real_game = game.moves().size() == length && asked.size() >= length / 2;
        for (std::size_t back = 1; is_real_game && back <= length / 2; ++back)
            is_real_game = asked[asked.size() - back] == game.rewound(length - 2 * back);
        asked.push_back(game);
        return (is_real_game ? worst_move : perfect_move)(minimax, game.as<Game>());
    });
    CHECK(report.ends_with("\nbeatable\n"));
    CHECK_FALSE(contains(report, "Not covered"));
}

}  // namespace tictactoe::test
