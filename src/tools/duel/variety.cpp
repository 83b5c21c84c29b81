#include "tools/duel/variety.hpp"

#include <algorithm>

namespace tictactoe::duel {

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

}  // namespace tictactoe::duel
