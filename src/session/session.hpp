#pragma once

#include <chrono>

#include "session/adviser.hpp"
#include "session/history/archive.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe {

struct SaveFailed {
    std::string reason;
};

/// An Event is something for the front end to show, with the state of the match just after it.
struct Event {
    std::variant<Change, Refusal, Link, BotFault, ai::Tip, ai::Survey, ai::Review, ai::Verdict,
                 SaveFailed, SavedMatch>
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
    explicit Session(Match match, std::uint64_t seed = 0, Digits digits = Digits::ReadingOrder,
                     Archive archive = {});

    /// Replaces the player's seat. This is how the other terminal joins the match.
    void seat(Player player, std::unique_ptr<Seat> seat) { seats_[player] = std::move(seat); }
    void set_pace(Pace pace) { pace_ = pace; }

    const Match& match() const { return match_; }
    const MatchState& state() const { return match_.state(); }
    Digits digits() const { return digits_; }
    /// Returns a generator for other random choices, so that the same seed repeats those too.
    ai::Random random() const { return random_; }
    const Archive& archive() const { return archive_; }
    Archive& archive() { return archive_; }
    /// Returns the player that a command from this keyboard is for.
    Player player_here() const;
    /// Returns the state of the connection, or nothing if both seats are at this terminal.
    std::optional<Link> link() const;
    /// Returns whether a guest failed to connect at all, so that there is no match to show.
    bool never_met() const { return link() && link()->waiting() && link()->ended; }
    /// Returns whether the other player has made a proposal.
    bool must_answer() const { return match_.proposal() && match_.proposal()->by != player_here(); }
    /// Returns whether a search for a move or for advice is running.
    bool thinking() const { return adviser_.busy() || any_seat(Seat::Activity::Thinking); }
    /// Returns whether the session is waiting for an answer from the other terminal.
    bool awaiting() const { return any_seat(Seat::Activity::Awaited); }
    /// Returns whether the player has gone back to a mistake and has yet to try another move.
    bool retrying() const { return adviser_.is_retrying(state().game); }
    bool coaching() const { return adviser_.coaching(); }

    Events submit(const Command& command);
    Events ask(Question question);
    Events set_coaching(bool on);
    Events resume(const SavedMatch& saved);
    /// Continues the saved match at this place in the list, counted from 1.
    Events resume(std::size_t number);
    /// Offers the newest saved match, if nothing has been played yet.
    Events offer_newest() const;
    /// Ends the pause before a program's reply to a person.
    Events hurry();
    /// Saves the match if it has changed. A front end calls this once it has shown the change.
    Events save();
    /// The event loop calls watch() before it sleeps, and update() at the start and after it wakes.
    void watch(os::Poll& poll) const;
    Events update();

private:
    bool any_seat(Seat::Activity activity) const;
    bool two_programs() const;
    void fill_seats();
    void apply(const PlayerCommand& given);
    /// Polls the seats and the adviser until they have nothing more, and returns the events.
    Events advance();
    os::Clock::time_point pause_ends() const;
    bool poll_once();
    bool poll_seat(Seat& seat);
    bool poll_adviser();
    void accept(const PlayerCommand& given);
    void accept(Rewind rewind) { apply({player_here(), rewind}); }
    void accept(const auto& what) { events_.push_back({what, state()}); }

    Match match_;
    ai::Random random_;
    PerPlayer<std::unique_ptr<Seat>> seats_;
    PerPlayer<std::optional<PlayerKind>> seated_;
    Adviser adviser_;
    Events events_;

    Digits digits_;
    Archive archive_;

    Pace pace_;
    /// A program's move waits here until the pause before it has ended.
    std::optional<PlayerCommand> delayed_;
    os::Clock::time_point last_change_ = os::Clock::now();
    bool hurried_ = false;
};

}  // namespace tictactoe
