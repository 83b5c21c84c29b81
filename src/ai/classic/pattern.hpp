#pragma once

#include <cstddef>
#include <cstdint>

#include "ai/classic/shape.hpp"

namespace tictactoe::ai::classic {

inline constexpr std::size_t direction_count = 4;

/// The shapes that one player's mark on one cell would make, in all four directions.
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

/// The strongest thing that a pattern does, from the least to the most.
enum class Tactic : std::uint8_t {
    None,
    Three,        ///< A threat can follow, or a fork where it crosses another three.
    OpenThree,    ///< A fork can follow.
    DoubleThree,  ///< Two open threes, which only fours can answer.
    Four,         ///< A threat, which must be blocked.
    FourAndMore,  ///< A threat after which there is another to make.
    Fork,         ///< Two threats.
    Win,
};

inline constexpr std::size_t tactic_count = static_cast<std::size_t>(Tactic::Win) + 1;

/// What a pattern on an empty cell is worth to its owner, and how much it calls for a move there.
struct PatternFacts {
    std::int16_t worth_to_move = 0;
    std::int16_t worth_waiting = 0;
    std::int16_t attack_priority = 0;
    std::int16_t block_priority = 0;
    Tactic tactic = Tactic::None;
};

/// By Pattern::index().
const std::vector<PatternFacts>& pattern_table();

}  // namespace tictactoe::ai::classic
