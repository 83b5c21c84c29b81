#pragma once

#include <cstdint>
#include <vector>

#include "rules/any_game.hpp"

namespace tictactoe::ai::vanishing {

/// This endgame tablebase holds the solution of every position of the vanishing game. It ignores
/// the limit on the number of moves.
class Tablebase {
public:
    /// Returns the tablebase, and computes it on the first call.
    static const Tablebase& get();

    /// Returns the number of moves to the end with perfect play, or nothing for a draw. The number
    /// is odd if the player to move wins, and even if they lose.
    std::optional<int> moves_to_end(const AnyGame& game) const;

private:
    /// The graph stores its adjacency lists in one array. The successors of position i run from
    /// index starts[i] up to starts[i + 1].
    struct Graph {
        std::vector<std::uint32_t> successors;
        std::vector<std::size_t> starts;
    };

    Tablebase();
    Graph build_graph();
    void retrograde_analysis(const Graph& graph);

    std::vector<std::uint32_t> positions_;
    std::vector<std::int8_t> distances_;
};

}  // namespace tictactoe::ai::vanishing
