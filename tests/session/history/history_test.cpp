#include "session/history/history.hpp"

#include <map>

#include "saved_sessions.hpp"

namespace tictactoe::test {

TEST_CASE("every match is kept, and a file that is no match is named and left alone") {
    const TempFolder folder;
    const std::map<std::string, std::string> other_files{
        {"is cut short", "tictactoe-match 1\nmoves b2"},
        {"is not a saved match", "\x01\xff"},
        {"is from a later version", "tictactoe-match 2\nend\n"},
        {"is too large", std::string(1'000'000, 'x')},
        {"is damaged at its moves", "tictactoe-match 1\nmoves b2 b2\nend\n"},
        {"is damaged at \"\\x1b", "tictactoe-match 1\n\x1b[2J\nend\n"}};
    std::map<std::string, std::string> paths;
    for (const auto& [reason, text] : other_files)
        paths[reason] = folder.write(std::to_string(paths.size()), text);
    Session session = session_in(folder.path());
    play_and_save(session, "a1");
    for (int count = 1; count <= 50; ++count) {
        session.handle(SimpleCommand::NewMatch);
        play_and_save(session, count == 50 ? "c3" : "b2");
    }

    const PastMatches past = session.history().list(1, 100);
    REQUIRE(past.matches.size() == 51);
    CHECK(past.matches.front().match.state == after("c3"));
    CHECK(past.matches.back().match.state == after("a1"));
    for (const auto& [reason, text] : other_files) {
        CHECK_CONTAINS(strings::join(past.problems, "\n"), paths[reason] + " " + reason);
        CHECK(contents_of(paths[reason]) == text);
    }
}

TEST_CASE("two programs on one match never overwrite each other") {
    const TempFolder folder;
    Session first = session_in(folder.path());
    play_and_save(first, "b2");
    Session second = session_in(folder.path());
    second.handle(request::ContinueMatch{1});
    play_and_save(first, "a1");
    play_and_save(second, "c3");

    CHECK(matches_in(folder.path()).size() == 1);
    CHECK(newest_games_in(folder.path()) == "b2 a1; b2 c3");

    first.handle(SimpleCommand::Undo);
    play_and_save(first, "a2");
    play_and_save(second, "b1");
    CHECK(newest_games_in(folder.path()) == "b2 a2; b2 c3 b1");
}

TEST_CASE("undo in a continued game neither erases it nor leads out of its match") {
    const TempFolder folder;
    const Setup large{.variant = five_in_a_row_variant()};
    Session first = session_in(folder.path(), large);
    play_and_save(first, "h8 i9 j9 k3");
    Session second = session_in(folder.path());
    play_and_save(second, "b2");
    second.handle(request::ContinueMatch{2});
    for (int count = 0; count < 5; ++count) second.handle(SimpleCommand::Undo);
    CHECK(second.state() == new_match(large));
    play_and_save(second, "a1");
    CHECK(newest_games_in(folder.path()) == "h8 i9 j9 k3 (undone); a1");
}

TEST_CASE("the keypad's layout stays with the matches that were begun with it") {
    const TempFolder folder;
    Session ordinary = session_in(folder.path());
    play_and_save(ordinary, "a1");
    Session keypad({}, 0, Digits::Numpad, History(folder.path(), true));
    play_and_save(keypad, "b2");
    keypad.handle(request::ContinueMatch{2});
    CHECK(keypad.status().digits == Digits::Numpad);
    play_and_save(keypad, "a2");

    Session later = session_in(folder.path());
    for (const Digits digits : {Digits::Numpad, Digits::ReadingOrder, Digits::Numpad}) {
        later.handle(request::ContinueMatch{2});
        later.save();
        CHECK(later.status().digits == digits);
    }
    later.handle(SimpleCommand::NewMatch);
    play_and_save(later, "c3");
    CHECK(matches_in(folder.path()).at(0).digits == Digits::ReadingOrder);
}

TEST_CASE("the database and its folders are private to the user") {
    using std::filesystem::perms;
    const TempFolder home;
    const std::string folder = home.path() + "/state/tictactoe";
    Session session = session_in(folder);
    play_and_save(session, "b2");
    CHECK(std::filesystem::status(home.path() + "/state").permissions() == perms::owner_all);
    CHECK(std::filesystem::status(folder).permissions() == perms::owner_all);
    CHECK(std::filesystem::status(folder + "/history.db").permissions() ==
          (perms::owner_read | perms::owner_write));
}

TEST_CASE("a finished game is kept when it is undone or retried") {
    const TempFolder folder;
    Session session = session_in(folder.path(), ada_and_alan);
    play_and_save(session, won_by_x);
    session.handle(GENERATE(Command(SimpleCommand::Undo), Command(Rewind{4})));
    session.save();
    CHECK(newest_games_in(folder.path()) == won_by_x + " (undone)");
    CHECK(record_in(folder.path()) == "0,0,0");

    SECTION("redo brings back the same game") {
        session.handle(SimpleCommand::Redo);
        session.save();
        CHECK(newest_games_in(folder.path()) == won_by_x);
        CHECK(record_in(folder.path()) == "1,0,0");
    }
    SECTION("another ending is another game") {
        play_and_save(session, "c3 c2");
        CHECK(newest_games_in(folder.path()) == won_by_x + " (undone); " + won_by_o);
        CHECK(record_in(folder.path()) == "0,1,0");
    }
}

TEST_CASE("a game that is reset half way is kept, and can be finished later") {
    const TempFolder folder;
    Session first = session_in(folder.path());
    play_and_save(first, "a1 a2");
    first.handle(SimpleCommand::Reset);
    play_and_save(first, won_by_o);
    CHECK(newest_games_in(folder.path()) == "a1 a2; " + won_by_o);

    Session second = session_in(folder.path());
    const SavedMatch saved = matches_in(folder.path()).at(0);
    second.handle(Opening{.saved = saved, .game = games_in(folder.path(), saved).at(0)});
    play_and_save(second, "b1 b2 c1");
    CHECK(newest_games_in(folder.path()) == won_by_x + "; " + won_by_o);
    CHECK(second.state().score() == Score{1, 1, 0});
    CHECK(matches_in(folder.path()).size() == 1);
}

TEST_CASE("redo after going back to a game that looks the same does not repeat a result") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "a1");
    session.handle(SimpleCommand::Reset);
    play_and_save(session, won_by_x);
    session.handle(Rewind{1});
    session.handle(request::ContinueGame{1});
    for (int count = 0; count < 4; ++count) session.handle(SimpleCommand::Redo);
    session.save();
    CHECK(newest_games_in(folder.path()) == "a1; " + won_by_x + " (undone)");
}

TEST_CASE("a win is saved even if a new match begins before the next save") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "a1 a2 b1 b2");
    session.handle(at("c1"));
    session.handle(SimpleCommand::NewMatch);
    session.save();
    CHECK(newest_games_in(folder.path()) == won_by_x);
}

TEST_CASE("each round of the toss and its result are saved, but a secret pick is not") {
    const TempFolder folder;
    Session session = session_in(folder.path(), {.first = First::Toss});
    for (const Hand hand : {Hand::Rock, Hand::Paper, Hand::Rock}) session.handle(hand);
    session.save();
    CHECK(matches_in(folder.path()).at(0).state.toss == Toss{{0, 1}});

    session.handle(Hand::Paper);
    session.save();
    const MatchState saved = matches_in(folder.path()).at(0).state;
    CHECK(saved == session.state());
    CHECK(saved.game.opener() == Player::O);
}

TEST_CASE("the order of matches follows play, whatever their dates say") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "a1");
    session.handle(SimpleCommand::NewMatch);
    play_and_save(session, "b2");
    sqlite::Database(folder.path() + "/history.db", {})
        .run("UPDATE matches SET played = played + 3600 WHERE moves = 'a1'");
    CHECK(matches_in(folder.path()).at(0).state == after("b2"));

    session.handle(request::ContinueMatch{2});
    play_and_save(session, "c3");
    CHECK(matches_in(folder.path()).at(0).state == after("a1 c3"));
    CHECK(matches_in(folder.path()).size() == 2);
}

TEST_CASE("names that contain SQL stay names") {
    const TempFolder folder;
    const Setup setup{.players = {{"';DROP TABLE games--"}, {"\" OR 1=1 OR ?1 '%"}}};
    Session others = session_in(folder.path(), ada_and_alan);
    play_and_save(others, won_by_o);
    Session session = session_in(folder.path(), setup);
    play_and_save(session, won_by_x);

    CHECK(matches_in(folder.path()).at(0).state == after(won_by_x, setup));
    CHECK(newest_games_in(folder.path()) == won_by_x);
    CHECK(record_in(folder.path(), setup) == "1,0,0");
}

TEST_CASE("an unfinished game that is retried is kept, and can be continued") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "b2 b1 a1 c3");
    session.handle(Rewind{1});
    play_and_save(session, "a1 c3");
    CHECK(newest_games_in(folder.path()) == "b2 b1 a1 c3 (undone); b2 a1 c3");

    Session later = session_in(folder.path());
    const SavedMatch saved = matches_in(folder.path()).at(0);
    later.handle(Opening{.saved = saved, .game = games_in(folder.path(), saved).at(0)});
    play_and_save(later, "a3");
    CHECK(newest_games_in(folder.path()) == "b2 b1 a1 c3 a3; b2 a1 c3");
}

TEST_CASE("a match is not deleted if another window has played it since it was listed") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "b2");
    const SavedMatch listed = matches_in(folder.path()).at(0);
    play_and_save(session, "a1");
    CHECK(History(folder.path(), true).forget(listed));
    CHECK(newest_games_in(folder.path()) == "b2 a1");
}

}  // namespace tictactoe::test
