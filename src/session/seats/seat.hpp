#pragma once

#include <memory>

#include "ai/random.hpp"
#include "session/match/match.hpp"
#include "session/net/address.hpp"
#include "session/seats/seat_output.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

/// Whoever makes one mark's moves. As it stands, this is a person at this keyboard, who needs no
/// asking. Each other kind of seat overrides what it needs, in a file of its own.
class Seat {
public:
    enum class Activity : std::uint8_t { Idle, Thinking, Awaited };

    virtual ~Seat() = default;

    virtual bool at_keyboard() const { return true; }
    virtual Activity activity() const { return Activity::Idle; }
    virtual std::optional<Link> link() const { return std::nullopt; }

    /// What the seat has come up with, if anything. It is asked after every change and wake-up.
    virtual std::optional<SeatOutput> next(const Match& /*match*/) { return std::nullopt; }
    /// The match has changed, by whoever's doing.
    virtual void observe(const Change& /*change*/) {}
    /// Takes over a command from this keyboard, or returns false to let it be applied.
    virtual bool intercept(const Command& /*command*/) { return false; }

    /// The loop calls these before and after it sleeps.
    virtual void watch(os::Poll& /*poll*/) const {}
    virtual void wake() {}
};

std::unique_ptr<Seat> make_seat(const PlayerKind& kind, Player player, ai::Random random);
std::unique_ptr<Seat> computer_seat(Computer computer, Player player, ai::Random random);
std::unique_ptr<Seat> bot_seat(const Bot& bot, Player player, ai::Random random);
/// O's seat on a host. An empty host in the address stands for every interface. Throws
/// std::runtime_error if it cannot listen.
std::unique_ptr<Seat> seat_for_guest(const net::Address& address);
/// X's seat on a guest.
std::unique_ptr<Seat> seat_for_host(const net::Address& address, const std::string& code,
                                    const std::string& name);

}  // namespace tictactoe
