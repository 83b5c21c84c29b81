#include "tools/grade/grade.hpp"

#include <stdexcept>
#include <string>

#include "ai/engine.hpp"
#include "session/seats/bot_process.hpp"
#include "tools/grade/hints.hpp"
#include "tools/progress_line.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::grade {
namespace {

/// A bot whose answers vary is graded for at most this many times its limit for one answer.
constexpr int time_limit_factor = 12;

/// Shows a count of the answers on one line of a terminal.
class Progress {
public:
    explicit Progress(std::ostream* terminal) : line_(terminal) {}

    void count_copy() { ++copy_; }

    void count_answer(const AnyGame& game, bool keeps_running) {
        ++answers_;
        if (os::Clock::now() < next_update_) return;
        next_update_ = os::Clock::now() + interval;
        const std::string place = "move " + std::to_string(game.moves().size() + 1) +
                                  " of 9, answer " + std::to_string(answers_);
        std::string line = "Grading: copy " + std::to_string(copy_) + " of the bot, " + place;
        if (!keeps_running && answers_ > 1)
            line = "Grading: " + place + " (slow: the bot exits after each answer)";
        line_.show(line);
    }

private:
    static constexpr std::chrono::milliseconds interval{250};

    ProgressLine line_;
    os::Clock::time_point next_update_ = os::Clock::now() + interval;
    int copy_ = 1;
    int answers_ = 0;
};

/// Returns the message for a fault, with a hint if the bot turns out to misname squares.
std::string explain(const BotFault& fault, const AnyGame& game, BotProcess& process) {
    std::string message = messages::sentence(fault, game);
    if (fault.kind != BotFault::Kind::Illegal && fault.kind != BotFault::Kind::NotASquare)
        return message;
    const auto hint = naming_hint([&](const AnyGame& probe) {
        const BotAnswer answer = process.await(probe);
        const auto* const move = std::get_if<Square>(&answer);
        return move ? to_string(*move) : std::get<BotFault>(answer).answer;
    });
    return hint ? message + "\nHint: " + *hint : message;
}

Exploration explore_bot(const Bot& bot, std::ostream* terminal) {
    BotProcess process(bot);
    Progress progress(terminal);
    const auto choose_move = [&](const AnyGame& game) {
        const BotAnswer answer = process.await(game);
        if (const auto* const fault = std::get_if<BotFault>(&answer))
            throw std::runtime_error(explain(*fault, game, process));
        progress.count_answer(game, process.keeps_running());
        return std::get<Square>(answer);
    };
    const auto restart = [&] {
        process.kill();
        progress.count_copy();
    };
    const auto keeps_running = [&] { return process.keeps_running(); };
    return explore({choose_move, restart, keeps_running}, time_limit_factor * bot.time);
}

}  // namespace

Verdict grade_bot(const Bot& bot, std::ostream& out, std::ostream* progress) {
    return report(explore_bot(bot, progress), out);
}

Verdict grade_level(Level level, std::ostream& out) {
    const auto engine = ai::make_engine(GameKind::Classic);
    ai::Random seeds(0);
    const auto choose_move = [&](const AnyGame& game) {
        ai::Budget budget;
        return engine->choose_move(game, level, ai::Random(seeds.next()), budget);
    };
    return report(explore({choose_move, [] {}}, time_limit_factor * Bot{}.time), out);
}

}  // namespace tictactoe::grade
