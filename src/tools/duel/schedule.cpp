#include "tools/duel/schedule.hpp"

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

namespace tictactoe::duel {
namespace {

/// Holds the state that the threads of a duel share.
class Schedule {
public:
    Schedule(const Plan& plan, const GameHandler& handle) : plan_(plan), handle_(handle) {}

    void run() {
        std::vector<std::thread> workers;
        stop_on_failure([&] {
            // No game begins until every thread has started.
            const std::scoped_lock lock(mutex_);
            stopped_ = true;
            workers.reserve(plan_.jobs);
            for (unsigned job = 1; job < plan_.jobs; ++job) workers.push_back(start_worker());
            stopped_ = false;
        });
        stop_on_failure([this] { work(); });
        for (std::thread& worker : workers) worker.join();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    std::thread start_worker() {
        try {
            return std::thread([this] { stop_on_failure([this] { work(); }); });
        } catch (const std::system_error& error) {
            throw std::system_error(error.code(), "cannot start a thread for each of the --jobs");
        }
    }

    template <class Function>
    void stop_on_failure(Function function) {
        try {
            function();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
            stopped_ = true;
            changed_.notify_all();
        }
    }

    void work() {
        // This limits how many finished games can wait behind a slow one.
        constexpr std::uint64_t max_ahead = 1024;
        Referee referee(plan_, gate_);
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [&] { return stopped_ || started_ < handled_ + max_ahead; });
            if (stopped_ || started_ == plan_.games) return;
            const std::uint64_t index = started_++;
            lock.unlock();
            PlayedGame game = referee.play(index);
            lock.lock();
            finished_.emplace(index, std::move(game));
            while (!stopped_ && finished_.contains(handled_))
                stopped_ = !handle_(finished_.extract(handled_++).mapped());
            changed_.notify_all();
        }
    }

    const Plan& plan_;
    const GameHandler& handle_;
    MoveGate gate_;
    std::mutex mutex_;  ///< This guards the members below.
    std::condition_variable changed_;
    std::uint64_t started_ = 0;
    std::uint64_t handled_ = 0;
    std::map<std::uint64_t, PlayedGame> finished_;
    bool stopped_ = false;
    std::exception_ptr failure_;
};

}  // namespace

void play_games(const Plan& plan, const GameHandler& handle) {
    Schedule(plan, handle).run();
}

}  // namespace tictactoe::duel
