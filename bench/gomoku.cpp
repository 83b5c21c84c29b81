// hard against the gomoku of the BSD games, on 19x19, taking each colour in turn.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <iterator>

#include "engine/engine.hpp"
#include "measure.hpp"

namespace tictactoe::bench {
namespace {

/// Its batch mode is broken, so it plays over a pipe and its moves are read from a saved game.
class Gomoku {
public:
    Gomoku(const std::string& program, bool opens)
        : process_({.environment = {{"TERM", "vt100"}}, .program = program},
                   test::Process::On::Pipes) {
        process_.send(opens ? "white\n" : "black\n");  // Our colour, and black opens.
    }
    Gomoku(const Gomoku&) = delete;
    Gomoku& operator=(const Gomoku&) = delete;
    ~Gomoku() { std::remove(file_.c_str()); }

    void tell(Square move) {
        process_.send(columns[static_cast<std::size_t>(move.col)] + std::to_string(move.row + 1) +
                      "\n");
    }

    /// Nothing if it has not moved after several minutes.
    std::optional<Square> move_number(std::size_t number) {
        process_.send("save\n" + file_ + "\n");
        std::vector<std::string> moves;
        const auto saved = [&] {
            std::ifstream file(file_);
            moves.assign(std::istream_iterator<std::string>(file), {});
            return moves.size() == number;
        };
        for (int tries = 0; !process_.wait_until(saved); ++tries)
            if (tries == 4) return std::nullopt;
        return Square{static_cast<int>(columns.find(moves.back()[0])),
                      std::stoi(moves.back().substr(1)) - 1};
    }

private:
    static constexpr std::string_view columns = "ABCDEFGHJKLMNOPQRST";

    test::Process process_;
    std::string file_ =
        std::filesystem::temp_directory_path() / ("gomoku" + std::to_string(process_.pid()));
};

bool hard_wins(const std::string& program, int number) {
    const Player hard = number % 2 == 0 ? Player::X : Player::O;
    Gomoku gomoku(program, hard == Player::O);
    AnyGame game({GameKind::Classic, Rules::make(19, 19, 5).value()});
    const auto search = engine::make_engine(game.kind());
    engine::Random seeds(static_cast<std::uint64_t>(number));
    std::vector<double> seconds;
    while (game.state() == GameState::Playing) {
        const auto start = Clock::now();
        engine::Budget budget;
        const bool ours = game.turn() == hard;
        const auto move =
            ours ? search->choose_move(game, Level::Hard, engine::Random(seeds.next()), budget)
                 : gomoku.move_number(game.moves().size() + 1);
        if (!move || game.legality(*move) != Legality::Legal) break;
        game.play(*move);
        if (!ours) continue;
        seconds.push_back(seconds_since(start));
        gomoku.tell(*move);
    }
    const bool won = game.winner() == hard;
    const char* const otherwise =
        game.state() == GameState::Playing ? "got no answer" : "did not win";
    std::printf("hard as %s %s after %zu moves; seconds a move: median %.2f, most %.2f\n",
                to_string(hard).c_str(), won ? "won" : otherwise, game.moves().size(),
                median(seconds), std::ranges::max(seconds));
    std::fflush(stdout);
    return won;
}

}  // namespace
}  // namespace tictactoe::bench

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: bench_gomoku GOMOKU GAMES");
    const int games = std::stoi(argv[2]);
    int wins = 0;
    for (int number = 0; number < games; ++number)
        wins += tictactoe::bench::hard_wins(argv[1], number) ? 1 : 0;
    std::printf("hard won %d of %d\n", wins, games);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
