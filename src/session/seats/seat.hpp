#pragma once

#include <memory>
#include <variant>

#include "ai/random.hpp"
#include "session/match/command.hpp"
#include "session/match/match.hpp"
#include "session/net/invitation.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

/// A seat produces either a command to apply to the match, or something to tell the user.
using SeatOutput = std::variant<PlayerCommand, Refusal, Link, BotFault>;

/// A Seat supplies the moves of one player. This base class is a person at this keyboard, whose
/// moves come from the user interface instead. The computer, a bot and a remote player are
/// subclasses.
class Seat {
public:
    enum class Activity : std::uint8_t { Idle, Thinking, Awaited };

    virtual ~Seat() = default;

    virtual bool at_keyboard() const { return true; }
    virtual Activity activity() const { return Activity::Idle; }
    virtual std::optional<Link> link() const { return std::nullopt; }

    /// Returns the seat's next output, if it has one. It is called after every change to the match
    /// and every time the event loop wakes.
    virtual std::optional<SeatOutput> next(const Match& /*match*/) { return std::nullopt; }
    /// Is called after every change to the match, whichever player made it.
    virtual void observe(const Change& /*change*/) {}
    /// Returns true if the seat handles this command from the keyboard, or false if the caller
    /// should apply it to the match.
    virtual bool intercept(const Command& /*command*/) { return false; }

    /// The event loop calls watch() before it sleeps, and wake() afterwards.
    virtual void watch(os::Poll& /*poll*/) const {}
    virtual void wake() {}
};

/// Auto must have been given its level. A bot's time limit follows `now`.
std::unique_ptr<Seat> make_seat(const PlayerKind& kind, Player player, ai::Random random,
                                os::TimeSource now = os::Clock::now);

/// Returns the seat that a host uses for O, listening at this address. An empty host name means
/// every interface. Throws std::runtime_error if it cannot listen.
std::unique_ptr<Seat> seat_for_guest(const net::Address& address);
/// Returns the seat that a guest uses for X, which connects to the host at this address.
std::unique_ptr<Seat> seat_for_host(const net::Address& address, const std::string& code,
                                    const std::string& name);

}  // namespace tictactoe
