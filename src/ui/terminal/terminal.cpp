#include "ui/terminal/terminal.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "ui/terminal/keys.hpp"

namespace tictactoe::ui {
namespace {

// The names are copied because macOS's ncurses takes them as pointers to non-const characters.
char* string_capability(std::string name) {
    return tigetstr(name.data());
}

int number_capability(std::string name) {
    return tigetnum(name.data());
}

std::string_view capability(const char* name) {
    const char* const value = string_capability(name);
    return value ? value : "";
}

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value ? value : "";
}

std::optional<Size> window_size() {
    constexpr int longest_side = 2000;  // This limits the memory that a frame can use.
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return std::nullopt;
    return Size{std::min<int>(window.ws_col, longest_side),
                std::min<int>(window.ws_row, longest_side)};
}

/// Returns whether this terminal can be treated as an xterm. These terminals install their own
/// terminfo entries, which a machine reached over ssh often lacks.
bool imitates_xterm(std::string_view name) {
    constexpr std::array known{"xterm",     "kitty",   "foot", "ghostty", "wezterm",
                               "alacritty", "contour", "rio",  "tmux",    "screen"};
    return std::ranges::any_of(known, [&](const char* start) { return name.starts_with(start); });
}

short pair_number(Ink ink) {
    return static_cast<short>(ink);
}

/// Gives each ink its colour pair, and returns how many colours the terminal has.
int start_colors() {
    start_color();
    use_default_colors();
    constexpr short default_color = -1;
    for (const Ink ink : {Ink::X, Ink::O})
        init_pair(pair_number(ink), appearance_of({ink}, COLORS).color.value_or(default_color),
                  default_color);
    return COLORS;
}

void use_style(Style style, int colors) {
    const Appearance appearance = appearance_of(style, colors);
    attr_t attributes = A_NORMAL;
    if (appearance.bold) attributes |= A_BOLD;
    if (appearance.dim) attributes |= A_DIM;
    if (style.underline) attributes |= A_UNDERLINE;
    if (style.reverse) attributes |= A_REVERSE;
    // If the terminal cannot combine underline with colour, the underline is kept.
    constexpr int underline_bit = 2;
    const bool clash =
        style.underline && (std::max(0, number_capability("ncv")) & underline_bit) != 0;
    attr_set(attributes, appearance.color && !clash ? pair_number(style.ink) : short{0}, nullptr);
}

/// Turns off the special meaning of Ctrl-S, which would freeze the screen, and of Ctrl-V, which
/// would hold back the next key.
void disable_special_keys() {
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
    settings.c_iflag &= ~tcflag_t{IXON | ICRNL};
    settings.c_lflag &= ~tcflag_t{IEXTEN};
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    def_prog_mode();
}

screen* start_curses() {
    const std::string_view name = environment("TERM");
    if (name.empty()) throw Terminal::Unsupported("TERM is not set");
    std::setlocale(LC_CTYPE, "");
    // ncurses would prefer these variables to the real window size for its scrolling region.
    if (window_size()) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    screen* curses = newterm(nullptr, stdout, stdin);
    std::string xterm = "xterm-256color";
    if (!curses && imitates_xterm(name)) curses = newterm(xterm.data(), stdout, stdin);
    if (!curses)
        throw Terminal::Unsupported("this machine does not know the terminal " +
                                    strings::quote(name));
    // KeyDecoder only knows ANSI sequences, so the arrow keys would not work on other terminals.
    if (capability("cup").starts_with("\x1b[")) return curses;
    reset_shell_mode();  // Unlike endwin(), this prints nothing.
    delscreen(curses);
    throw Terminal::Unsupported("the terminal " + strings::quote(name) +
                                " has no ANSI cursor keys and moves");
}

}  // namespace

Terminal::Terminal(const Preferences& preferences)
    : curses_(start_curses()), mouse_(preferences.mouse && !capability("kmous").empty()) {
    // On each return from the shell, ncurses would send this and so reset the user's palette.
    if (char* const reset_palette = string_capability("oc")) *reset_palette = '\0';
    // Until endwin() has been called once, ncurses 6.4 flushes after every cursor move, which makes
    // about fifty writes for a frame instead of one.
    endwin();
    refresh();
    cbreak();
    noecho();
    typeahead(-1);  // Otherwise ncurses would delay drawing while there is unread input.
    disable_special_keys();
    if (preferences.color && environment("NO_COLOR").empty() && has_colors())
        colors_ = start_colors();
}

Terminal::~Terminal() {
    restore();
    delscreen(curses_);
}

Charset Terminal::charset() {
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") return Charset::Ascii;
    return environment("TERM").starts_with("linux") ? Charset::Console : Charset::Unicode;
}

std::chrono::milliseconds Terminal::escape_delay() {
    const auto given = strings::parse_number(environment("ESCDELAY"));
    return given ? std::chrono::milliseconds(*given) : KeyDecoder::usual_escape_delay;
}

Size Terminal::size() {
    return window_size().value_or(Size{COLS, LINES});
}

void Terminal::ring_bell() {
    beep();
}

void Terminal::show(const Frame& frame) {
    const Size window = frame.size();
    if (window != Size{COLS, LINES}) {
        resize_term(window.height, window.width);
        invalidate();
    }
    if (!valid_) {
        // If the program is in the background, this call suspends it before it has written
        // anything.
        reset_prog_mode();
        curs_set(0);
        clearok(curscr, true);
    }
    if (!valid_ || clicks_ != frame.clickable()) set_input_reporting(true, frame.clickable());
    valid_ = true;
    erase();
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const Frame::Cell& cell = frame.at({x, y});
            // Plain blanks are skipped, which avoids two style changes between each pair of words.
            if (cell.glyph == " " && cell.style == styles::plain) continue;
            use_style(cell.style, colors_);
            mvaddstr(y, x, cell.glyph.c_str());
        }
    }
    move(frame.cursor.y, frame.cursor.x);
    refresh();
}

void Terminal::invalidate() {
    valid_ = false;
}

void Terminal::restore() {
    if (isendwin()) return;
    set_input_reporting(false, false);
    endwin();
    invalidate();
}

/// Turns bracketed paste and mouse reports on or off. ncurses does not support the first, and only
/// supports the second through getch().
void Terminal::set_input_reporting(bool on, bool clicks) {
    clicks_ = clicks;
    std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
    if (mouse_) std::fputs(clicks ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l", stdout);
    std::fflush(stdout);
}

}  // namespace tictactoe::ui
