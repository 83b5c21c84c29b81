#include "helpers/emulator.hpp"

#include <termios.h>
#include <vterm.h>

#include <iostream>

namespace tictactoe::test {
namespace {

VTerm* blank_screen(int cols, int rows) {
    VTerm* const vterm = vterm_new(rows, cols);
    vterm_set_utf8(vterm, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    return vterm;
}

/// Returns how many bytes can be passed on without splitting a character. libvterm garbles a
/// character that is split between two writes.
std::size_t whole_characters(std::string_view bytes) {
    while (!bytes.empty() && static_cast<unsigned char>(bytes.back()) >= 0x80)
        bytes.remove_suffix(1);
    return bytes.size();
}

}  // namespace

Emulator::Emulator(const Launch& launch)
    : process_(launch, Process::On::Terminal),
      vterm_(blank_screen(launch.cols, launch.rows), vterm_free),
      cols_(launch.cols),
      rows_(launch.rows) {}

void Emulator::click(std::string_view text) {
    shows(text);
    const Position where = find(text).value();
    const std::string report =
        "\x1b[<0;" + std::to_string(where.x + 1) + ";" + std::to_string(where.y + 1);
    send(report + "M" + report + "m");
}

void Emulator::resize(int cols, int rows) {
    // The screen is cleared, so that whatever appears next must have been drawn after the resize.
    vterm_.reset(blank_screen(cols, rows));
    fed_ = process_.out().size();
    cols_ = cols;
    rows_ = rows;
    process_.resize(cols, rows);
}

bool Emulator::shows(std::string_view text) {
    return wait_until([&] { return screen().find(text) != std::string::npos; });
}

bool Emulator::stops_showing(std::string_view text) {
    return wait_until([&] { return screen().find(text) == std::string::npos; });
}

bool Emulator::wait_until(const std::function<bool()>& condition) {
    if (process_.wait_until(condition)) return true;
    std::cerr << screen();
    return false;
}

std::string Emulator::screen() {
    catch_up();
    std::string text;
    for (int row = 0; row < rows_; ++row) text += text_of(row, 0, cols_) + '\n';
    return text;
}

std::optional<Emulator::Position> Emulator::find(std::string_view text) {
    catch_up();
    for (int row = 0; row < rows_; ++row)
        for (int col = 0; col < cols_; ++col)
            if (text_of(row, col, cols_).starts_with(text)) return Position{col, row};
    return std::nullopt;
}

Emulator::Position Emulator::cursor() {
    catch_up();
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(vterm_.get()), &position);
    return {position.col, position.row};
}

Emulator::Modes Emulator::modes() {
    termios settings{};
    tcgetattr(process_.terminal(), &settings);
    return {.echo = (settings.c_lflag & ECHO) != 0,
            .line_editing = (settings.c_lflag & ICANON) != 0,
            .flow_control = (settings.c_iflag & IXON) != 0,
            .cursor_visible =
                last_switched_on("25") || process_.out().find("?25l") == std::string::npos,
            .alternate_screen = last_switched_on("1049"),
            .mouse = last_switched_on("1000") || last_switched_on("1006"),
            .bracketed_paste = last_switched_on("2004")};
}

std::vector<Emulator::Cell> Emulator::colored_cells() {
    catch_up();
    std::vector<Cell> cells;
    for (int row = 0; row < rows_; ++row) {
        for (int col = 0; col < cols_; ++col) {
            VTermScreenCell cell{};
            vterm_screen_get_cell(vterm_obtain_screen(vterm_.get()), {row, col}, &cell);
            if (cell.chars[0] <= ' ' || VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)) continue;
            cells.push_back(
                {text_of(row, col, col + 1), cell.fg.indexed.idx, cell.attrs.bold != 0});
        }
    }
    return cells;
}

void Emulator::catch_up() {
    const std::string fresh = process_.out().substr(fed_);
    fed_ += vterm_input_write(vterm_.get(), fresh.data(), whole_characters(fresh));
}

std::string Emulator::text_of(int row, int from_col, int to_col) const {
    std::string text(static_cast<std::size_t>(cols_) * 8, '\0');
    text.resize(vterm_screen_get_text(vterm_obtain_screen(vterm_.get()), text.data(), text.size(),
                                      {row, row + 1, from_col, to_col}));
    return text;
}

bool Emulator::last_switched_on(std::string_view mode) const {
    const std::string& out = process_.out();
    const std::string prefix = "\x1b[?" + std::string(mode);
    const std::size_t at = out.rfind(prefix);
    return at != std::string::npos && out[at + prefix.size()] == 'h';
}

}  // namespace tictactoe::test
