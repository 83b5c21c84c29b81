#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/geometry.hpp"
#include "ui/terminal/input.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {

/// The terminal chooses a colour for each Ink. It may have no colours, so nothing may be shown by
/// colour alone.
enum class Ink : std::uint8_t { Plain, Faint, X, O };

struct Style {
    Ink ink = Ink::Plain;
    bool bold = false;
    bool underline = false;
    bool reverse = false;

    friend bool operator==(Style, Style) = default;
};

namespace styles {

inline constexpr Style plain;
inline constexpr Style faint{.ink = Ink::Faint};
inline constexpr Style strong{.bold = true};

constexpr Style of(Player player) {
    return {.ink = player == Player::X ? Ink::X : Ink::O, .bold = true};
}

constexpr Style reversed(Style style) {
    style.reverse = true;
    return style;
}

}  // namespace styles

/// A Frame holds one picture of the screen, and what a click on each part of it means.
class Frame {
public:
    /// A Cell is the place of one character on the screen.
    struct Cell {
        std::string glyph = " ";  ///< This is empty in the second column of a wide glyph.
        Style style;
    };

    Frame(Size size, Charset charset);

    Size size() const { return size_; }
    Charset charset() const { return charset_; }
    const Cell& at(Point point) const { return cells_[grid_[index(point)]]; }
    std::optional<Input> input_at(Point point) const;
    bool clickable() const { return !targets_.empty(); }

    /// Writes the text and returns the column after it. Anything outside the frame is dropped.
    int write(Point start, std::string_view text, Style style = styles::plain);
    /// Writes the text centred on `middle`, but shifts it if needed to keep it inside the frame.
    void write_centred(Point middle, std::string_view text, Style style = styles::plain);
    void fill(Rect area, std::string_view glyph, Style style);
    void underline(Point point);
    /// Blanks an area, so that clicks on it do nothing.
    void clear(Rect area);
    void on_click(Rect area, Input input) { targets_.push_back({area, input}); }

    /// The terminal's own cursor is placed here.
    Point cursor;

private:
    struct Target {
        Rect area;
        std::optional<Input> input;
    };

    std::size_t index(Point point) const;
    void put(std::size_t at, Cell cell);

    Size size_;
    Charset charset_;
    /// These are indexes into cells_, whose first element is the blank cell. Most of a screen is
    /// blank, and allocating a Cell for every position would slow the first frame.
    std::vector<std::uint32_t> grid_;
    std::vector<Cell> cells_;
    std::vector<Target> targets_;
};

}  // namespace tictactoe::ui
