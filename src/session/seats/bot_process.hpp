#pragma once

#include "session/seats/bot_fault.hpp"
#include "support/os/child.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

using BotAnswer = std::variant<Square, BotFault>;

/// "BOARD TURN LEGAL MOVES GAME WIN".
std::string bot_question(const AnyGame& game);

/// Puts questions to a bot, one at a time. It is started when first asked, and whenever it has
/// exited or been stopped since.
class BotProcess {
public:
    explicit BotProcess(Bot bot) : bot_(std::move(bot)) {}

    bool asking() const { return game_.has_value(); }
    void ask(const AnyGame& game);
    void watch(os::Poll& poll) const;
    /// Reads what has come. Nothing while the answer is still due.
    std::optional<BotAnswer> answer();
    /// Asks, and sleeps until the answer.
    BotAnswer await(const AnyGame& game);
    /// Drops the question. The bot is stopped, or its answer would pass for the next one's.
    void cancel();
    /// The next question starts the bot afresh.
    void stop() { child_.reset(); }

private:
    void send_question();
    void read_output();
    BotAnswer judge_output();
    BotFault fail(BotFault::Kind kind, int exit_status = 0);

    Bot bot_;
    std::optional<os::Child> child_;
    bool has_answered_ = false;  ///< Since it was last started.
    bool spoke_unasked_ = false;
    std::optional<AnyGame> game_;
    os::Clock::time_point deadline_;
    std::string output_;
    std::string errors_;
    bool output_open_ = false;
    bool errors_open_ = false;
};

}  // namespace tictactoe
