#pragma once

#include <string>
#include <variant>

#include "match/preferences.hpp"
#include "net/link.hpp"
#include "play/advice.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

struct Message {
    std::string text;
    Style style = styles::faint;
};

/// The board, or the toss while there is one.
struct GamePage {};

struct HelpPage {
    int scroll = 0;
};

struct MenuPage {
    Setup draft;
    std::size_t row = 0;
};

struct ReviewPage {
    ReviewAdvice review;
    std::size_t index;  ///< Of the last move shown.

    /// The note on that move, if it was a mistake.
    const ReviewAdvice::Note* note() const {
        for (const ReviewAdvice::Note& each : review.mistakes)
            if (each.index == index) return &each;
        return nullptr;
    }
};

/// What the full screen remembers besides the match. Undo leaves it alone.
struct View {
    Preferences preferences;
    std::variant<GamePage, HelpPage, MenuPage, ReviewPage> page;
    Square cursor;
    Hand hand = Hand::Rock;  ///< The toss's cursor.
    Message message;
    CoachAdvice coach;
    bool thinking = false;
    std::optional<net::Link> link;

    bool waiting() const { return link && link->state == net::Link::State::Waiting; }
};

}  // namespace tictactoe::tui
