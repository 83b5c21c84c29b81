#pragma once

#include <array>
#include <ostream>
#include <string>

#include "tools/duel/totals.hpp"
#include "tools/progress_line.hpp"

namespace tictactoe::duel {

/// Prints a line for each game, the reasons for forfeits, and the progress.
class Printer {
public:
    Printer(const Plan& plan, std::ostream& out, std::ostream& errors, bool progress);

    /// Prints the game that was last added to the totals.
    void print(const PlayedGame& game, const Totals& totals);
    void show_progress(const Totals& totals);

private:
    void explain_forfeit(std::uint64_t number, std::size_t side, const std::string& reason);

    const Plan& plan_;
    std::ostream& out_;
    std::ostream& errors_;
    ProgressLine progress_;
    std::array<std::string, 2> last_cause_;
    os::Clock::time_point last_flush_;
};

}  // namespace tictactoe::duel
