#pragma once

#include <chrono>

#include "session/adviser.hpp"
#include "session/history/archive.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe {

struct SaveFailed {
    std::string reason;
};

/// Something that happened, or a saved match on offer, and the match as it stood just after.
struct Event {
    std::variant<Change, Refusal, Link, BotFault, ai::Tip, ai::Survey, ai::Review, ai::Verdict,
                 SaveFailed, SavedMatch>
        what;
    MatchState state;
};

using Events = std::vector<Event>;

/// How long goes by before a program's move, so that the eye can follow.
struct Pace {
    std::chrono::milliseconds against_person{};
    std::chrono::milliseconds against_program{};
};

/// Runs a match: it takes the commands from this keyboard, asks the seats and the adviser for
/// theirs, and returns what came of it all.
class Session {
public:
    explicit Session(Match match, std::uint64_t seed = 0, Digits digits = Digits::ReadingOrder,
                     Archive archive = {});

    /// Puts someone in the place of the player's usual seat, as the other terminal is put.
    void seat(Player player, std::unique_ptr<Seat> seat) { seats_[player] = std::move(seat); }
    void set_pace(Pace pace) { pace_ = pace; }

    const Match& match() const { return match_; }
    const MatchState& state() const { return match_.state(); }
    Digits digits() const { return digits_; }
    /// For whatever else is to be drawn at random, so that a seed repeats that too.
    ai::Random random() const { return random_; }
    const Archive& archive() const { return archive_; }
    Archive& archive() { return archive_; }
    /// Whom this keyboard speaks for just now.
    Player player_here() const;
    /// Nothing when both seats are at this terminal.
    std::optional<Link> link() const;
    /// A guest's first try has failed, so there is no match to show.
    bool never_met() const { return link() && link()->waiting() && link()->ended; }
    /// The other player has made a proposal.
    bool must_answer() const { return match_.proposal() && match_.proposal()->by != player_here(); }
    /// A search is under way, for a move or for advice.
    bool thinking() const { return adviser_.busy() || any_seat(Seat::Activity::Thinking); }
    /// An answer from the other terminal is due.
    bool awaiting() const { return any_seat(Seat::Activity::Awaited); }
    /// Returns whether the player has gone back to a mistake and has yet to try another move.
    bool retrying() const { return adviser_.is_retrying(state().game); }
    bool coaching() const { return adviser_.coaching(); }

    Events submit(const Command& command);
    Events ask(Question question);
    Events set_coaching(bool on);
    Events resume(const SavedMatch& saved);
    /// The saved match at this place in the list, counted from 1.
    Events resume(std::size_t number);
    /// The newest saved match, if nothing has been played yet.
    Events offer_newest() const;
    /// Ends the beat before a program's reply to a person.
    Events hurry();
    /// Saves the match if it has changed. A face calls this once it has shown the change.
    Events save();
    /// The loop calls these before and after it sleeps, and update() once before it begins.
    void watch(os::Poll& poll) const;
    Events update();

private:
    bool any_seat(Seat::Activity activity) const;
    bool two_programs() const;
    void fill_seats();
    void apply(const PlayerCommand& order);
    /// Takes steps until there are none left to take, and hands over the events.
    Events advance();
    os::Clock::time_point pause_ends() const;
    bool take_step();
    bool take_step_from(Seat& seat);
    bool take_advice();
    void take(const PlayerCommand& order);
    void take(Rewind rewind) { apply({player_here(), rewind}); }
    void take(const auto& news) { events_.push_back({news, state()}); }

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
    std::optional<PlayerCommand> held_;
    os::Clock::time_point last_change_ = os::Clock::now();
    bool hurried_ = false;
};

}  // namespace tictactoe
