#include "tools/duel/report.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <iomanip>
#include <utility>

#include "session/match/notation.hpp"

namespace tictactoe::duel {
namespace {

struct Interval {
    double low;
    double high;
};

/// Returns the 95% Wilson score interval. A draw counts as half a win, which makes the interval a
/// little wider than it needs to be.
Interval wilson_interval(double share, double games) {
    constexpr double z = 1.96;
    const double scale = 1 + z * z / games;
    const double middle = (share + z * z / (2 * games)) / scale;
    const double margin =
        z * std::sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / scale;
    return {std::max(0.0, middle - margin), middle + margin};
}

double mean_milliseconds(const TimeUsed& time) {
    return std::chrono::duration<double, std::milli>(time.total).count() /
           static_cast<double>(std::max<std::uint64_t>(time.moves, 1));
}

constexpr std::array side_names{"first", "second"};

}  // namespace

Variety::Variety(std::size_t openings)
    : first_replay_(2 * std::max<std::size_t>(openings, 1)),
      sample_size_(std::clamp<std::size_t>(10 * openings, 100, max_distinct)) {}

void Variety::add(std::string_view moves) {
    if (distinct() == max_distinct) return;
    const bool is_new = hashes_.insert(std::hash<std::string_view>{}(moves)).second;
    if (sample_.games == sample_size_) return;
    if (sample_.games >= first_replay_) replays_.add(is_new);
    sample_.add(is_new);
}

void Totals::add(const PlayedGame& game) {
    ++(game.winner ? wins_.at(*game.winner) : draws_);
    if (!game.forfeit.empty()) ++forfeits_.at(1 - *game.winner);
    for (std::size_t side = 0; side < time_.size(); ++side) {
        time_.at(side).total += game.time.at(side).total;
        time_.at(side).moves += game.time.at(side).moves;
    }
    variety_.add(to_string(game.moves));
}

std::string Totals::result() const {
    return "first " + std::to_string(wins_[0]) + ", second " + std::to_string(wins_[1]) +
           ", draws " + std::to_string(draws_);
}

void Totals::print_summary(std::ostream& out) const {
    assert(games() > 0);
    print_score(out);
    out << std::fixed << std::setprecision(3) << "Mean time for a move: first "
        << mean_milliseconds(time_[0]) << " ms, second " << mean_milliseconds(time_[1]) << " ms\n";
    out << "Distinct games: " << (variety_.distinct() == Variety::max_distinct ? "at least " : "")
        << variety_.distinct() << " of " << games() << '\n';
    out << "Forfeited games: " << forfeits_[0] << " by first, " << forfeits_[1] << " by second\n";
    out << "Result: " << result() << '\n';
}

void Totals::print_score(std::ostream& out) const {
    const auto count = static_cast<double>(games());
    const double share = (static_cast<double>(wins_[0]) + static_cast<double>(draws_) / 2) / count;
    out << std::fixed << std::setprecision(1) << "First scored " << 100 * share << '%';
    if (const std::uint64_t forfeits = forfeits_[0] + forfeits_[1]; forfeits > 0) {
        out << ", but " << forfeits << " of " << games()
            << " ended in a forfeit, so this does not measure strength.\n";
    } else if (variety_.games_repeat()) {
        out << ", but the games repeat. Vary them with a longer list of --openings.\n";
    } else {
        const auto [low, high] = wilson_interval(share, count);
        out << " (95% interval: " << 100 * low << "% to " << 100 * high << "%)\n";
    }
}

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
