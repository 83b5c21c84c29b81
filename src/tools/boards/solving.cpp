#include "tools/boards/solving.hpp"

#include "ai/engine.hpp"
#include "session/match/notation.hpp"
#include "tools/progress_line.hpp"

namespace tictactoe::boards {
namespace {

std::string result(std::optional<ai::Value> value, Player turn) {
    if (!value) return "unknown";
    if (value == ai::Value::Draw) return verdict({GameState::Draw, turn});
    const bool x_wins = (value == ai::Value::Win) == (turn == Player::X);
    return verdict({x_wins ? GameState::XWon : GameState::OWon, turn});
}

/// Times the search of one board. It shows the elapsed seconds, and erases them at the end.
class Stopwatch {
public:
    Stopwatch(std::chrono::milliseconds limit, std::ostream* progress)
        : limit_(limit), progress_(progress) {}

    bool expired() {
        const auto elapsed = std::chrono::steady_clock::now() - start_;
        const auto seconds = std::chrono::floor<std::chrono::seconds>(elapsed).count();
        if (seconds > shown_) {
            shown_ = seconds;
            progress_.show("Searching: " + std::to_string(seconds) + " of " +
                           std::to_string(std::chrono::ceil<std::chrono::seconds>(limit_).count()) +
                           " s");
        }
        return elapsed >= limit_;
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::milliseconds limit_;
    ProgressLine progress_;
    std::chrono::seconds::rep shown_ = 0;
};

std::vector<ai::Rating> search(ai::Engine& engine, const AnyGame& game, bool every_move,
                               Stopwatch stopwatch) {
    ai::Budget budget(ai::Budget::unlimited, [&] { return stopwatch.expired(); });
    if (every_move) return engine.rate_moves(game, budget);
    if (const auto proof = engine.prove(game, budget)) return {*proof};
    ai::Budget short_budget(ai::Budget::second / 20);
    return {engine.best_move(game, short_budget)};
}

/// Returns a game that reaches the board. Nobody has won yet, so the marks can be played in any
/// order.
AnyGame game_reaching(const Board& board, Player turn) {
    PerPlayer<std::vector<Square>> marks;
    for (const Square square : board.rules().squares())
        if (const auto mark = board.at(square)) marks[*mark].push_back(square);
    AnyGame game({GameKind::Classic, board.rules()},
                 marks.x.size() == marks.o.size() ? turn : opponent(turn));
    while (!marks[game.turn()].empty()) {
        std::vector<Square>& own = marks[game.turn()];
        game.play(own.back());
        own.pop_back();
    }
    return game;
}

void report_end(const std::string& board, Standing standing, std::ostream& out) {
    out << board << '\t' << verdict(standing) << "\t-\n";
}

}  // namespace

void report_solution(const AnyGame& game, const SolveOptions& options, std::ostream& out) {
    if (game.over()) {
        report_end(board_on_a_line(game), {game.state(), game.turn()}, out);
        return;
    }
    const std::unique_ptr<ai::Engine> engine = ai::make_engine(game.kind());
    if (!engine->is_instant(game)) out.flush();  // Earlier answers need not wait for this one.
    for (const ai::Rating& rating :
         search(*engine, game, options.every_move, {options.time, options.progress}))
        out << board_on_a_line(game) << '\t' << result(rating.value, game.turn()) << '\t'
            << to_string(rating.move) << '\n';
}

void report_solution(const Board& board, Standing standing, const SolveOptions& options,
                     std::ostream& out) {
    if (standing.state == GameState::Playing)
        report_solution(game_reaching(board, standing.turn), options, out);
    else
        report_end(board_on_a_line(board), standing, out);
}

}  // namespace tictactoe::boards
