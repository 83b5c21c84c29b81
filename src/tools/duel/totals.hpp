#pragma once

#include <array>
#include <cstdint>
#include <ostream>
#include <string>

#include "tools/duel/referee.hpp"
#include "tools/duel/variety.hpp"

namespace tictactoe::duel {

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

}  // namespace tictactoe::duel
