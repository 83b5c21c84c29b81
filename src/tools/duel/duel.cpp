#include "tools/duel/duel.hpp"

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <new>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "session/match/notation.hpp"
#include "support/os/descriptor.hpp"
#include "support/strings/line_splitter.hpp"
#include "support/strings/utf8.hpp"
#include "tools/duel/referee.hpp"
#include "tools/duel/report.hpp"

namespace tictactoe::duel {
namespace {

/// Receives a finished game, and returns whether the duel should continue.
using GameHandler = std::function<bool(const PlayedGame&)>;

/// Plays the games on `plan.jobs` threads, and passes them to `handle` in order, one at a time. If
/// a thread throws, no more games are started, and run() rethrows the exception.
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

struct OutOfMemory : std::exception {
    const char* what() const noexcept override { return "out of memory"; }
};

/// The engines catch std::bad_alloc and play a weaker move, which would falsify a duel's score.
/// While this object exists, a failed allocation throws an exception that they do not catch.
class StrictAllocation {
public:
    StrictAllocation() : previous_(std::set_new_handler([] { throw OutOfMemory(); })) {}
    StrictAllocation(const StrictAllocation&) = delete;
    StrictAllocation& operator=(const StrictAllocation&) = delete;
    ~StrictAllocation() { std::set_new_handler(previous_); }

private:
    std::new_handler previous_;
};

Totals play_and_print(const Plan& plan, std::ostream& out, std::ostream& errors, bool progress) {
    Totals totals(plan);
    Printer printer(plan, out, errors, progress);
    printer.show_progress(totals);
    const GameHandler handle = [&](const PlayedGame& game) {
        totals.add(game);
        printer.print(game, totals);
        return out.good();
    };
    Schedule(plan, handle).run();
    return totals;
}

}  // namespace

void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal) {
    const StrictAllocation strict;
    play_and_print(plan, out, errors, errors_is_terminal).print_summary(out);
}

std::vector<AnyGame> read_openings(const std::string& path, const Variant& variant) {
    constexpr std::size_t max_openings = 100'000;
    const std::string name = '"' + strings::printable(path) + '"';
    const os::Descriptor file = os::open_for_reading(path, name);
    std::vector<AnyGame> openings;
    for (strings::LineSplitter splitter; !splitter.ended();) {
        const os::ReadResult read = os::read_some(file.get());
        for (const strings::InputLine& line :
             read.closed() ? splitter.finish() : splitter.feed(read.bytes)) {
            const auto refuse = [&](const std::string& reason) {
                const std::string place = name + ", line " + std::to_string(line.number) + ": ";
                throw std::runtime_error(place + reason);
            };
            if (line.flaw != strings::InputLine::Flaw::None)
                refuse("this " + describe(line.flaw) + ".");
            std::string moves =
                strings::replace_look_alikes(line.text.substr(0, line.text.find('#')));
            std::erase(moves, '"');
            const Parsed<AnyGame> game = parse_moves(moves, AnyGame(variant));
            if (!game) refuse(game.problem().reason);
            if (game->over()) refuse("this game is over already.");
            if (openings.size() == max_openings) refuse("there are over 100,000 openings.");
            if (!game->moves().empty()) openings.push_back(*game);
        }
    }
    if (openings.empty())
        throw std::runtime_error(name + " has no opening. Give a list of moves on each line.");
    return openings;
}

}  // namespace tictactoe::duel
