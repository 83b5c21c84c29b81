#pragma once

#include <chrono>

#include "session/adviser.hpp"
#include "session/auto_level.hpp"
#include "session/history/history.hpp"
#include "session/history/opening.hpp"
#include "session/seats/seat.hpp"
#include "session/trainer.hpp"

namespace tictactoe {

/// Reports that saving has started to fail.
struct SaveFailed {
    std::string reason;
};

/// Reports that a saved match was not continued, because the player must first agree to run its
/// bot.
struct BotNeedsConfirmation {
    Opening opening;
};

/// This is the review of one of a match's saved games.
struct PastReview {
    std::size_t number;  ///< This is the game's place in the match's list of games.
    MatchState state;    ///< This is the match with that game on the board.
    ai::Review review;
};

/// An Event is something for the front end to show, with the state of the match just after it.
struct Event {
    std::variant<Change, Refusal, Link, BotFault, ai::Tip, ai::Survey, ai::Review, ai::Verdict,
                 PastReview, SaveFailed, SavedMatch, BotNeedsConfirmation, Feedback>
        what;
    MatchState state;
};

using Events = std::vector<Event>;

/// The Pace is how long the session waits before a program's move, so that people can follow it.
struct Pace {
    std::chrono::milliseconds against_person{};
    std::chrono::milliseconds against_program{};
};

/// A Session runs a match. It applies the commands from this keyboard and from the seats, and
/// returns the resulting events. Both front ends drive one.
class Session {
public:
    explicit Session(const MatchState& start = {}, std::uint64_t seed = 0,
                     Digits digits = Digits::ReadingOrder, History history = {});

    void set_pace(Pace pace) { pace_ = pace; }

    const Match& match() const { return match_; }
    const MatchState& state() const { return match_.state(); }
    /// The keypad's layout applies if this run or this match was started with it.
    Digits digits() const;
    const History& history() const { return history_; }
    History& history() { return history_; }
    /// Returns the games of this match, oldest first.
    SavedGames games() const { return log() ? log()->games() : SavedGames{}; }
    /// Returns whether the history is following this match, which it does from the first move.
    bool is_in_history() const { return log() != nullptr; }
    /// Returns the player that a command from this keyboard is for.
    Player player_here() const;
    /// Returns the state of the connection, or nothing if both seats are at this terminal.
    std::optional<Link> link() const;
    /// Returns whether a guest failed to connect at all, so that there is no match to show.
    bool never_met() const { return link() && link()->waiting() && link()->ended; }
    /// Returns whether connect() has set a match aside, which leave() goes back to.
    bool has_match_set_aside() const { return set_aside_.has_value(); }
    /// Returns whether the other player has made a proposal.
    bool must_answer() const { return match_.proposal() && match_.proposal()->by != player_here(); }
    /// Returns whether a search for a move, for advice or for the trainer is running.
    bool thinking() const {
        return adviser_.busy() || trainer_.busy() || past_review_ ||
               any_seat(Seat::Activity::Thinking);
    }
    /// Returns whether the session is waiting for an answer from the other terminal.
    bool awaiting() const { return any_seat(Seat::Activity::Awaited); }
    /// Returns whether the player has gone back to a mistake and has yet to try another move.
    bool retrying() const { return adviser_.is_retrying(state().game); }
    bool coaching() const { return adviser_.coaching(); }
    const AutoLevel& auto_level() const { return auto_level_; }
    const Trainer& trainer() const { return trainer_; }

    Events submit(const Command& command);
    Events ask(Question question);
    Events train(const TrainerCommand& command);
    Events set_coaching(bool on);
    /// Puts a match on the board, in place of this one, which undo cannot bring back. `remote` is
    /// the seat of the other terminal, if there is one. Nobody moves until update() is called.
    Events open(const Opening& opening, std::unique_ptr<Seat> remote = nullptr);
    /// Opens a saved match at one keyboard.
    Events resume(const Opening& opening);
    /// Continues the saved match at this place in the list, counted from 1.
    Events resume(std::size_t number);
    /// Offers the newest saved match, if nothing has been played yet.
    Events offer_newest();
    /// Goes back to the unfinished game with this number in games(), counted from 1.
    Events resume_game(std::size_t number);
    /// Starts a review of the game with this number in games(). A PastReview event brings the
    /// result.
    Events review_game(std::size_t number);
    /// Does the same for a game of any match.
    Events review_game(MatchState match, const SavedGame& game, std::size_t number);
    /// Sets the match aside, and opens one across two terminals.
    Events connect(const Opening& opening, std::unique_ptr<Seat> remote);
    /// Disconnects, and goes back to the match that was set aside. If there is none, this match
    /// goes on at one keyboard.
    Events leave();
    /// Ends the pause before a program's reply to a person.
    Events hurry();
    /// Saves the match if it has changed. A front end calls this once it has shown the change.
    Events save();
    /// Leaves the match and saves it, as the program ends.
    std::optional<LevelChange> close();
    /// The event loop calls watch() before it sleeps, and update() at the start and after it wakes.
    void watch(os::Poll& poll) const;
    Events update();

private:
    bool any_seat(Seat::Activity activity) const;
    bool two_programs() const;
    const MatchLog* log() const { return history_.log_of(match_.entry().match); }
    /// Returns what opens the current match again.
    Opening reopening() const;
    Events refuse(Refusal::Reason reason);
    /// Starts to save the match, if it is not being saved already, and notes its state.
    void start_recording();
    /// Notes the current state for the next save(), if the match is being saved.
    void record();
    /// Notes that the player has had help with the current game, so it cannot raise Auto's level.
    void note_help();
    /// Must be called before the current game is taken off the board.
    std::optional<LevelChange> leave_game();
    /// Tells everything that follows the match about a change.
    void announce(Change change);
    void fill_seats();
    void apply(const PlayerCommand& given);
    /// Polls the seats and the adviser until they have nothing more, and returns the events.
    Events advance();
    os::Clock::time_point pause_ends() const;
    bool poll_once();
    bool poll_seat(Seat& seat);
    bool poll_adviser();
    bool poll_past_review();
    bool poll_trainer();
    void accept(const PlayerCommand& given);
    void accept(Rewind rewind) { apply({player_here(), rewind}); }
    void accept(const auto& what) { events_.push_back({what, state()}); }

    Match match_;
    /// The match at this keyboard waits here during play across two terminals.
    std::optional<Opening> set_aside_;
    /// The coach is off across two terminals. If it was on before, leave() turns it on again.
    bool was_coaching_ = false;
    ai::Random random_;
    PerPlayer<std::unique_ptr<Seat>> seats_;
    PerPlayer<std::optional<PlayerKind>> seated_;
    Adviser adviser_;
    AutoLevel auto_level_;
    Trainer trainer_;
    Events events_;

    Digits run_digits_;
    History history_;
    /// This holds the game that is being reviewed, until its review is ready.
    std::optional<PastReview> past_review_;
    BackgroundSearch<ai::Review> past_review_search_;

    Pace pace_;
    /// A program's move waits here until the pause before it has ended.
    std::optional<PlayerCommand> delayed_;
    os::Clock::time_point last_change_ = os::Clock::now();
    bool hurried_ = false;
};

}  // namespace tictactoe
