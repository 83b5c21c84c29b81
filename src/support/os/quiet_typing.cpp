#include "support/os/quiet_typing.hpp"

#include <termios.h>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {
namespace {

/// Turns the terminal's echo on or off, and returns whether it was on before.
bool set_echo(bool on) {
    termios settings{};
    if (tcgetattr(standard_input, &settings) != 0) return false;
    const bool was_on = (settings.c_lflag & ECHO) != 0;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t{ECHO};
    tcsetattr(standard_input, TCSANOW, &settings);
    return was_on;
}

}  // namespace

QuietTyping::QuietTyping() : echoed_(set_echo(false)) {}

QuietTyping::~QuietTyping() {
    set_echo(echoed_);
}

}  // namespace tictactoe::os
