#pragma once

#include <string>
#include <variant>
#include <vector>

#include "ai/lessons/lesson.hpp"
#include "session/session.hpp"

namespace tictactoe::ui {

/// These are the rows of the menu, from top to bottom.
enum class MenuRow : std::uint8_t {
    XName,
    OName,
    XPlayer,
    OPlayer,
    Opener,
    Game,
    Board,
    Lessons,
    PastMatches
};

// A page changes nothing but its own members. It asks for everything else by returning effects,
// which the screen runs in order.
namespace effect {

/// Closes the page that returned this effect, even if another page is covering it.
struct Close {};
struct Quit {};

struct Submit {
    Command command;
};
struct Ask {
    Question question;
};
struct SetCoaching {
    bool on;
};
struct Continue {
    SavedMatch match;
};
/// Continues the match at this place in the list of past matches, counted from 1.
struct ContinueNumber {
    std::size_t number;
};
struct Forget {
    SavedMatch match;
};

// Each of these opens a page directly above the one that asked for it. So a page that is covered
// cannot interrupt the page on top, and what it opens is seen as soon as that page is closed.
struct OpenHelp {};
struct OpenPast {};
struct OpenMenu {
    MenuRow selected = MenuRow::OPlayer;
};
struct OpenLessons {
    lessons::Lesson first = lessons::Lesson::Win;
};
struct OpenReview {
    ai::Review review;
    MatchState state;
};
struct OpenError {
    std::string report;
};

}  // namespace effect

using Effect = std::variant<effect::Close, effect::Quit, effect::Submit, effect::Ask,
                            effect::SetCoaching, effect::Continue, effect::ContinueNumber,
                            effect::Forget, effect::OpenHelp, effect::OpenPast, effect::OpenMenu,
                            effect::OpenLessons, effect::OpenReview, effect::OpenError>;
using Effects = std::vector<Effect>;

}  // namespace tictactoe::ui
