#include "boards/solving.hpp"

#include "engine/classic/full_search.hpp"
#include "engine/classic/solver.hpp"
#include "match/notation.hpp"

namespace tictactoe::boards {
namespace {

std::string result(std::optional<engine::Value> value, Player turn) {
    if (!value) return "unknown";
    if (value == engine::Value::Draw) return verdict({GameState::Draw, turn});
    const bool x_wins = (value == engine::Value::Win) == (turn == Player::X);
    return verdict({x_wins ? GameState::XWon : GameState::OWon, turn});
}

/// Times one board's search, and shows its seconds on a line that it wipes at the end.
class Stopwatch {
public:
    Stopwatch(std::chrono::milliseconds limit, std::ostream* progress)
        : limit_(limit), progress_(progress) {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() {
        if (!line_.empty())
            *progress_ << '\r' + std::string(line_.size(), ' ') + '\r' << std::flush;
    }

    bool expired() {
        const auto elapsed = std::chrono::steady_clock::now() - start_;
        const auto seconds = std::chrono::floor<std::chrono::seconds>(elapsed).count();
        if (progress_ && seconds > shown_) {
            shown_ = seconds;
            line_ = "Searching: " + std::to_string(seconds) + " of " +
                    std::to_string(std::chrono::ceil<std::chrono::seconds>(limit_).count()) + " s";
            *progress_ << '\r' + line_ << std::flush;
        }
        return elapsed >= limit_;
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::milliseconds limit_;
    std::ostream* progress_;
    std::chrono::seconds::rep shown_ = 0;
    std::string line_;
};

std::vector<engine::Rating> search(const Board& board, Player turn, bool every_move,
                                   Stopwatch stopwatch) {
    engine::Budget budget(engine::Budget::unlimited, [&] { return stopwatch.expired(); });
    if (every_move) return engine::classic::rate_moves(board, turn, budget);
    if (const auto proof = engine::classic::prove(board, turn, budget)) return {*proof};
    engine::Budget moment(engine::Budget::second / 20);
    return {engine::classic::best_move(board, turn, moment)};
}

}  // namespace

Report report_solution(bool every_move, std::chrono::milliseconds time, std::ostream* progress) {
    return [=](const Board& board, Standing standing, std::ostream& out) {
        const std::string name = board_on_a_line(board);
        if (standing.state != GameState::Playing) {
            out << name << '\t' << verdict(standing) << "\t-\n";
            return;
        }
        if (!engine::classic::small_enough(board))
            out.flush();  // Earlier answers need not wait for this one.
        const auto ratings = search(board, standing.turn, every_move, {time, progress});
        for (const engine::Rating& rating : ratings)
            out << name << '\t' << result(rating.value, standing.turn) << '\t'
                << to_string(rating.move) << '\n';
    };
}

}  // namespace tictactoe::boards
