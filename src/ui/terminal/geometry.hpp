#pragma once

#include <string>

namespace tictactoe::ui {

struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

/// Returns text such as "80x24".
inline std::string to_string(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// Returns the column just after the last one. bottom() does the same for rows.
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + (height - 1) / 2}; }
    /// Returns the part of the rectangle from this row down.
    Rect below(int row) const { return {x, row, width, bottom() - row}; }
    /// Returns the rectangle with one more row or column on every side.
    Rect grown() const { return {x - 1, y - 1, width + 2, height + 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
};

}  // namespace tictactoe::ui
