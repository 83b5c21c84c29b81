#pragma once

#include <cstdint>
#include <vector>

#include "ai/rating.hpp"
#include "rules/any_game.hpp"

namespace tictactoe::ai::vanishing {

/// Every position of the vanishing game, solved as if it had no limit on moves.
class Tablebase {
public:
    struct Census {
        int positions = 0;
        int finished = 0;
        int won = 0;  ///< Of the others, by the player to move.
        int lost = 0;
        int longest_win = 0;
    };

    /// Solved on the first call.
    static const Tablebase& get();

    /// Moves to the end with best play: odd if the player to move wins, even if they lose, and
    /// nothing for a draw.
    std::optional<int> moves_to_end(const AnyGame& game) const;
    Census census() const;

private:
    /// A position's successors stand together, from its entry in `starts` to the next one's.
    struct Graph {
        std::vector<std::uint32_t> successors;
        std::vector<std::size_t> starts;
    };

    Tablebase();
    Graph explore();
    void settle(const Graph& graph);

    std::vector<std::uint32_t> positions_;
    std::vector<std::int8_t> distances_;
};

}  // namespace tictactoe::ai::vanishing
