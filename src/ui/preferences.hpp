#pragma once

#include "session/match/notation.hpp"

namespace tictactoe {

/// What a terminal can draw. The Linux console's fonts have lines, but no half blocks.
enum class Charset : std::uint8_t { Unicode, Console, Ascii };

/// How one person likes to see and control a match. None of it affects the match itself.
struct Preferences {
    bool plain = false;          ///< Line mode, even where the full screen would work.
    bool screen_reader = false;  ///< Line mode that gives the board in words.
    Charset charset = Charset::Unicode;
    bool color = true;
    bool mouse = true;
    bool bell = true;
    std::string started_as;  ///< The word that started the program.
};

}  // namespace tictactoe
