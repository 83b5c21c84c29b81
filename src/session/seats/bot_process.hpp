#pragma once

#include "session/seats/bot_fault.hpp"
#include "support/os/child.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

/// Measures a bot's time for one answer. It does not count time in which this program was
/// suspended, or in which the bot was waiting for a processor.
class BotTimer {
public:
    explicit BotTimer(os::Clock::duration limit = {}, os::Clock::time_point now = {});

    /// Returns the time by which expired() must be called again. A later call is taken to mean that
    /// this program was suspended.
    os::Clock::time_point next_check() const;
    /// Returns whether the bot's time had run out at `now`.
    bool expired(const os::Child& bot, os::Clock::time_point now);

private:
    struct Sample {
        os::Clock::time_point taken;
        os::ProcessorTime time;
    };

    os::Clock::duration interval_;
    os::Clock::time_point last_check_;
    os::Clock::time_point deadline_;
    /// The first sample is taken after one interval, so that a quick answer does not pay for it.
    std::optional<Sample> sample_;
    os::Clock::time_point first_sample_due_;
};

using BotAnswer = std::variant<Square, BotFault>;

/// Returns the line that asks a bot for its move: "BOARD TURN LEGAL MOVES GAME WIN".
std::string bot_question(const AnyGame& game);

/// Runs a bot as a child process, and asks it for one move at a time. The process is started for
/// the first question, and started again if it has exited or been stopped.
class BotProcess {
public:
    explicit BotProcess(Bot bot, os::TimeSource now = os::Clock::now)
        : bot_(std::move(bot)), now_(std::move(now)) {}
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;
    ~BotProcess() { stop(); }

    bool asking() const { return game_.has_value(); }
    void ask(const AnyGame& game);
    void watch(os::Poll& poll) const;
    /// Reads the bot's output without blocking. Returns nullopt if the bot still has time to
    /// answer.
    std::optional<BotAnswer> answer();
    /// Asks for a move, and blocks until the bot answers or fails.
    BotAnswer await(const AnyGame& game);
    /// Cancels the open question, if any. That also kills the bot, because its late answer would be
    /// mistaken for the answer to the next question.
    void cancel();
    /// Ends the bot, so that the next question starts a new process. A bot that is waiting for a
    /// question has its input closed, and gets a moment to exit by itself before it is killed.
    void stop();
    /// Ends the bot without waiting for it.
    void kill() { child_.reset(); }
    /// Returns whether any one process of this bot has answered more than one question.
    bool keeps_running() const { return keeps_running_; }

private:
    /// A bot that is late goes through the last two stages, which only find out why it was late.
    enum class Stage : std::uint8_t {
        Answering,
        InputClosed,  ///< The late bot's input has been closed, to see whether it answers then.
        Rerun,        ///< It did answer. A new process, with its input closed at once, rules out
                      ///< slowness.
    };

    void send_question();
    void watch_child(os::Poll& poll) const;
    void let_exit();
    std::optional<BotAnswer> check_process();
    std::optional<BotAnswer> diagnose_lateness(bool exited, bool expired);
    BotFault fail_late(BotFault::AtEndOfInput at_end_of_input);
    void read_output();
    void skip_echo();
    BotAnswer parse_output();
    BotFault fail(BotFault::Kind kind, int exit_status = 0);

    Bot bot_;
    os::TimeSource now_;
    std::optional<os::Child> child_;
    /// This is set once the current process has answered a question.
    bool has_answered_ = false;
    /// This is set once any process of this bot has answered a question.
    bool ever_answered_ = false;
    bool keeps_running_ = false;
    /// This is set if the bot printed something between its last answer and the current question.
    bool printed_early_ = false;
    /// Holds the position that the bot has been asked about, until it answers.
    std::optional<AnyGame> game_;
    Stage stage_ = Stage::Answering;
    BotTimer timer_;
    /// This is set if the bot has printed the current question back.
    bool echoed_ = false;
    std::string output_;
    std::string errors_;
};

}  // namespace tictactoe
