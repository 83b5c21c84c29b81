#include <memory>
#include <optional>
#include <utility>

#include "saved_sessions.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"

namespace tictactoe::test {
namespace {

/// Across two terminals the opener always alternates, so O opens the second game of a match.
const Setup alternating{.players = ada_and_alan.players, .alternate = true};
const std::string opened_and_won_by_o = "a3 a2 b3 b2 c3";

/// This seat stands for the other terminal, but has no socket. The test carries its bytes.
class SeatWithoutSocket final : public Seat {
public:
    explicit SeatWithoutSocket(net::Endpoint& endpoint) : endpoint_(endpoint) {}

    bool at_keyboard() const override { return false; }
    std::optional<Link> link() const override { return endpoint_.link(); }
    void observe(const Change& change) override { endpoint_.observe(change); }
    bool intercept(const Command& command) override { return endpoint_.intercept(command); }
    std::optional<SeatOutput> next(const Match& match) override { return endpoint_.next(match); }

private:
    net::Endpoint& endpoint_;
};

struct SavingTerminal {
    TempFolder folder;
    std::unique_ptr<net::Endpoint> endpoint;
    std::optional<Session> session;

    void start(const Match& match, History history, Player remote,
               std::unique_ptr<net::Endpoint> new_endpoint) {
        session.emplace(match, 0, Digits::ReadingOrder, std::move(history));
        endpoint = std::move(new_endpoint);
        session->seat(remote, std::make_unique<SeatWithoutSocket>(*endpoint));
    }

    std::vector<SavedMatch> matches() {
        session->save();
        return matches_in(folder.path());
    }

    std::string games() {
        session->save();
        return newest_games_in(folder.path());
    }

    std::string record() {
        session->save();
        return record_in(folder.path());
    }
};

/// Ada hosts and Alan has joined. Each of them saves in a folder of their own.
struct SavingTerminals {
    static constexpr const char* code = "k7mq3xwp";

    SavingTerminals() {
        start_host(Match(new_match({.players = {{"Ada"}}, .alternate = true}), Terminals::Two),
                   History(host.folder.path(), true));
        start_guest("Alan");
    }

    void start_host(const Match& match, History history) {
        host.start(match, std::move(history), Player::O,
                   std::make_unique<net::Host>(code, std::vector<std::string>{}));
    }

    void restart_host_and_continue() {
        host.session->save();
        History history(host.folder.path(), true);
        const SavedMatch saved = history.match_to_host()->value();
        const Match match(saved.state, Terminals::Two);
        history.continue_entry(match, saved);
        start_host(match, std::move(history));
    }

    void start_guest(const std::string& name) {
        if (guest.session) guest.session->save();
        guest.start(Match({}, Terminals::Two), History(guest.folder.path(), true), Player::X,
                    std::make_unique<net::Guest>("host", code, name));
        connect();
    }

    void connect() {
        host.endpoint->opened(++id, {});
        guest.endpoint->opened(id, {});
        deliver_all();
        REQUIRE(guest.session->link()->connected());
    }

    void drop_link() {
        for (SavingTerminal* const terminal : {&host, &guest}) {
            terminal->endpoint->closed(id);
            terminal->session->update();
        }
    }

    /// Returns whether there were any bytes to deliver.
    bool deliver(SavingTerminal& from, SavingTerminal& to) const {
        const std::string bytes = std::exchange(from.endpoint->connections().at(id).unsent, "");
        to.endpoint->received(id, bytes, {});
        to.session->update();
        return !bytes.empty();
    }

    void deliver_all() {
        while (deliver(guest, host) || deliver(host, guest)) {
        }
    }

    void submit(SavingTerminal& terminal, const Command& command) {
        terminal.session->submit(command);
        deliver_all();
    }

    void play(const std::string& moves) {
        for (const std::string_view move : strings::words(moves))
            submit(host.session->state().actor() == Player::X ? host : guest,
                   at(std::string(move)));
    }

    void agree(SimpleCommand command) {
        submit(host, command);
        submit(guest, command);
    }

    /// The host gets the guest's agreement, but the link drops before the guest hears the result.
    void agree_and_drop_link(SimpleCommand command) {
        submit(host, command);
        guest.session->submit(command);
        deliver(guest, host);
        drop_link();
    }

    void check_both_have_one_match(const std::string& games, const std::string& record) {
        for (SavingTerminal* const terminal : {&host, &guest}) {
            CAPTURE(terminal == &host);
            CHECK(terminal->matches().size() == 1);
            CHECK(terminal->games() == games);
            CHECK(terminal->record() == record);
        }
    }

    SavingTerminal host;
    SavingTerminal guest;
    net::Endpoint::Id id = 0;
};

}  // namespace

TEST_CASE_METHOD(SavingTerminals, "a guest with another name plays in a copy of the match") {
    play(won_by_x);
    const SavedMatch original = host.matches().at(0);
    if (GENERATE(true, false)) restart_host_and_continue();
    start_guest("Eve");
    agree(SimpleCommand::Reset);
    play(opened_and_won_by_o);

    const std::vector<SavedMatch> matches = host.matches();
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state.setup.players.o.name == "Eve");
    CHECK(matches[0].state.score() == Score{1, 1, 0});
    CHECK(matches[1].state == original.state);
    CHECK(games_in(host.folder.path(), matches[1]).size() == 1);
    CHECK(host.record() == "1,0,0");
    CHECK(record_in(host.folder.path(), {.players = {{"Ada"}, {"Eve"}}}) == "0,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "a guest who rejoins continues their entry, with its name") {
    play(won_by_x);
    agree(SimpleCommand::Reset);
    play("a3 a2");
    if (GENERATE(true, false)) restart_host_and_continue();
    start_guest(GENERATE("Alan", ""));
    play("b3 b2 c3");

    CHECK(host.session->state().setup == alternating);
    CHECK(guest.session->state().setup == alternating);
    check_both_have_one_match(won_by_x + "; " + opened_and_won_by_o, "1,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "a new match that the guest missed does not erase their score") {
    const std::string abandoned = GENERATE("", "a1", "a1 b2");
    play(abandoned);
    if (!abandoned.empty()) agree(SimpleCommand::Reset);
    play(won_by_x);
    agree_and_drop_link(SimpleCommand::NewMatch);
    const bool host_moves_first = GENERATE(true, false);
    const bool guest_restarts = GENERATE(true, false);
    CAPTURE(abandoned, host_moves_first, guest_restarts);
    if (host_moves_first) host.session->submit(at("a1"));
    if (guest_restarts)
        start_guest("Alan");
    else
        connect();
    play(host_moves_first ? "c3" : "a1 c3");

    const std::vector<SavedMatch> matches = guest.matches();
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state == after("a1 c3", alternating));
    CHECK(matches[1].state == after(won_by_x, alternating));
    CHECK(guest.record() == "1,0,0");
}

TEST_CASE_METHOD(SavingTerminals, "a reset that the guest missed goes on in the same entry") {
    play(won_by_x);
    agree_and_drop_link(SimpleCommand::Reset);
    connect();
    play(opened_and_won_by_o);
    check_both_have_one_match(won_by_x + "; " + opened_and_won_by_o, "1,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "an undo that the guest missed goes on in the same entry") {
    play(won_by_x);
    agree_and_drop_link(SimpleCommand::Undo);
    connect();
    play("c3 c2");
    check_both_have_one_match(won_by_x + " (undone); " + won_by_o, "0,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "undoing a reset after a rejoin returns to the same saved game") {
    play(won_by_x);
    agree(SimpleCommand::Reset);
    SECTION("the guest reconnects") {
        drop_link();
        connect();
    }
    SECTION("the guest restarts") {
        start_guest("Alan");
    }
    agree(SimpleCommand::Undo);
    check_both_have_one_match(won_by_x, "1,0,0");

    agree(SimpleCommand::Undo);
    play("c3 c2");
    check_both_have_one_match(won_by_x + " (undone); " + won_by_o, "0,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "undo after hosting cannot bring back a match's old score") {
    host.session.emplace(Match(new_match(alternating)), 0, Digits::ReadingOrder,
                         History(host.folder.path(), true));
    Session& session = *host.session;
    play_and_save(session, won_by_x);
    session.submit(SimpleCommand::NewMatch);
    host.endpoint = std::make_unique<net::Host>(code, std::vector<std::string>{});
    session.host(std::make_unique<SeatWithoutSocket>(*host.endpoint), host.matches().at(0));
    start_guest("Alan");
    agree(SimpleCommand::Reset);
    play(opened_and_won_by_o);
    session.leave();
    session.submit(SimpleCommand::Undo);
    CHECK(host.record() == "1,1,0");
}

TEST_CASE("the coach is off across two terminals, and is on again afterwards") {
    net::Host endpoint(SavingTerminals::code, {});
    Session session{Match()};
    session.set_coaching(true);
    session.host(std::make_unique<SeatWithoutSocket>(endpoint), Variant{}, "Ada");
    CHECK_FALSE(session.coaching());
    session.leave();
    CHECK(session.coaching());
}

TEST_CASE_METHOD(SavingTerminals, "terminals that share a folder count each game once, for good") {
    guest.start(Match({}, Terminals::Two), History(host.folder.path(), true), Player::X,
                std::make_unique<net::Guest>("host", code, "Alan"));
    connect();
    play(won_by_x);
    guest.session->save();
    CHECK(host.record() == "1,0,0");

    Session later = session_in(host.folder.path());
    later.resume(GENERATE(1U, 2U));
    later.submit(SimpleCommand::Reset);
    play_and_save(later, opened_and_won_by_o);
    CHECK(record_in(host.folder.path()) == "1,1,0");
}

}  // namespace tictactoe::test
