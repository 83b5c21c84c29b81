#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_set>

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

}  // namespace tictactoe::duel
