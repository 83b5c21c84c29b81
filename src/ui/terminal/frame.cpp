#include "ui/terminal/frame.hpp"

#include <algorithm>
#include <cassert>

namespace tictactoe::ui {

Frame::Frame(Size size, Charset charset)
    : size_(size), charset_(charset), grid_(index({0, size.height})) {
    cells_.reserve(grid_.size() / 4);
    cells_.emplace_back();
}

std::optional<Input> Frame::input_at(Point point) const {
    std::optional<Input> topmost;
    for (const Target& target : targets_)
        if (target.area.contains(point)) topmost = target.input;
    return topmost;
}

int Frame::write(Point start, std::string_view text, Style style) {
    for (Glyph& glyph : glyphs(text, charset_ == Charset::Ascii)) {
        if (Rect{0, 0, size_.width - glyph.width + 1, size_.height}.contains(start)) {
            put(index(start), {std::move(glyph.bytes), style});
            if (glyph.width == 2) put(index(start) + 1, {"", style});
        }
        start.x += glyph.width;
    }
    return start.x;
}

void Frame::write_centred(Point middle, std::string_view text, Style style) {
    const int width = text_width(text);
    const int left = std::max(0, std::min(middle.x - width / 2, size_.width - width));
    write({left, middle.y}, text, style);
}

void Frame::fill(Rect area, std::string_view glyph, Style style) {
    std::string row;
    for (int x = 0; x < area.width; ++x) row += glyph;
    for (int y = area.y; y < area.bottom(); ++y) write({area.x, y}, row, style);
}

void Frame::underline(Point point) {
    Cell cell = at(point);
    cell.style.underline = true;
    put(index(point), cell);
}

void Frame::clear(Rect area) {
    fill(area, " ", styles::plain);
    targets_.push_back({area, std::nullopt});
}

std::size_t Frame::index(Point point) const {
    assert(point.x >= 0 && point.y >= 0 && point.x <= size_.width && point.y <= size_.height);
    const int flat = point.y * size_.width + point.x;
    return static_cast<std::size_t>(flat);
}

void Frame::put(std::size_t at, Cell cell) {
    grid_[at] = static_cast<std::uint32_t>(cells_.size());
    cells_.push_back(std::move(cell));
}

}  // namespace tictactoe::ui
