#include <optional>

#include "linked_sessions.hpp"

namespace tictactoe::test {
namespace {

/// Across two terminals the opener always alternates, so O opens the second game of a match.
const Setup alternating{.players = ada_and_alan.players, .alternate = true};
const std::string opened_and_won_by_o = "a3 a2 b3 b2 c3";

struct SavingTerminal {
    TempFolder folder;
    std::optional<Session> session;

    void restart(const std::string& home) {
        if (session) session->close();
        session.emplace(MatchState{}, 0, Digits::ReadingOrder, History(home, true));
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
    SavingTerminals() {
        start_host({new_match({.players = {{"Ada"}}, .alternate = true})});
        start_guest("Alan");
    }

    void start_host(const Opening& opening) {
        host.restart(host.folder.path());
        host.session->open(opening, wire.host_from(*host.session));
    }

    void restart_host_and_continue() {
        host.session->save();
        start_host({.saved = *host.session->match_to_host()});
    }

    void start_guest(const std::string& name) {
        guest.restart((share_folder ? host : guest).folder.path());
        guest.session->open({}, wire.join_from(*guest.session, name));
        wire.deliver_all();
    }

    void submit(SavingTerminal& terminal, const Command& command) {
        terminal.session->handle(command);
        wire.deliver_all();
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
        guest.session->handle(command);
        wire.deliver_to_host();
        wire.cut();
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
    Wire wire;
    bool share_folder = false;
};

}  // namespace

TEST_CASE_METHOD(SavingTerminals, "a guest with another name does not get the old guest's wins") {
    play(won_by_o);
    if (GENERATE(true, false)) restart_host_and_continue();
    const Setup ada_and_eve{.players = {{"Ada"}, {"Eve"}}, .alternate = true};
    SECTION("another guest joins") {
        start_guest("Eve");
    }
    SECTION("the guest changes their name") {
        start_guest("Alan");
        submit(guest, ada_and_eve);
    }
    CHECK_FALSE(host.session->match().snapshot().before);
    play(opened_and_won_by_o);

    const std::vector<SavedMatch> matches = host.matches();
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state.setup == ada_and_eve);
    CHECK(matches[0].state.score() == Score{0, 2, 0});
    CHECK(matches[1].state.score() == Score{0, 1, 0});
    CHECK(games_in(host.folder.path(), matches[1]).size() == 1);
    for (SavingTerminal* const terminal : {&host, &guest}) {
        CHECK(terminal->record() == "0,1,0");
        CHECK(record_in(terminal->folder.path(), ada_and_eve) == "0,1,0");
    }
}

TEST_CASE_METHOD(SavingTerminals, "a guest who rejoins continues their match, with its name") {
    play(won_by_x);
    agree(SimpleCommand::Reset);
    play("a3 a2");
    start_guest(GENERATE("Alan", ""));
    play("b3 b2 c3");

    CHECK(host.session->state().setup == alternating);
    CHECK(guest.session->state().setup == alternating);
    check_both_have_one_match(won_by_x + "; " + opened_and_won_by_o, "1,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "a match that is hosted again counts each game once") {
    play(won_by_x);
    SECTION("it is continued") {
        restart_host_and_continue();
    }
    SECTION("its score is given") {
        MatchState start = new_match({.players = {{"Ada"}}, .first = First::O, .alternate = true});
        start.earlier = {1, 0, 0};
        start_host({start});
    }
    start_guest("Alan");
    play(opened_and_won_by_o);
    CHECK(guest.session->state().score() == Score{1, 1, 0});
    CHECK(host.record() == "1,1,0");
    CHECK(guest.record() == "1,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "neither side can undo a result alone after disconnecting") {
    play(won_by_x);
    for (SavingTerminal* const terminal : {&host, &guest}) {
        terminal->session->handle(request::Leave{});
        terminal->session->handle(SimpleCommand::Undo);
        CHECK(terminal->session->state().score() == Score{1, 0, 0});
    }
    check_both_have_one_match(won_by_x, "1,0,0");
}

TEST_CASE_METHOD(SavingTerminals, "a guest who has played on alone can still agree to an undo") {
    play(won_by_x);
    const bool misses_undo = GENERATE(true, false);
    if (misses_undo) agree_and_drop_link(SimpleCommand::Undo);
    guest.session->handle(request::Leave{});
    play_and_save(*guest.session, opened_and_won_by_o);
    start_guest("Alan");
    if (!misses_undo) agree(SimpleCommand::Undo);
    CHECK(host.record() == "0,0,0");
    CHECK(guest.record() == "0,1,0");
}

TEST_CASE("two nameless players who take turns to host have both wins on their record") {
    const std::array<TempFolder, 2> folders;
    Wire wire;
    for (std::size_t index = 0; index < folders.size(); ++index) {
        Session host = session_in(folders.at(index).path());
        Session guest = session_in(folders.at(1 - index).path());
        host.open({new_match({.alternate = true})}, wire.host_from(host));
        guest.open({}, wire.join_from(guest, ""));
        for (const std::string_view move : strings::words(won_by_x)) {
            wire.deliver_all();
            (host.state().actor() == Player::X ? host : guest).handle(at(std::string(move)));
        }
        wire.deliver_all();
        host.save();
        guest.save();
    }
    for (const TempFolder& folder : folders) CHECK(record_in(folder.path(), {}) == "2,0,0");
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
    if (host_moves_first) host.session->handle(at("a1"));
    if (guest_restarts)
        start_guest("Alan");
    else
        wire.deliver_all();
    play(host_moves_first ? "c3" : "a1 c3");

    const std::vector<SavedMatch> matches = guest.matches();
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].state == after("a1 c3", alternating));
    CHECK(matches[1].state == after(won_by_x, alternating));
    CHECK(guest.record() == "1,0,0");
}

TEST_CASE_METHOD(SavingTerminals, "a reset that the guest missed goes on in the same match") {
    play(won_by_x);
    agree_and_drop_link(SimpleCommand::Reset);
    wire.deliver_all();
    play(opened_and_won_by_o);
    check_both_have_one_match(won_by_x + "; " + opened_and_won_by_o, "1,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "an undo that the guest missed goes on in the same match") {
    play(won_by_x);
    agree_and_drop_link(SimpleCommand::Undo);
    if (GENERATE(true, false)) start_guest("Alan");
    wire.deliver_all();
    play("c3 c2");
    check_both_have_one_match(won_by_x + " (undone); " + won_by_o, "0,1,0");
}

TEST_CASE_METHOD(SavingTerminals, "undoing a reset after a rejoin returns to the same saved game") {
    play(won_by_x);
    agree(SimpleCommand::Reset);
    SECTION("the guest reconnects") {
        wire.cut();
        wire.deliver_all();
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
    host.session.emplace(new_match(alternating), 0, Digits::ReadingOrder,
                         History(host.folder.path(), true));
    Session& session = *host.session;
    play_and_save(session, won_by_x);
    session.handle(SimpleCommand::NewMatch);
    const Opening set_aside = session.reopening();
    session.open({.saved = host.matches().at(0)}, wire.host_from(session));
    start_guest("Alan");
    play(opened_and_won_by_o);
    session.handle(request::Leave{set_aside});
    session.handle(SimpleCommand::Undo);
    CHECK(host.record() == "1,1,0");
}

TEST_CASE("the coach is off across two terminals, and is on again afterwards") {
    Session session;
    Wire wire;
    session.handle(request::SetCoaching{true});
    session.open({}, wire.host_from(session));
    CHECK_FALSE(session.status().coaching);
    session.handle(request::Leave{});
    CHECK(session.status().coaching);
}

TEST_CASE_METHOD(SavingTerminals, "terminals that share a folder count each game once, for good") {
    share_folder = true;
    start_guest("Alan");
    play(won_by_x);
    guest.session->save();
    CHECK(host.record() == "1,0,0");

    Session later = session_in(host.folder.path());
    CHECK(later.history().read(&Store::match_to_host)->value().venue.role == Role::Host);
    later.handle(request::ContinueMatch{GENERATE(1U, 2U)});
    play_and_save(later, opened_and_won_by_o);
    CHECK(record_in(host.folder.path()) == "1,1,0");
}

}  // namespace tictactoe::test
