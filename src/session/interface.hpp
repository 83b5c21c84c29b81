#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "session/history/saved_match.hpp"
#include "session/match/command.hpp"
#include "session/net/invitation.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"

// This is all that a front end knows of the session. It hands over Requests, shows the Events that
// come back, and reads everything else from a SessionView.
namespace tictactoe {

namespace os {
class Poll;
}
class Trainer;

enum class AdviceKind : std::uint8_t { Tip, Coach, Review, Retry };

// A match's number is its place in the list of saved matches, and a game's number is its place in
// its match. Both count from 1.
namespace request {

struct SetCoaching {
    bool on;
};
/// Ends the pause before a program's reply to a person.
struct Hurry {};
/// Asks for the latest saved match as an event, if nothing has been played yet.
struct OfferLatest {};
struct ContinueMatch {
    std::size_t number = 1;
};
/// Goes back to an unfinished game of the match that is being played.
struct ContinueGame {
    std::size_t number;
};
/// Reviews a game of this match or, without one, of the match that is being played.
struct ReviewGame {
    std::size_t number;
    std::optional<MatchWithGames> match;
};
struct Forget {
    SavedMatch match;
};
struct Host {
    Opening opening;
    net::Address address;
};
struct Join {
    net::Invitation invitation;
};
/// Disconnects, and opens this match or else goes on with the current one at one keyboard.
struct Leave {
    std::optional<Opening> back_to;
};

}  // namespace request

/// An Opening continues a saved match.
using Request = std::variant<Command, AdviceKind, Opening, request::SetCoaching, request::Hurry,
                             request::OfferLatest, request::ContinueMatch, request::ContinueGame,
                             request::ReviewGame, request::Forget, request::Host, request::Join,
                             request::Leave>;

/// Saving has started to fail.
struct SaveFailed {
    std::string reason;
};
/// A saved match was not continued, because the player must first agree to run its bot.
struct BotNeedsConfirmation {
    Opening opening;
};
/// The review of a saved game.
struct PastReview {
    std::size_t number;
    MatchState state;  ///< The match, with that game on the board.
    ai::Review review;
};
/// Returns the index of the move that a review opens at and a retry goes back to: the turning
/// point, or else the first mistake. A program's mistakes count only if no person made one.
std::optional<std::size_t> main_mistake(const ai::Review& review, const MatchState& state);

/// The match has been deleted, unless there was a problem.
struct Forgotten {
    std::optional<Problem> problem;
};
struct CannotListen {
    std::string reason;
    bool port_is_taken = false;
};

/// An Event is something to show, with the state of the match just after it. A review that takes
/// time arrives several times, until it is finished.
struct Event {
    std::variant<Change, Refusal, Link, BotFault, ai::Tip, ai::Survey, ai::Review, ai::Verdict,
                 PastReview, SaveFailed, SavedMatch, BotNeedsConfirmation, Forgotten, CannotListen>
        what;
    MatchState state;
};

using Events = std::vector<Event>;

/// What a front end can see of the match that is being played, apart from its state.
struct Status {
    /// The player that a command from this keyboard is for.
    Player player_here = Player::X;
    /// The connection, unless both seats are at this terminal.
    std::optional<Link> link;
    std::optional<Proposal> proposal;
    /// The keypad's layout applies if this run or this match was started with it.
    Digits digits = Digits::ReadingOrder;
    std::optional<AutoStatus> against_auto;
    /// A search for a move or for advice is running.
    bool thinking = false;
    /// An answer from the other terminal is due.
    bool awaiting = false;
    /// The player has gone back to a mistake, and has yet to try another move.
    bool retrying = false;
    bool coaching = false;
    /// The match has a finished game, so its players are fixed.
    bool has_results = false;
    /// The history follows a match from its first move, whether or not this run is `saving`.
    bool is_in_history = false;
    bool saving = false;
    /// save() has something to write.
    bool ready_to_save = false;
    /// Why saving is failing, for as long as it is.
    std::optional<std::string> save_problem;

    Terminals terminals() const { return link ? Terminals::Two : Terminals::One; }
    /// Returns whether the other player has made a proposal.
    bool must_answer() const { return proposal && proposal->by != player_here; }
    /// Returns whether a guest failed to connect at all, so that there is no match to show.
    bool never_met() const { return link && link->waiting() && link->ended; }
};

/// A page or a sentence can only read the session, through this.
class SessionView {
public:
    virtual ~SessionView() = default;

    virtual const MatchState& state() const = 0;
    virtual Status status() const = 0;
    /// Returns the games of the match that is being played.
    virtual SavedGames games() const = 0;
    /// Returns what would open the current match again.
    virtual Opening reopening() const = 0;

    // These read the database.
    /// Returns up to `count` matches, starting with the one that has this number.
    virtual PastMatches past_matches(std::size_t first_number, std::size_t count) const = 0;
    virtual Parsed<SavedGames> games_of(const SavedMatch& match) const = 0;
    virtual Parsed<AllTimeRecord> all_time_record(const Setup& setup) const = 0;
    /// Returns the match that hosting would continue, if there is one.
    virtual Parsed<std::optional<SavedMatch>> match_to_host() const = 0;
};

class SessionInterface : public SessionView {
public:
    virtual Events handle(const Request& request) = 0;
    /// The event loop calls watch() before it sleeps, and update() at the start and after it wakes.
    virtual void watch(os::Poll& poll) const = 0;
    virtual Events update() = 0;
    /// Saves the match if it has changed. A front end calls this once it has shown the change.
    virtual Events save() = 0;
    /// Returns a trainer that saves the player's progress in this session's history.
    virtual Trainer make_trainer() = 0;
};

}  // namespace tictactoe
