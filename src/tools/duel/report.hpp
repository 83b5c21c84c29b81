#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <unordered_set>

#include "tools/duel/referee.hpp"
#include "tools/progress_line.hpp"

namespace tictactoe::duel {

/// Counts the distinct games of a duel, and decides whether the games only repeat.
///
/// Even random players repeat games in a long duel on a small board, so the decision rests on a
/// sample: the first 100 games, or the first 10 for each opening if that is more. The games repeat
/// if fewer than a third of those are new. They also repeat if that is true of the replays, which
/// are the games after each opening has been played with both colours.
class Variety {
public:
    /// Counting stops at this many distinct games, which limits the memory to about 40 MB.
    static constexpr std::size_t max_distinct = 1'000'000;

    explicit Variety(std::size_t openings);

    void add(std::string_view moves);
    std::size_t distinct() const { return hashes_.size(); }
    bool games_repeat() const { return sample_.repeats() || replays_.repeats(); }

private:
    struct Count {
        std::size_t games = 0;
        std::size_t new_games = 0;

        void add(bool is_new) {
            ++games;
            if (is_new) ++new_games;
        }
        bool repeats() const { return 3 * new_games < games; }
    };

    std::size_t first_replay_;
    std::size_t sample_size_;
    Count sample_;
    Count replays_;
    std::unordered_set<std::size_t> hashes_;
};

/// Adds up a duel's games, and writes the summary.
class Totals {
public:
    explicit Totals(const Plan& plan) : variety_(plan.openings.size()) {}

    void add(const PlayedGame& game);
    std::uint64_t games() const { return wins_[0] + wins_[1] + draws_; }
    /// Returns a text such as "first 12, second 3, draws 5".
    std::string result() const;
    void print_summary(std::ostream& out) const;

private:
    void print_score(std::ostream& out) const;

    std::array<std::uint64_t, 2> wins_{};
    std::uint64_t draws_ = 0;
    std::array<std::uint64_t, 2> forfeits_{};
    std::array<TimeUsed, 2> time_;
    Variety variety_;
};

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
