#pragma once

#include <memory>

#include "helpers/process.hpp"

struct VTerm;

namespace tictactoe::test {

/// Runs a program on a pseudo-terminal, and uses libvterm to see the screen as a person would.
class Emulator {
public:
    /// Holds the terminal modes that a full-screen program may change. The defaults are the modes
    /// that a shell expects.
    struct Modes {
        bool echo = true;
        bool line_editing = true;
        bool flow_control = true;
        bool cursor_visible = true;
        bool alternate_screen = false;
        bool mouse = false;
        bool bracketed_paste = false;

        friend bool operator==(const Modes&, const Modes&) = default;
    };

    struct Position {
        int x;
        int y;

        friend bool operator==(Position, Position) = default;
    };

    struct Cell {
        std::string glyph;
        int color;
        bool bold;
    };

    explicit Emulator(const Launch& launch = {});

    Process& process() { return process_; }
    void send(std::string_view keys) { process_.send(keys); }
    /// Presses and releases the left button on the text.
    void click(std::string_view text);
    void resize(int cols, int rows);

    /// Waits for the text to appear. After a timeout, it prints the screen and returns false.
    bool shows(std::string_view text);
    bool stops_showing(std::string_view text);
    bool wait_until(const std::function<bool()>& condition);

    std::string screen();
    std::optional<Position> find(std::string_view text);
    Position cursor();
    Modes modes();
    /// Returns the characters that are not in the terminal's own foreground colour.
    std::vector<Cell> colored_cells();

private:
    void catch_up();
    std::string text_of(int row, int from_col, int to_col) const;
    bool last_switched_on(std::string_view mode) const;

    Process process_;
    std::unique_ptr<VTerm, void (*)(VTerm*)> vterm_;
    int cols_;
    int rows_;
    std::size_t fed_ = 0;
};

namespace keys {

inline const std::string up = "\x1b[A";
inline const std::string down = "\x1b[B";
inline const std::string right = "\x1b[C";
inline const std::string left = "\x1b[D";
inline const std::string enter = "\r";
inline const std::string escape = "\x1b";

}  // namespace keys
}  // namespace tictactoe::test
