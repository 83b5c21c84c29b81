#pragma once

#include <array>
#include <bit>
#include <vector>

#include "ai/random.hpp"

namespace tictactoe::ai::classic {

/// A Cell is a square's index, counted row by row from the top left.
using Cell = std::size_t;
using CellList = std::vector<Cell>;

/// These limits describe the largest board that Rules allows.
inline constexpr std::size_t max_side = 19;
inline constexpr std::size_t max_cells = max_side * max_side;

/// A CellSet is a bitboard, with one bit for each cell. Unlike std::bitset, it can iterate over its
/// members quickly.
template <std::size_t Words>
class CellSet {
public:
    static constexpr std::size_t capacity = 64 * Words;

    CellSet() = default;
    explicit CellSet(Cell cell) { insert(cell); }

    bool empty() const { return *this == CellSet{}; }
    bool has(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
    bool intersects(CellSet other) const { return !(*this & other).empty(); }

    void insert(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    void erase(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }

    std::size_t size() const {
        std::size_t count = 0;
        for_each([&](Cell) { ++count; });
        return count;
    }

    /// Returns the lowest cell in the set.
    Cell front() const {
        assert(!empty());
        std::size_t word = 0;
        while (words_[word] == 0) ++word;
        return 64 * word + static_cast<Cell>(std::countr_zero(words_[word]));
    }

    CellList list() const {
        CellList cells;
        for_each([&](Cell cell) { cells.push_back(cell); });
        return cells;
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
    CellSet& operator&=(CellSet other) {
        for (std::size_t word = 0; word < Words; ++word) words_[word] &= other.words_[word];
        return *this;
    }
    CellSet& operator|=(CellSet other) {
        for (std::size_t word = 0; word < Words; ++word) words_[word] |= other.words_[word];
        return *this;
    }
    friend CellSet operator&(CellSet a, CellSet b) { return a &= b; }
    friend CellSet operator|(CellSet a, CellSet b) { return a |= b; }
    friend CellSet operator-(CellSet a, CellSet b) {
        for (std::size_t word = 0; word < Words; ++word) a.words_[word] &= ~b.words_[word];
        return a;
    }

private:
    /// The special case for one word lets the compiler keep a small set in a register.
    static std::size_t word_of(Cell cell) { return Words == 1 ? 0 : cell / 64; }
    static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell % 64); }

    std::array<std::uint64_t, Words> words_{};
};

using SmallCellSet = CellSet<1>;
/// This set is large enough for any board.
using Cells = CellSet<max_cells / 64 + 1>;

}  // namespace tictactoe::ai::classic
