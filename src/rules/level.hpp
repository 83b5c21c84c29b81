#pragma once

#include <cassert>
#include <compare>

namespace tictactoe {

/// A Level says how well the computer plays, from 1 for a beginner to 10 for its best.
class Level {
public:
    static constexpr int count = 10;

    explicit constexpr Level(int number) : number_(number) {
        assert(number >= 1 && number <= count);
    }

    constexpr int number() const { return number_; }

    friend constexpr auto operator<=>(Level, Level) = default;

private:
    int number_;
};

// These three levels have names.
namespace levels {
inline constexpr Level easy{1};
inline constexpr Level medium{4};
inline constexpr Level hard{10};
}  // namespace levels

}  // namespace tictactoe
