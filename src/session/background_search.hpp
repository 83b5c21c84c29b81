#pragma once

#include <cassert>
#include <mutex>

#include "ai/engine.hpp"
#include "support/os/poll.hpp"
#include "support/os/worker.hpp"

namespace tictactoe {

/// Runs searches on one engine, which keeps its tables from one search to the next. A long search
/// runs on a worker thread.
template <class Result>
class BackgroundSearch {
public:
    using Task = std::function<Result(ai::Engine&, ai::Budget&)>;

    bool busy() const { return worker_.busy(); }
    void cancel() { worker_.cancel(); }
    /// Makes the next task start with a fresh engine.
    void forget() { kind_.reset(); }
    void watch(os::Poll& poll) const {
        if (busy()) poll.watch_reading(worker_.fd());
    }

    /// Returns the engine for this game. While a task is running, this must be the same kind of
    /// game as that task's.
    const ai::Engine& engine_for(const AnyGame& game) {
        if (std::exchange(kind_, game.kind()) != game.kind()) {
            assert(!busy());
            engine_ = ai::make_engine(game.kind());
        }
        return *engine_;
    }

    /// Starts the task unless one is already running, and returns the result once it is ready.
    /// `hardest` is the hardest position that the task will search. If the engine can answer that
    /// instantly, the task runs on this thread, so that the computer's reply is on the board before
    /// the user's next key is read.
    std::optional<Result> run(const AnyGame& hardest, std::int64_t work, Task task) {
        if (busy()) return worker_.collect() ? std::exchange(result_, std::nullopt) : std::nullopt;
        if (const ai::Engine& engine = engine_for(hardest);
            work == 0 || engine.is_instant(hardest)) {
            ai::Budget budget(work);
            return task(*engine_, budget);
        }
        take_progress();
        worker_.start([this, work, task = std::move(task)](const std::atomic<bool>& cancelled) {
            ai::Budget budget(work, [&] { return cancelled.load(); });
            result_ = task(*engine_, budget);
        });
        return std::nullopt;
    }

    /// A running task may call this with a result that is not final.
    void report_progress(Result partial) {
        const std::scoped_lock lock(progress_mutex_);
        progress_ = std::move(partial);
        worker_.notify();
    }

    /// Returns what the running task has reported since the last call, if anything.
    std::optional<Result> take_progress() {
        const std::scoped_lock lock(progress_mutex_);
        return std::exchange(progress_, std::nullopt);
    }

private:
    std::optional<GameKind> kind_;
    std::unique_ptr<ai::Engine> engine_;
    std::optional<Result> result_;
    std::mutex progress_mutex_;
    std::optional<Result> progress_;
    // This is declared last, so that its thread ends before the members that it uses are destroyed.
    os::Worker worker_;
};

}  // namespace tictactoe
