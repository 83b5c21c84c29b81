#pragma once

#include "ai/engine.hpp"
#include "support/os/poll.hpp"
#include "support/os/worker.hpp"

namespace tictactoe {

/// An engine that keeps its tables between searches, and a thread for the long ones.
template <class Result>
class BackgroundSearch {
public:
    using Task = std::function<Result(ai::Engine&, ai::Budget&)>;

    bool busy() const { return worker_.busy(); }
    void cancel() { worker_.cancel(); }
    /// The next task starts without what the engine has learnt.
    void forget() { kind_.reset(); }
    void watch(os::Poll& poll) const {
        if (busy()) poll.watch_reading(worker_.fd());
    }

    /// Starts the task unless one is under way, and gives the result once there is one. If the
    /// engine's answers about `hardest` are instant, that is at once: a key typed right behind a
    /// move then finds the reply made.
    std::optional<Result> run(const AnyGame& hardest, std::int64_t work, Task task) {
        if (busy()) return worker_.collect() ? std::exchange(result_, std::nullopt) : std::nullopt;
        if (std::exchange(kind_, hardest.kind()) != hardest.kind())
            engine_ = ai::make_engine(hardest.kind());
        if (work == 0 || engine_->is_instant(hardest)) {
            ai::Budget budget(work);
            return task(*engine_, budget);
        }
        worker_.start([this, work, task = std::move(task)](const std::atomic<bool>& cancelled) {
            ai::Budget budget(work, [&] { return cancelled.load(); });
            result_ = task(*engine_, budget);
        });
        return std::nullopt;
    }

private:
    std::optional<GameKind> kind_;
    std::unique_ptr<ai::Engine> engine_;
    std::optional<Result> result_;
    os::Worker worker_;  // Last, so that its thread ends before what it uses does.
};

}  // namespace tictactoe
