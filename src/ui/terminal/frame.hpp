#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/charset.hpp"
#include "ui/terminal/geometry.hpp"
#include "ui/terminal/input.hpp"

namespace tictactoe::ui {

/// The terminal chooses a colour for each, or none: nothing may rest on colour alone.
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

/// One picture of the screen, and what a click on each part of it means.
class Frame {
public:
    /// One character's place on the screen.
    struct Spot {
        std::string glyph = " ";  ///< Empty in the second column of a wide glyph.
        Style style;
    };

    Frame(Size size, Charset charset);

    Size size() const { return size_; }
    Charset charset() const { return charset_; }
    const Spot& at(Point point) const { return spots_[grid_[index(point)]]; }
    std::optional<Input> input_at(Point point) const;
    bool clickable() const { return !targets_.empty(); }

    /// Whatever falls outside the frame is dropped. Gives the column after the text.
    int write(Point start, std::string_view text, Style style = styles::plain);
    /// Centred on `middle`, but kept inside the frame.
    void write_centred(Point middle, std::string_view text, Style style = styles::plain);
    void fill(Rect area, std::string_view glyph, Style style);
    void underline(Point point);
    /// Blanks an area, and makes it deaf to clicks.
    void clear(Rect area);
    void on_click(Rect area, Input input) { targets_.push_back({area, input}); }

    /// Where the terminal's own cursor rests.
    Point cursor;

private:
    struct Target {
        Rect area;
        std::optional<Input> input;
    };

    std::size_t index(Point point) const;
    void put(std::size_t at, Spot spot);

    Size size_;
    Charset charset_;
    /// Indexes into spots_, whose first is the blank. Most of a screen is blank, and touching fresh
    /// memory for all of it would slow the first frame.
    std::vector<std::uint32_t> grid_;
    std::vector<Spot> spots_;
    std::vector<Target> targets_;
};

}  // namespace tictactoe::ui
