#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <new>
#include <optional>
#include <utility>

namespace tictactoe::ai {

/// Limits how much a search may do. The limit counts units of work instead of time, so that a
/// search gives the same result on any machine. A node costs more if it takes longer to examine.
class Budget {
public:
    /// A desktop processor does about this much work in one second.
    static constexpr std::int64_t second = 25'000'000;
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// The budget calls `interrupted` about once a millisecond. Once that returns true, no work is
    /// left.
    explicit Budget(std::int64_t work = second, std::function<bool()> interrupted = {})
        : limit_(work), interrupted_(std::move(interrupted)) {}

    std::int64_t left() const { return stopped_ ? 0 : std::max<std::int64_t>(0, limit_ - spent_); }

    /// Charges the budget for some work. Call it only inside attempt(): when the work runs out, it
    /// throws an exception that attempt() catches.
    void spend(std::size_t work) {
        spent_ += static_cast<std::int64_t>(work);
        if (spent_ >= next_check_) {
            next_check_ = spent_ + second / 1000;
            stopped_ = stopped_ || (interrupted_ && interrupted_());
        }
        if (left() == 0) throw Exhausted{};
    }

    /// Runs `search`, and stops it once it has spent `share` units of work or all that is left. If
    /// memory runs out, the whole budget ends, as it does after an interruption.
    template <class Function>
    void attempt(std::int64_t share, Function search) {
        const std::int64_t outer_limit = std::exchange(limit_, spent_ + std::min(share, left()));
        try {
            search();
        } catch (const Exhausted&) {  // NOLINT(bugprone-empty-catch): it only ends the search.
        } catch (const std::bad_alloc&) {
            stopped_ = true;
        }
        limit_ = outer_limit;
    }

    /// Returns what `search` returns, or nothing if any part of it ran out of memory or the whole
    /// budget was spent.
    template <class Function>
    auto complete(Function search) {
        std::optional<decltype(search())> result;
        attempt(left(), [&] { result = search(); });
        return left() > 0 ? result : std::nullopt;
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
