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

std::string_view capability(const char* name) {
    const char* const value = tigetstr(name);
    return value ? value : "";
}

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value ? value : "";
}

std::optional<Size> window_size() {
    constexpr int longest_side = 2000;  // Bounds memory, whatever the window claims to be.
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return std::nullopt;
    return Size{std::min<int>(window.ws_col, longest_side),
                std::min<int>(window.ws_row, longest_side)};
}

/// These bring their own descriptions, which a machine that is reached over ssh often lacks.
bool imitates_xterm(std::string_view name) {
    constexpr std::array known{"xterm",     "kitty",   "foot", "ghostty", "wezterm",
                               "alacritty", "contour", "rio",  "tmux",    "screen"};
    return std::ranges::any_of(known, [&](const char* start) { return name.starts_with(start); });
}

short pair_number(Ink ink) {
    return static_cast<short>(ink);
}

bool has_grey() {
    return COLORS == 256;
}

void start_colors() {
    start_color();
    use_default_colors();
    constexpr short own_background = -1;
    // Blue and orange stay apart to colour-blind eyes, and these shades read on black and on white.
    // Of the basic eight, blue is lost on black and cyan on white, so X keeps the text's colour.
    constexpr short own_foreground = -1;
    init_pair(pair_number(Ink::X), has_grey() ? short{32} : own_foreground, own_background);
    init_pair(pair_number(Ink::O), has_grey() ? 166 : COLOR_MAGENTA, own_background);
    if (has_grey()) init_pair(pair_number(Ink::Faint), 244, own_background);
}

void use_style(Style style, bool color) {
    attr_t attributes = A_NORMAL;
    // Many terminals show the eight basic colours brighter in bold, too pale for a light theme.
    const bool would_pale = color && !has_grey() && style.ink == Ink::O;
    if (style.bold && !would_pale) attributes |= A_BOLD;
    if (style.underline) attributes |= A_UNDERLINE;
    if (style.reverse) attributes |= A_REVERSE;
    const bool dim = style.ink == Ink::Faint && !(color && has_grey());
    if (dim) attributes |= A_DIM;
    // Where underline and colour cannot go together, the underline says more.
    constexpr int underline_bit = 2;
    const bool clash = style.underline && (std::max(0, tigetnum("ncv")) & underline_bit) != 0;
    attr_set(attributes, color && !dim && !clash ? pair_number(style.ink) : short{0}, nullptr);
}

/// Ctrl-S would freeze the screen, and Ctrl-V would hold back the next key.
void pass_every_key() {
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
    settings.c_iflag &= ~tcflag_t{IXON | ICRNL};
    settings.c_lflag &= ~tcflag_t{IEXTEN};
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    def_prog_mode();
}

screen* start_curses() {
    const std::string_view name = environment("TERM");
    if (name.empty()) throw Terminal::Unfit("TERM is not set");
    std::setlocale(LC_CTYPE, "");
    // ncurses would trust these, and leave the scrolling region at their size.
    if (window_size()) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    screen* curses = newterm(nullptr, stdout, stdin);
    if (!curses && imitates_xterm(name)) curses = newterm("xterm-256color", stdout, stdin);
    if (!curses)
        throw Terminal::Unfit("this machine does not know the terminal " + strings::quote(name));
    // The keys are decoded as ANSI sequences, so no other kind of terminal would have arrows.
    if (capability("cup").starts_with("\x1b[")) return curses;
    reset_shell_mode();  // Unlike endwin(), this prints nothing.
    delscreen(curses);
    throw Terminal::Unfit("the terminal " + strings::quote(name) +
                          " has no ANSI cursor keys and moves");
}

}  // namespace

Terminal::Terminal(const Preferences& preferences)
    : curses_(start_curses()),
      color_(preferences.color && environment("NO_COLOR").empty() && has_colors()),
      mouse_(preferences.mouse && !capability("kmous").empty()) {
    // On each return from the shell, ncurses would send this and so reset the user's palette.
    if (char* const reset_palette = tigetstr("oc")) *reset_palette = '\0';
    // Until it has been left once, ncurses 6.4 writes after every cursor move: fifty writes for a
    // frame in place of one.
    endwin();
    refresh();
    cbreak();
    noecho();
    typeahead(-1);  // Or ncurses would put off drawing while input waits that it never reads.
    pass_every_key();
    if (color_) start_colors();
}

Terminal::~Terminal() {
    give_back();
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

void Terminal::ring() {
    beep();
}

void Terminal::show(const Frame& frame) {
    const Size window = frame.size();
    if (window != Size{COLS, LINES}) {
        resize_term(window.height, window.width);
        invalidate();
    }
    if (!valid_) {
        // In the background this stops the program, before it has sent anything.
        reset_prog_mode();
        curs_set(0);
        clearok(curscr, true);
    }
    if (!valid_ || clicks_ != frame.clickable()) switch_reports(true, frame.clickable());
    valid_ = true;
    erase();
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const Frame::Spot& spot = frame.at({x, y});
            // A blank between two words keeps their style, which spares two changes of it.
            if (spot.glyph == " " && spot.style == styles::plain) continue;
            use_style(spot.style, color_);
            mvaddstr(y, x, spot.glyph.c_str());
        }
    }
    move(frame.cursor.y, frame.cursor.x);
    refresh();
}

void Terminal::invalidate() {
    valid_ = false;
}

void Terminal::give_back() {
    if (isendwin()) return;
    switch_reports(false, false);
    endwin();
    invalidate();
}

/// ncurses knows nothing of bracketed paste, and ties the mouse to getch.
void Terminal::switch_reports(bool on, bool clicks) {
    clicks_ = clicks;
    std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
    if (mouse_) std::fputs(clicks ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l", stdout);
    std::fflush(stdout);
}

}  // namespace tictactoe::ui
