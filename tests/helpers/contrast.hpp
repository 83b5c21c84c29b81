#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace tictactoe::test {

/// Returns the red, green and blue, from 0 to 255, of one of xterm's 256 colours.
inline std::array<int, 3> xterm_rgb(int color) {
    constexpr std::array basic{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                               0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                               0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (color < 16) {
        const int rgb = basic.at(static_cast<std::size_t>(color));
        return {rgb / 0x10000, rgb / 0x100 % 0x100, rgb % 0x100};
    }
    if (color >= 232) {
        const int grey = 8 + 10 * (color - 232);
        return {grey, grey, grey};
    }
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    return {level((color - 16) / 36), level((color - 16) / 6 % 6), level((color - 16) % 6)};
}

/// Returns whether xterm shows this colour with a contrast of at least 3 to 1, as WCAG 2 measures
/// it, on black and also on white. In bold, xterm shows a basic colour as its bright version.
inline bool is_readable_on_black_and_white(int color, bool bold) {
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    const auto [red, green, blue] = xterm_rgb(bold && color < 8 ? color + 8 : color);
    const double luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    return std::min((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05)) >= 3;
}

}  // namespace tictactoe::test
