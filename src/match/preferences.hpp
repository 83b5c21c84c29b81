#pragma once

#include "match/notation.hpp"

namespace tictactoe {

/// How one person likes to see and control a match. None of it affects the match itself.
struct Preferences {
    bool plain = false;          ///< Line mode, even where the full screen would work.
    bool screen_reader = false;  ///< Line mode that gives the board in words.
    bool ascii = false;
    bool color = true;
    bool mouse = true;
    bool bell = true;
    Digits digits = Digits::ReadingOrder;
};

}  // namespace tictactoe
