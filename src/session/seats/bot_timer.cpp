#include "session/seats/bot_timer.hpp"

#include <algorithm>

namespace tictactoe {

using namespace std::chrono_literals;

BotTimer::BotTimer(os::Clock::duration limit, os::Clock::time_point now)
    : interval_(std::clamp<os::Clock::duration>(limit / 20, 5ms, 100ms)),
      last_check_(now),
      deadline_(now + limit),
      first_sample_due_(now + interval_) {}

os::Clock::time_point BotTimer::next_check() const {
    return std::min(deadline_, last_check_ + interval_);
}

bool BotTimer::expired(const os::Child& bot, os::Clock::time_point now) {
    // While this program is not reading, a bot that prints to stderr may be blocked.
    if (const auto overslept = now - next_check(); overslept > interval_) deadline_ += overslept;
    last_check_ = now;
    if (!sample_ && now >= first_sample_due_) sample_ = Sample{now, bot.processor_time()};
    if (now < deadline_) return false;
    if (!sample_) return true;

    // The bot gets back the time that it waited for a processor. If it kept one processor busy
    // throughout, it was only waiting for its own threads, and so it gets nothing back.
    const Sample latest{now, bot.processor_time()};
    const auto waiting = latest.time.waiting - sample_->time.waiting;
    const auto not_running = now - sample_->taken - (latest.time.running - sample_->time.running);
    const auto lost = std::min<os::Clock::duration>(waiting, not_running);
    sample_ = latest;
    deadline_ = now + lost;
    return lost < interval_;
}

}  // namespace tictactoe
