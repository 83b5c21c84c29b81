#include "tools/duel/printer.hpp"

#include <utility>

#include "session/match/notation.hpp"

namespace tictactoe::duel {
namespace {

constexpr std::array side_names{"first", "second"};

}  // namespace

Printer::Printer(const Plan& plan, std::ostream& out, std::ostream& errors, bool progress)
    : plan_(plan), out_(out), errors_(errors), progress_(progress ? &errors : nullptr) {}

void Printer::print(const PlayedGame& game, const Totals& totals) {
    progress_.erase();
    if (!game.forfeit.empty()) explain_forfeit(totals.games(), 1 - *game.winner, game.forfeit);
    out_ << totals.games() << '\t' << (game.winner ? side_names.at(*game.winner) : "draw") << '\t'
         << to_string(game.moves) << '\n';
    // The output is flushed at most every 50 ms, so fast games are written in batches.
    if (os::Clock::now() < last_flush_ + std::chrono::milliseconds(50)) return;
    last_flush_ = os::Clock::now();
    out_.flush();
    show_progress(totals);
}

void Printer::show_progress(const Totals& totals) {
    progress_.show(std::to_string(totals.games()) + " of " + std::to_string(plan_.games) +
                   " played: " + totals.result());
}

// If the cause is the same as last time, only its first line is printed, so that a bot that fails
// in every game does not bury the results.
void Printer::explain_forfeit(std::uint64_t number, std::size_t side, const std::string& reason) {
    const std::string cause = reason.substr(0, reason.find('\n'));
    const bool repeats = std::exchange(last_cause_.at(side), cause) == cause;
    errors_ << "Game " << number << ": the " << side_names.at(side) << " forfeits. "
            << (repeats ? cause : reason) << '\n';
}

}  // namespace tictactoe::duel
