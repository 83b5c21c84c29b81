#include "tools/duel/duel.hpp"

#include <exception>
#include <new>

#include "tools/duel/printer.hpp"
#include "tools/duel/schedule.hpp"
#include "tools/duel/totals.hpp"

namespace tictactoe::duel {
namespace {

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
    play_games(plan, [&](const PlayedGame& game) {
        totals.add(game);
        printer.print(game, totals);
        return out.good();
    });
    return totals;
}

}  // namespace

void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal) {
    const StrictAllocation strict;
    play_and_print(plan, out, errors, errors_is_terminal).print_summary(out);
}

}  // namespace tictactoe::duel
