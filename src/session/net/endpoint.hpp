#pragma once

#include <chrono>
#include <deque>
#include <map>

#include "session/match/match.hpp"
#include "session/net/message.hpp"
#include "session/seats/seat.hpp"

namespace tictactoe::net {

using Time = std::chrono::steady_clock::time_point;

/// Buffers what one connection has received and what it has yet to send.
struct Connection {
    /// This length includes the newline.
    static constexpr std::size_t max_line_length = 4096;
    /// If more bytes than this are waiting to be sent, the other end has stopped reading.
    static constexpr std::size_t max_unsent = 16 * max_line_length;

    /// Parses each line that these bytes complete, and appends the message to `unread`. At the
    /// first invalid line, it appends Notice::Nonsense and discards the remaining bytes.
    void receive(std::string_view bytes);
    void send(const Message& message) { unsent += to_line(message) + '\n'; }

    Time expires;
    std::string partial_line;
    std::deque<Message> unread;
    std::string unsent;
    /// This is set if the other end closed the connection right after sending the unread messages.
    bool closed_by_remote = false;
    /// This is set when the socket should be closed, after one last attempt to send.
    bool closing = false;
};

/// Endpoint is the base of the Host and Guest state machines. It has no sockets and no clock. Its
/// owner reports what arrived and when, calls next() for the results, and sends the bytes that are
/// queued on each Connection. The two matches stay equal because both endpoints apply the same
/// commands in the same order.
class Endpoint {
public:
    /// Identifies a connection.
    using Id = int;

    static constexpr std::chrono::seconds hello_timeout{5};
    static constexpr std::chrono::seconds ping_interval{5};
    static constexpr std::chrono::seconds silence_timeout{15};
    static constexpr std::chrono::seconds rejoin_timeout{2};

    virtual ~Endpoint() = default;

    const Link& link() const { return link_; }
    /// Returns whether this endpoint is waiting for an answer from the other one.
    virtual bool awaiting() const { return rejoining(); }
    /// Returns whether the connection is being replaced, which is how new settings reach the other
    /// terminal. The link counts as connected meanwhile, for up to rejoin_timeout.
    bool rejoining() const { return rejoining_; }
    /// Returns whether the owner should connect to the host.
    virtual bool needs_connection() const { return false; }
    /// Returns true if the endpoint handles this command from the local user, or false if the
    /// caller should apply it to the match.
    virtual bool intercept(const Command& command) = 0;
    /// Returns the next output, if there is one. The caller must apply it before calling again, so
    /// that each message is checked against an up-to-date match.
    std::optional<SeatOutput> next(const Match& match);
    /// Must be called after every change to the match.
    void observe(const Change& change);
    /// Says goodbye to the other player and disconnects.
    void leave();

    void opened(Id id, Time now);
    void received(Id id, std::string_view bytes, Time now);
    /// Forgets a connection that either end has closed.
    void closed(Id id);
    /// Reports that the guest's attempt to connect has failed.
    void unreachable(const std::string& system_error);
    /// Sends pings, and drops the connections that have timed out.
    void tick(Time now);
    /// Returns the time at which tick() next has something to do.
    std::optional<Time> deadline() const;
    std::map<Id, Connection>& connections() { return connections_; }
    const std::map<Id, Connection>& connections() const { return connections_; }

protected:
    explicit Endpoint(Link link) : link_(std::move(link)) {}

    virtual void on_opened(Id id) = 0;
    virtual void on_message(Id id, const Message& message, const Match& match) = 0;
    /// Is called after a command of either player has been applied.
    virtual void on_applied(const Did& did) = 0;
    /// Is called after a player has changed their name or the game.
    virtual void on_settings_changed(const Change& change) = 0;
    /// Is called when the guest has not rejoined within rejoin_timeout.
    virtual void on_rejoin_late() = 0;
    /// Is called when the connection to the other player has been lost.
    virtual void on_peer_lost(Link::Cause cause) = 0;
    /// Is called when every message received so far has been handled.
    virtual void on_idle(const Match& /*match*/) {}

    /// Returns the connection to the other player. Any other connection has not been accepted yet.
    std::optional<Id> peer() const { return peer_; }
    void set_peer(Id id) { peer_ = id; }
    /// Returns the number of moves and agreed proposals since the Welcome. The host uses it to
    /// detect a command that was meant for an earlier board.
    std::uint64_t revision() const { return revision_; }
    void start_rejoining();
    /// Must be called when a Welcome has been sent or received.
    void note_welcome();
    void send(const Message& message);
    /// Marks a connection for closing, after sending the notice if there is one.
    void disconnect(Id id, std::optional<Notice> notice = std::nullopt);
    void add_output(SeatOutput output) { outputs_.push_back(std::move(output)); }
    void set_link(Link::State state, Link::Cause cause, bool ended = false);

private:
    /// Disconnects, and calls on_peer_lost() if the connection was to the other player.
    void drop_connection(Id id, Link::Cause cause);

    Link link_;
    std::deque<SeatOutput> outputs_;
    std::map<Id, Connection> connections_;
    std::optional<Id> peer_;
    std::uint64_t revision_ = 0;
    Time next_ping_;
    bool rejoining_ = false;
    /// This is set by the first tick() after rejoining has started.
    std::optional<Time> rejoin_by_;
};

}  // namespace tictactoe::net
