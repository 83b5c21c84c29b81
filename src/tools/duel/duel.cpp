#include "tools/duel/duel.hpp"

#include <cmath>
#include <condition_variable>
#include <iomanip>
#include <map>
#include <mutex>
#include <thread>

#include "session/match/notation.hpp"
#include "support/os/thread.hpp"
#include "tools/duel/referee.hpp"

namespace tictactoe::duel {
namespace {

constexpr std::array side_names{"first", "second"};

/// Prints the result of each game in order, and keeps the totals.
class Scorer {
public:
    Scorer(const Plan& plan, std::ostream& out, std::ostream& errors, bool progress)
        : plan_(plan), out_(out), errors_(errors), progress_(progress) {}

    std::uint64_t count() const { return wins_[0] + wins_[1] + draws_; }

    void add(const PlayedGame& game) {
        ++(game.winner ? wins_.at(*game.winner) : draws_);
        for (std::size_t side = 0; side < time_.size(); ++side) {
            time_.at(side).total += game.time.at(side).total;
            time_.at(side).moves += game.time.at(side).moves;
        }
        erase_progress();
        if (!game.forfeit.empty()) explain_forfeit(1 - *game.winner, game.forfeit);
        out_ << count() << '\t' << (game.winner ? side_names.at(*game.winner) : "draw") << '\t'
             << to_string(game.moves) << '\n';
        // The output is flushed at most every 50 ms, so fast games are written in batches.
        if (os::Clock::now() < last_flush_ + std::chrono::milliseconds(50)) return;
        last_flush_ = os::Clock::now();
        out_.flush();
        show_progress();
    }

    void show_progress() {
        if (!progress_) return;
        progress_line_ =
            std::to_string(count()) + " of " + std::to_string(plan_.games) + " played: " + result();
        errors_ << progress_line_ << std::flush;
    }

    void finish() {
        erase_progress();
        // This is the Wilson score interval. A draw counts as half a win, which makes the interval
        // a little wider than it needs to be.
        constexpr double z = 1.96;
        const auto games = static_cast<double>(count());
        const double share =
            (static_cast<double>(wins_[0]) + static_cast<double>(draws_) / 2) / games;
        const double middle = (share + z * z / (2 * games)) / (1 + z * z / games);
        const double margin = z *
                              std::sqrt(share * (1 - share) / games + z * z / (4 * games * games)) /
                              (1 + z * z / games);
        out_ << std::fixed << std::setprecision(1) << "First scored " << 100 * share
             << "% (95% interval: " << 100 * std::max(0.0, middle - margin) << "% to "
             << 100 * (middle + margin) << "%)\n"
             << std::setprecision(3) << "Mean time for a move: first "
             << mean_milliseconds(time_[0]) << " ms, second " << mean_milliseconds(time_[1])
             << " ms\nResult: " << result() << '\n';
    }

private:
    /// Prints why a side forfeited. If the cause is the same as last time, only its first line is
    /// printed, so that a bot that fails in every game does not bury the results.
    void explain_forfeit(std::size_t side, const std::string& reason) {
        const std::string cause = reason.substr(0, reason.find('\n'));
        const bool repeats = std::exchange(last_cause_.at(side), cause) == cause;
        errors_ << "Game " << count() << ": the " << side_names.at(side) << " forfeits. "
                << (repeats ? cause : reason) << '\n';
    }

    static double mean_milliseconds(const TimeUsed& time) {
        return std::chrono::duration<double, std::milli>(time.total).count() /
               static_cast<double>(std::max<std::uint64_t>(time.moves, 1));
    }

    std::string result() const {
        return "first " + std::to_string(wins_[0]) + ", second " + std::to_string(wins_[1]) +
               ", draws " + std::to_string(draws_);
    }

    void erase_progress() {
        if (!progress_line_.empty())
            errors_ << '\r' + std::string(progress_line_.size(), ' ') + '\r' << std::flush;
        progress_line_.clear();
    }

    const Plan& plan_;
    std::ostream& out_;
    std::ostream& errors_;
    bool progress_;
    std::string progress_line_;
    std::array<std::string, 2> last_cause_;
    os::Clock::time_point last_flush_;
    std::array<std::uint64_t, 2> wins_{};
    std::uint64_t draws_ = 0;
    std::array<TimeUsed, 2> time_;
};

/// Distributes the games among the threads, and passes the results to the scorer in order.
class Schedule {
public:
    Schedule(const Plan& plan, Scorer& scorer, const std::ostream& out)
        : plan_(plan), scorer_(scorer), out_(out) {}

    void work() {
        // This limits how many finished games can wait behind a slow one.
        constexpr std::uint64_t max_ahead = 1024;
        Referee referee(plan_);
        std::unique_lock lock(mutex_);
        while (true) {
            caught_up_.wait(lock, [&] { return next_ < scorer_.count() + max_ahead; });
            if (next_ == plan_.games || !out_) return;
            const std::uint64_t index = next_++;
            lock.unlock();
            PlayedGame game = referee.play(index);
            lock.lock();
            finished_.emplace(index, std::move(game));
            while (const auto due = finished_.extract(scorer_.count())) scorer_.add(due.mapped());
            caught_up_.notify_all();
        }
    }

private:
    const Plan& plan_;
    Scorer& scorer_;
    const std::ostream& out_;
    std::mutex mutex_;
    std::condition_variable caught_up_;
    std::uint64_t next_ = 0;
    std::map<std::uint64_t, PlayedGame> finished_;
};

}  // namespace

void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal) {
    Scorer scorer(plan, out, errors, errors_is_terminal);
    scorer.show_progress();
    Schedule schedule(plan, scorer, out);
    std::vector<std::thread> workers;
    for (unsigned job = 1; job < plan.jobs; ++job)
        workers.push_back(os::start_thread([&] { schedule.work(); }));
    schedule.work();
    for (std::thread& worker : workers)
        if (worker.joinable()) worker.join();
    scorer.finish();
}

}  // namespace tictactoe::duel
