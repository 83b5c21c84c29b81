#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>

namespace tictactoe::ai {

/// Random is the SplitMix64 generator. The standard distributions differ between libraries, so with
/// them one seed would not give the same game everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31U);
    }

    /// Returns a number from 0 up to, but not including, the limit.
    constexpr int below(int limit) {
        assert(limit > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(limit));
    }

    /// Returns an index into a list of this size.
    constexpr std::size_t index_below(std::size_t size) {
        assert(size > 0);
        return static_cast<std::size_t>(next() % size);
    }

    /// Returns a random element. The lists are so short that the modulo bias is below one part in
    /// 10^16.
    template <class Choices>
    auto pick(const Choices& choices) {
        return choices[index_below(choices.size())];
    }

private:
    std::uint64_t state_;
};

}  // namespace tictactoe::ai
