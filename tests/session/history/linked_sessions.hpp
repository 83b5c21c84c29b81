#pragma once

#include <memory>
#include <utility>

#include "saved_sessions.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"

namespace tictactoe::test {

/// This seat stands for the other terminal, but has no socket. A Wire carries its bytes.
class SeatWithoutSocket final : public Seat {
public:
    explicit SeatWithoutSocket(std::shared_ptr<net::Endpoint> endpoint)
        : endpoint_(std::move(endpoint)) {}

    bool at_keyboard() const override { return false; }
    std::optional<Link> link() const override { return endpoint_->link(); }
    void observe(const Change& change) override { endpoint_->observe(change); }
    bool intercept(const Command& command) override { return endpoint_->intercept(command); }
    std::optional<SeatOutput> next(const Match& match) override { return endpoint_->next(match); }

private:
    std::shared_ptr<net::Endpoint> endpoint_;
};

/// A Wire joins a host's session to a guest's. Bytes pass only when the test says so.
class Wire {
public:
    /// Gives the host a new code, and returns the seat to open its match with.
    std::unique_ptr<Seat> host_from(Session& session) {
        code_ = "code" + std::to_string(1000 + ++connection_);
        host_ = {&session, std::make_shared<net::Host>(code_, std::vector<std::string>{})};
        return std::make_unique<SeatWithoutSocket>(host_.endpoint);
    }

    /// Returns the seat to open a guest's match with.
    std::unique_ptr<Seat> join_from(Session& session, const std::string& name) {
        guest_ = {&session, std::make_shared<net::Guest>("host", code_, name)};
        return std::make_unique<SeatWithoutSocket>(guest_.endpoint);
    }

    /// Carries bytes both ways until there are none, and connects whenever the guest asks to.
    void deliver_all() {
        do {
            if (!guest_.endpoint->needs_connection()) continue;
            host_.endpoint->opened(++connection_, {});
            guest_.endpoint->opened(connection_, {});
        } while (deliver_to_host() || deliver(host_, guest_) ||
                 guest_.endpoint->needs_connection());
        REQUIRE(guest_.session->status().link->connected());
    }

    bool deliver_to_host() { return deliver(guest_, host_); }

    /// Breaks the connection, and loses the bytes that were on their way.
    void cut() {
        for (End* const end : {&host_, &guest_}) {
            end->endpoint->closed(connection_);
            end->update();
        }
    }

    /// Returns what the host's session has done in answer to the guest, since the last call.
    Events take_host_events() { return std::exchange(host_.events, {}); }

private:
    struct End {
        Session* session = nullptr;
        std::shared_ptr<net::Endpoint> endpoint;
        Events events;

        void update() {
            for (const Event& event : session->update()) events.push_back(event);
        }
    };

    /// Returns whether anything happened.
    bool deliver(End& from, End& to) {
        if (!from.endpoint->connections().contains(connection_)) return false;
        net::Connection& connection = from.endpoint->connections().at(connection_);
        const std::string bytes = std::exchange(connection.unsent, "");
        const bool closing = connection.closing;
        to.endpoint->received(connection_, bytes, {});
        to.update();
        if (closing) cut();
        return closing || !bytes.empty();
    }

    End host_;
    End guest_;
    std::string code_;
    net::Endpoint::Id connection_ = 0;
};

}  // namespace tictactoe::test
