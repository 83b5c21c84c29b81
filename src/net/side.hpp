#pragma once

#include <functional>
#include <map>

#include "net/link.hpp"
#include "net/wire.hpp"

namespace tictactoe::net {

/// What the host's and the guest's state machines share. Whoever has the sockets and the clock
/// tells a Side what came and when, and sends what it leaves on its wires.
class Side {
public:
    using Id = int;
    using News = std::variant<Outcome, Link>;

    static constexpr std::chrono::seconds greeting_time{5};
    static constexpr std::chrono::seconds ping_interval{5};
    static constexpr std::chrono::seconds longest_silence{15};

    Side(const Side&) = delete;
    Side& operator=(const Side&) = delete;
    virtual ~Side() = default;

    const MatchState& state() const { return table_.state(); }
    Link link() const;
    /// An answer from the other side is due.
    virtual bool awaiting() const { return false; }

    /// The listener hears each piece of news while state() still shows it.
    void on_news(std::function<void(const News&)> listener) { listener_ = std::move(listener); }
    /// For the player at this terminal.
    virtual void submit(const Act& act) = 0;
    void leave();

    void opened(Id id, Time now);
    void received(Id id, std::string_view bytes, Time now);
    /// By either end. The wire is forgotten.
    void closed(Id id);
    /// A guest's try at connecting came to nothing.
    void unreachable(const std::string& why) { lost(why); }
    void tick(Time now);
    /// When tick() next has something to do.
    std::optional<Time> deadline() const;
    std::map<Id, Wire>& wires() { return wires_; }
    const std::map<Id, Wire>& wires() const { return wires_; }

protected:
    Side(const Snapshot& start, Link link) : table_(start), link_(std::move(link)) {}

    virtual void greet(Id id) = 0;
    /// Nothing stands for nonsense.
    virtual void hear(Id id, const std::optional<Message>& message) = 0;
    /// The peer's connection has gone.
    virtual void lost(const std::string& why) = 0;

    Table& table() { return table_; }
    /// The connection to the other player, as against those of strangers.
    std::optional<Id> peer() const { return peer_; }
    void set_peer(Id id) { peer_ = id; }
    void send(const Message& message);
    /// Ends a connection on purpose, perhaps with a last word.
    void hang_up(Id id, std::optional<Notice> notice = std::nullopt);
    void tell(const Outcome& outcome) const { listener_(outcome); }
    void tell(Link::State state, std::string news, std::optional<Link::End> end = std::nullopt);

private:
    void give_up_on(Id id, const std::string& why);

    Table table_;
    Link link_;
    std::function<void(const News&)> listener_;
    std::map<Id, Wire> wires_;
    std::optional<Id> peer_;
    Time next_ping_;
};

}  // namespace tictactoe::net
