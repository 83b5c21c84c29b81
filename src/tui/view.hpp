#pragma once

#include <string>

#include "match/preferences.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

enum class Page : std::uint8_t { Game, Help };

struct Message {
    std::string text;
    Style style = styles::faint;
};

/// What the full screen remembers besides the match. Undo leaves it alone.
struct View {
    Preferences preferences;
    Page page = Page::Game;
    Square cursor;
    Message message;
    int help_scroll = 0;
};

}  // namespace tictactoe::tui
