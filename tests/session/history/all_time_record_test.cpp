#include "saved_sessions.hpp"
#include "ui/messages/history.hpp"

namespace tictactoe::test {
namespace {

void save_match(const TempFolder& folder, const Setup& setup, const std::string& moves) {
    Session session = session_in(folder.path(), setup);
    play_and_save(session, moves);
    REQUIRE(session.state().over());
}

}  // namespace

TEST_CASE("the all-time record adds up two players' matches, whichever marks they had") {
    const TempFolder folder;
    const Setup alan_and_ada{.players = {{"Alan"}, {"Ada"}}};
    save_match(folder, ada_and_alan, won_by_x);
    save_match(folder, ada_and_alan, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    save_match(folder, alan_and_ada, won_by_x);
    save_match(folder, alan_and_ada, won_by_o);
    CHECK(record_in(folder.path()) == "2,1,1");
    CHECK(record_in(folder.path(), alan_and_ada) == "1,2,1");
}

TEST_CASE("the all-time record leaves out other games and other players") {
    const TempFolder folder;
    const std::vector<Setup> setups{ada_and_alan,
                                    {},
                                    {.players = {{"Ada"}, {"Eve"}}},
                                    {{GameKind::Vanishing}, ada_and_alan.players},
                                    {classic(rules_of(4, 4, 3)), ada_and_alan.players}};
    for (const Setup& setup : setups) save_match(folder, setup, won_by_x);
    for (const Setup& setup : setups) CHECK(record_in(folder.path(), setup) == "1,0,0");
    CHECK(record_in(folder.path(), {classic(rules_of(4, 4, 4)), ada_and_alan.players}) == "0,0,0");
    CHECK(record_in(folder.path(), {.players = {{"Ada"}, {"Alan", Computer{levels::medium}}}}) ==
          "0,0,0");
}

TEST_CASE("the all-time record counts a match once, however often it is continued") {
    const TempFolder folder;
    save_match(folder, ada_and_alan, won_by_x);
    Session first = session_in(folder.path());
    Session second = session_in(folder.path());
    for (Session* const session : {&first, &first, &second}) {
        session->handle(request::ContinueMatch{1});
        session->save();
    }
    CHECK(matches_in(folder.path()).size() == 1);

    for (Session* const session : {&first, &second}) {
        session->handle(SimpleCommand::Reset);
        play_and_save(*session, won_by_o);
    }
    REQUIRE(matches_in(folder.path()).size() == 1);
    CHECK(matches_in(folder.path())[0].state.score() == Score{1, 2, 0});
    CHECK(newest_games_in(folder.path()) == won_by_x + "; " + won_by_o + "; " + won_by_o);
    CHECK(record_in(folder.path()) == "1,2,0");
}

TEST_CASE("a new match on an empty board does not make redo count a win twice") {
    const TempFolder folder;
    Session session = session_in(folder.path(), ada_and_alan);
    play_and_save(session, won_by_x);
    session.handle(SimpleCommand::Reset);
    for (int count = 0; count < 6; ++count) session.handle(SimpleCommand::Undo);
    session.handle(SimpleCommand::NewMatch);
    for (int count = 0; count < 6; ++count) session.handle(SimpleCommand::Redo);
    session.save();
    CHECK(record_in(folder.path()) == "1,0,0");
}

TEST_CASE("past games stay with the player who played them when someone else takes the seat") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, won_by_x);
    session.handle(Setup{.players = {{"ada"}, {"Alan"}}});
    session.handle(ada_and_alan);
    session.save();
    CHECK(matches_in(folder.path()).size() == 1);

    const Setup eve_and_alan{.players = {{"Eve"}, {"Alan"}}};
    session.handle(Setup{.players = {{"Eva"}, {"Alan"}}});
    session.handle(eve_and_alan);
    session.handle(SimpleCommand::Undo);
    play_and_save(session, won_by_o);
    CHECK(matches_in(folder.path()).size() == 2);
    CHECK(newest_games_in(folder.path()) == won_by_o);
    CHECK(session.state().score() == Score{1, 1, 0});
    CHECK(record_in(folder.path()) == "1,0,0");
    CHECK(record_in(folder.path(), eve_and_alan) == "0,1,0");
}

TEST_CASE("wins against a bot do not become wins against the level that replaces it") {
    const TempFolder folder;
    const Setup against_bot{.players = {{"Ada"}, {"", Bot{"true"}}}};
    const Setup against_hard{.players = {{"Ada"}, {"", Computer{levels::hard}}}};
    Session session(after("a1 a2 b1 b2", against_bot), 0, Digits::ReadingOrder,
                    History(folder.path(), true));
    play_and_save(session, "c1");
    session.handle(against_hard);
    session.save();
    CHECK(record_in(folder.path(), against_bot) == "1,0,0");
    CHECK(record_in(folder.path(), against_hard) == "0,0,0");
}

TEST_CASE("names that differ only in their capitals share a record") {
    const TempFolder folder;
    for (const Setup& setup : {ada_and_alan, Setup{.players = {{"ada"}, {"ALAN"}}}}) {
        Session session = session_in(folder.path(), setup);
        play_and_save(session, won_by_x);
    }
    CHECK(record_in(folder.path()) == "2,0,0");
}

TEST_CASE("the record gives the last ten results and the run, whoever was X") {
    const TempFolder folder;
    const Setup alan_and_ada{.players = {{"Alan"}, {"Ada"}}};
    save_match(folder, ada_and_alan, won_by_o);
    for (int count = 0; count < 6; ++count) {
        save_match(folder, ada_and_alan, won_by_x);
        save_match(folder, alan_and_ada, won_by_o);
    }
    const auto latest = [&] {
        return messages::latest_results(
            ada_and_alan, *History(folder.path(), true).read(&Store::all_time_record, ada_and_alan),
            messages::screen_naming);
    };
    CHECK(latest() == "Latest for Ada: W W W W W W W W W W. Ada has won the last 12.");

    // The oldest match goes on, and the order follows play and not the dates.
    sqlite::Database(folder.path() + "/history.db", {}).run("UPDATE games SET played = 1e10");
    Session session = session_in(folder.path());
    session.handle(request::ContinueMatch{13});
    session.handle(SimpleCommand::Reset);
    play_and_save(session, won_by_o);
    CHECK(latest() == "Latest for Ada: W W W W W W W W W L.");
}

TEST_CASE("a given score is never counted, nor is a game that was already over") {
    const TempFolder folder;
    MatchState start = after(won_by_x, ada_and_alan);
    start.earlier = {12, 9, 0};
    Session session(start, 0, Digits::ReadingOrder, History(folder.path(), true));
    session.save();
    CHECK(folder.files().empty());
    session.handle(SimpleCommand::Undo);
    session.handle(SimpleCommand::Redo);
    session.save();
    CHECK(newest_games_in(folder.path()).empty());
    CHECK(record_in(folder.path()) == "0,0,0");

    session.handle(SimpleCommand::Undo);
    play_and_save(session, "c1");
    CHECK(matches_in(folder.path()).at(0).state.score() == Score{13, 9, 0});
    CHECK(record_in(folder.path()) == "1,0,0");
}

TEST_CASE("a match that is continued under another name does not get the last win") {
    const TempFolder folder;
    save_match(folder, ada_and_alan, won_by_x);
    Session session = session_in(folder.path());
    const Record overrides = GENERATE(Record{{Field::XName, "Eve"}}, Record{{Field::O, "hard"}});
    session.handle(Opening{.saved = matches_in(folder.path()).at(0), .overrides = overrides});
    const Setup setup = session.state().setup;
    for (const auto command : {SimpleCommand::Undo, SimpleCommand::Redo, SimpleCommand::Reset,
                               SimpleCommand::Undo, SimpleCommand::Undo})
        session.handle(command);
    session.save();
    CHECK(session.state().score() == Score{1, 0, 0});
    CHECK(record_in(folder.path(), setup) == "0,0,0");
    CHECK(record_in(folder.path()) == "1,0,0");

    if (!setup.is_person(Player::O)) return;
    play_and_save(session, won_by_x);
    CHECK(record_in(folder.path(), setup) == "1,0,0");
    CHECK(record_in(folder.path()) == "1,0,0");
}

TEST_CASE("a window that changes a name does not take a win from another window") {
    const TempFolder folder;
    const Setup eve_and_alan{.players = {{"Eve"}, {"Alan"}}};
    Session first = session_in(folder.path(), ada_and_alan);
    play_and_save(first, "a1 a2");
    Session second = session_in(folder.path());
    second.handle(request::ContinueMatch{1});
    const bool renames_first = GENERATE(true, false);
    if (!renames_first) play_and_save(first, "b1 b2 c1");
    second.handle(eve_and_alan);
    second.save();
    if (renames_first) play_and_save(first, "b1 b2 c1");
    play_and_save(second, "b1 b2 c3 c2");
    CHECK(record_in(folder.path()) == "1,0,0");
    CHECK(record_in(folder.path(), eve_and_alan) == "0,1,0");
}

}  // namespace tictactoe::test
