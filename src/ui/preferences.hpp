#pragma once

#include <string>

#include "ui/terminal/text.hpp"

namespace tictactoe {

/// Preferences say how one person wants to see and control a match. They do not affect the match.
struct Preferences {
    bool plain = false;          ///< Use line mode, even where the full screen would work.
    bool screen_reader = false;  ///< In line mode, describe the board in words.
    bool interactive = false;    ///< In line mode, the lines come from a person, not a script.
    ui::Charset charset = ui::Charset::Unicode;
    bool color = true;
    bool mouse = true;
    bool bell = true;
    std::string started_as;  ///< This is the name that the program was started by.
};

}  // namespace tictactoe
