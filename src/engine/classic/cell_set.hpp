#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/classic/position.hpp"
#include "engine/random.hpp"

namespace tictactoe::engine::classic {

/// A set of cells, a bit to each. Unlike std::bitset, it can walk its members quickly.
template <std::size_t Words>
class CellSet {
public:
    static constexpr std::size_t capacity = 64 * Words;

    CellSet() = default;
    explicit CellSet(Cell cell) { words_[cell / 64] = std::uint64_t{1} << cell % 64; }

    bool empty() const { return *this == CellSet{}; }
    bool has(Cell cell) const {
        return (words_[Words == 1 ? 0 : cell / 64] >> cell % 64 & 1U) != 0;
    }
    bool meets(CellSet other) const { return !(*this & other).empty(); }

    /// The lowest member of a set that is not empty.
    Cell first() const {
        std::size_t word = 0;
        while (word + 1 < Words && words_[word] == 0) ++word;
        return 64 * word + static_cast<Cell>(std::countr_zero(words_[word]));
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t word = 0; word < Words; ++word)
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1)
                visit(64 * word + static_cast<Cell>(std::countr_zero(rest)));
    }

    std::uint64_t hash() const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words_) hash = Random(hash ^ word).next();
        return hash;
    }

    friend bool operator==(CellSet a, CellSet b) {
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < Words; ++word)
            difference |= a.words_[word] ^ b.words_[word];
        return difference == 0;
    }
    friend CellSet operator&(CellSet a, CellSet b) {
        return a.merged(b, [](auto x, auto y) { return x & y; });
    }
    friend CellSet operator|(CellSet a, CellSet b) {
        return a.merged(b, [](auto x, auto y) { return x | y; });
    }
    friend CellSet operator-(CellSet a, CellSet b) {
        return a.merged(b, [](auto x, auto y) { return x & ~y; });
    }
    CellSet& operator&=(CellSet other) { return *this = *this & other; }
    CellSet& operator|=(CellSet other) { return *this = *this | other; }

private:
    template <class Merge>
    CellSet merged(CellSet other, Merge merge) const {
        for (std::size_t word = 0; word < Words; ++word)
            other.words_[word] = merge(words_[word], other.words_[word]);
        return other;
    }

    std::array<std::uint64_t, Words> words_{};
};

}  // namespace tictactoe::engine::classic
