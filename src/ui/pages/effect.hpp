#pragma once

#include <string>
#include <variant>
#include <vector>

#include "session/session.hpp"
#include "ui/pages/connection_forms.hpp"

namespace tictactoe::ui {

/// These are the rows of the menu, from top to bottom.
enum class MenuRow : std::uint8_t {
    XName,
    OName,
    XPlayer,
    XLevel,
    OPlayer,
    OLevel,
    Opener,
    Game,
    Board,
    Coach,
    NewMatch,
    Lessons,
    Puzzles,
    PastMatches,
    Host,
    Join,
    Leave
};

// A page changes nothing but its own members. It asks for everything else by returning effects,
// which the screen runs in order.
namespace effect {

/// Closes the page that returned this effect, even if another page is covering it.
struct Close {};
/// Closes the list of games, and the list of matches that led to it.
struct CloseLists {};
struct Quit {};

struct Submit {
    Command command;
};
struct Ask {
    Question question;
};
struct Train {
    TrainerCommand command;
};
struct SetCoaching {
    bool on;
};
struct Continue {
    Opening opening;
};
/// Continues the match with this number in the list of past matches.
struct ContinueNumber {
    std::size_t number;
};
/// Goes back to the game with this number in the match that is being played.
struct ContinueGame {
    std::size_t number;
};
/// Starts a review of the game with this number in the match that is being played.
struct ReviewNumber {
    std::size_t number;
};
/// Starts a review of a game of any match. A review's result arrives as a PastReview event.
struct ReviewGame {
    MatchState match;
    SavedGame game;
    std::size_t number;
};
/// Deletes the match, and then opens the list of past matches where it was.
struct Forget {
    ListedMatch listed;
};
/// Host and Join open the waiting page. If they fail, the form opens again and shows the problem.
struct Host {
    HostForm form;
    net::Address address;
};
struct Join {
    JoinForm form;
    net::Invitation invitation;
};
/// Stops playing across two terminals.
struct Leave {};

// Each of these opens a page directly above the one that asked for it. So a page that is covered
// cannot interrupt the page on top, and what it opens is seen as soon as that page is closed.
/// Shows these paragraphs or, without any, the rules and the keys of the game.
struct OpenHelp {
    std::vector<std::string> paragraphs;
};
struct OpenPast {
    std::size_t selected = 1;
};
/// Opens the games of a saved match or, without one, of the match that is being played.
struct OpenGames {
    std::optional<SavedMatch> match;
};
struct OpenBotConfirmation {
    Opening opening;
};
struct OpenMenu {
    MenuRow selected = MenuRow::OPlayer;
};
struct OpenHostForm {
    HostForm form;
};
struct OpenJoinForm {
    JoinForm form;
};
/// Starts the trainer, and opens the list of lessons or the first puzzle.
struct OpenTraining {
    Training training;
};
/// Opens the page of exercises over the list of lessons.
struct OpenExercises {};
struct OpenReview {
    ai::Review review;
    MatchState state;
    /// This is set for a saved game, and not for the game that is being played.
    std::optional<std::size_t> game_number;
};
struct OpenBotFault {
    std::string report;
};

}  // namespace effect

using Effect =
    std::variant<effect::Close, effect::CloseLists, effect::Quit, effect::Submit, effect::Ask,
                 effect::SetCoaching, effect::Continue, effect::ContinueNumber,
                 effect::ContinueGame, effect::ReviewNumber, effect::ReviewGame, effect::Forget,
                 effect::OpenGames, effect::OpenBotConfirmation, effect::OpenHelp, effect::OpenPast,
                 effect::OpenMenu, effect::OpenTraining, effect::OpenExercises, effect::Train,
                 effect::OpenReview, effect::OpenBotFault, effect::Host, effect::Join,
                 effect::Leave, effect::OpenHostForm, effect::OpenJoinForm>;
using Effects = std::vector<Effect>;

}  // namespace tictactoe::ui
