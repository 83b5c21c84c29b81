#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/terminal/input.hpp"

namespace tictactoe::ui {

/// A KeyDecoder turns a terminal's bytes into Input values, and discards any escape sequence that
/// it does not know. ncurses' getch() would report the end of such a sequence as keystrokes.
class KeyDecoder {
public:
    static constexpr std::chrono::milliseconds usual_escape_delay{200};

    explicit KeyDecoder(std::chrono::milliseconds escape_delay = usual_escape_delay)
        : escape_delay_(escape_delay) {}

    std::vector<Input> feed(std::string_view bytes);

    /// Returns how long to wait for the rest of an unfinished sequence before calling on_timeout().
    std::optional<std::chrono::milliseconds> timeout() const;
    /// Abandons the unfinished sequence. Returns the Esc key if the sequence was only an Esc.
    std::optional<Input> on_timeout();

private:
    enum class State : std::uint8_t {
        Ground,
        Escape,
        LateEscape,  ///< Esc has been reported, but the rest of a sequence may still arrive.
        Sequence,    ///< The decoder has read ESC [ or ESC O.
        Skipping,    ///< Raw bytes end this sequence, as in an X10 mouse report.
        Paste,
        Reply,  ///< The terminal is sending a string of its own, such as OSC or DCS.
    };

    std::optional<Input> take(char byte);
    std::optional<Input> take_plain(char byte);
    std::optional<Input> take_in_sequence(char byte);
    std::optional<Input> finish_sequence(char last);
    std::optional<Input> take_skipped(char byte);
    std::optional<Input> take_pasted(char byte);
    std::optional<Input> take_in_reply(char byte);

    std::chrono::milliseconds escape_delay_;
    State state_ = State::Ground;
    std::string sequence_;  ///< This holds the sequence so far, without its ESC.
    std::string pasted_;    ///< This is held back until the paste ends.
    bool alt_ = false;      ///< ESC came twice, which is how rxvt sends Alt with an arrow.
    bool late_ = false;     ///< The reply's ESC was given up on, so its first byte may be a key.
    char previous_ = 0;
};

}  // namespace tictactoe::ui
