#pragma once

#include <map>

#include "session/match/match.hpp"
#include "session/net/wire.hpp"
#include "session/seats/seat_output.hpp"

namespace tictactoe::net {

/// What the host's and the guest's state machines share. Whoever has the sockets and the clock
/// tells a Side what came and when, asks it for steps, and sends what it leaves on its wires.
/// Both sides apply the same acts in the same order, which is how their matches stay alike.
class Side {
public:
    using Id = int;

    static constexpr std::chrono::seconds greeting_time{5};
    static constexpr std::chrono::seconds ping_interval{5};
    static constexpr std::chrono::seconds longest_silence{15};

    virtual ~Side() = default;

    const Link& link() const { return link_; }
    /// An answer from the other side is due.
    virtual bool awaiting() const { return false; }
    /// Takes over an act of the person at this terminal, or returns false to let it be applied.
    virtual bool intercept(const Command& act) = 0;
    /// Each step is applied before the next is asked for, so a message meets the match that the
    /// messages before it left.
    std::optional<SeatOutput> next(const Match& match);
    void observe(const Change& change);
    void leave();

    void opened(Id id, Time now);
    void received(Id id, std::string_view bytes, Time now);
    /// By either end. The wire is forgotten.
    void closed(Id id);
    /// A guest's try at connecting came to nothing.
    void unreachable(const std::string& system_error);
    void tick(Time now);
    /// When tick() next has something to do.
    std::optional<Time> deadline() const;
    std::map<Id, Wire>& wires() { return wires_; }
    const std::map<Id, Wire>& wires() const { return wires_; }

protected:
    explicit Side(Link link) : link_(std::move(link)) {}

    virtual void greet(Id id) = 0;
    virtual void hear(Id id, const Message& message, const Match& match) = 0;
    /// An act of either player has been applied.
    virtual void applied(const Did& did) = 0;
    /// The peer's connection has gone.
    virtual void lost(Link::Cause cause) = 0;
    /// Everything that has come has been dealt with.
    virtual void idle(const Match& /*match*/) {}

    /// The connection to the other player, as against those of strangers.
    std::optional<Id> peer() const { return peer_; }
    void set_peer(Id id) { peer_ = id; }
    /// Counts moves and agreed proposals, so that an act meant for an older board can be told.
    std::uint64_t revision() const { return revision_; }
    void send(const Message& message);
    /// Ends a connection on purpose, perhaps with a last word.
    void hang_up(Id id, std::optional<Notice> notice = std::nullopt);
    void add_step(SeatOutput step) { steps_.push_back(std::move(step)); }
    void set_link(Link::State state, Link::Cause cause, bool ended = false);

private:
    void give_up_on(Id id, Link::Cause cause);

    Link link_;
    std::deque<SeatOutput> steps_;
    std::map<Id, Wire> wires_;
    std::optional<Id> peer_;
    std::uint64_t revision_ = 0;
    Time next_ping_;
};

}  // namespace tictactoe::net
