#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ai/classic/network.hpp"
#include "ai/rating.hpp"
#include "rules/per_player.hpp"

namespace tictactoe::ai::classic {

// A shape describes what one more mark would make along a single row, column or diagonal.

/// The names come from five in a row (gomoku), and include the new mark. With another win length, a
/// name means the same distance from a win: on 3x3, two in a row is a Four. A shape is open if it
/// can be completed in two ways, and wide if it can be completed in three or more.
enum class Shape : std::uint8_t {
    Dead,  ///< The player has no room here to win.
    One,
    WideOne,
    Two,  ///< With a win length above five, this is also any weaker line that has been started.
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
};

/// A Window holds each player's marks around one cell along a row, column or diagonal. It has one
/// bit for each cell, and that cell is in the middle. A cell beyond the edge is set for both
/// players.
using Window = PerPlayer<std::uint64_t>;

/// Returns the shape that each player would make by marking the middle cell, which must be empty.
PerPlayer<Shape> shapes_in(Window window, int win_length);

/// Returns the bits of the window where the player could win after marking the middle cell.
std::uint64_t threats_in(const Window& window, Player player, int win_length);

/// With a longer win length, there are too many possible windows for a lookup table.
inline constexpr int max_tabled_win_length = 5;

/// Returns a lookup table of both players' shapes in every window. The index is X's bits followed
/// by O's.
const std::vector<PerPlayer<Shape>>& shape_table(int win_length);

inline constexpr std::size_t direction_count = 4;

/// A Pattern holds the four shapes, one for each direction, that a player would make by marking one
/// cell. Each shape takes four bits.
class Pattern {
public:
    static constexpr std::size_t count = std::size_t{1} << (4 * direction_count);

    Pattern() = default;
    explicit Pattern(std::size_t index) : bits_(static_cast<std::uint16_t>(index)) {}

    std::size_t index() const { return bits_; }
    Shape along(std::size_t direction) const {
        return static_cast<Shape>((index() >> (4 * direction)) & 0xFU);
    }
    Pattern with(std::size_t direction, Shape shape) const {
        const std::size_t others = index() & ~(std::size_t{0xF} << (4 * direction));
        return Pattern(others | (static_cast<std::size_t>(shape) << (4 * direction)));
    }

    friend bool operator==(Pattern, Pattern) = default;

private:
    std::uint16_t bits_ = 0;
};

/// A Tactic is the strongest effect of marking a cell. The values run from the weakest to the
/// strongest.
enum class Tactic : std::uint8_t {
    None,
    Three,        ///< The next mark can make a threat, or a fork with another three.
    OpenThree,    ///< The next mark can make a fork.
    DoubleThree,  ///< The mark makes two open threes. Only a four can answer them.
    Four,         ///< The mark makes a threat, which must be blocked.
    FourAndMore,  ///< The mark makes a threat, and the next mark can make another.
    Fork,         ///< The mark makes two threats.
    Win,
};

inline constexpr std::size_t tactic_count = static_cast<std::size_t>(Tactic::Win) + 1;

/// PatternInfo holds what a pattern on an empty cell adds to its owner's sums, and to the
/// priority of a move on that cell.
struct PatternInfo {
    Sums sums{};
    std::int16_t attack_priority = 0;
    std::int16_t block_priority = 0;
    Tactic tactic = Tactic::None;
};

inline constexpr auto weighted_shapes = static_cast<std::size_t>(Shape::Five);

/// Shapes matter most where they cross, so a pattern's weight is a sum over the six pairs of its
/// four shapes. A ShapePair holds the indexes of one pair's weight.
struct ShapePair {
    std::size_t stronger;
    std::size_t weaker;
};

std::array<ShapePair, 6> shape_pairs(Pattern pattern);

/// The first index is the stronger shape of the pair, and the second is the weaker.
using PairWeights = std::array<std::array<int, weighted_shapes>, weighted_shapes>;

/// Weights holds every number that is fitted to self-play games.
struct Weights {
    /// These order moves by the shapes that they make for the mover, and those that they block.
    PairWeights attack_priority;
    PairWeights block_priority;
    std::array<PairWeights, sum_count> sums;
    Network network;
    ScoreCurve curve;
};

/// A PatternTable holds a set of weights, and what every pattern is worth under them.
struct PatternTable {
    explicit PatternTable(const Weights& source);

    Weights weights;
    /// The index is Pattern::index().
    std::vector<PatternInfo> patterns;
};

/// Returns the table for the weights in weights.hpp.
const PatternTable& fitted_pattern_table();

}  // namespace tictactoe::ai::classic
