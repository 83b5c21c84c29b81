#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <new>
#include <utility>

namespace tictactoe::ai {

/// How much a search may do. It is counted in work and not in time, so that a search repeats
/// exactly on any machine; each node is charged by the size of what it has to look at.
class Budget {
public:
    /// About a second's worth on a desktop processor.
    static constexpr std::int64_t second = 25'000'000;
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// `interrupted` is asked every millisecond or so, and ends all searching once it says yes.
    explicit Budget(std::int64_t work = second, std::function<bool()> interrupted = {})
        : limit_(work), interrupted_(std::move(interrupted)) {}

    std::int64_t left() const { return stopped_ ? 0 : std::max<std::int64_t>(0, limit_ - spent_); }

    /// Only inside attempt(), which it unwinds to when the work runs out.
    void spend(std::size_t work) {
        spent_ += static_cast<std::int64_t>(work);
        if (spent_ >= next_check_) {
            next_check_ = spent_ + second / 1000;
            stopped_ = stopped_ || (interrupted_ && interrupted_());
        }
        if (left() == 0) throw Exhausted{};
    }

    /// Runs `search` on at most this share of what is left, and cuts it short if that runs out.
    /// Running out of memory ends all searching, as an interruption does.
    template <class Function>
    void attempt(std::int64_t share, Function search) {
        const std::int64_t outer_limit = std::exchange(limit_, spent_ + std::min(share, left()));
        try {
            search();
        } catch (const Exhausted&) {  // NOLINT(bugprone-empty-catch): unwinding was the purpose.
        } catch (const std::bad_alloc&) {
            stopped_ = true;
        }
        limit_ = outer_limit;
    }

private:
    struct Exhausted {};

    std::int64_t limit_;
    std::function<bool()> interrupted_;
    std::int64_t spent_ = 0;
    std::int64_t next_check_ = 0;
    bool stopped_ = false;
};

}  // namespace tictactoe::ai
