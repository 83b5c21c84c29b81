#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {
namespace {

ScreenFixture saving_in(const TempFolder& folder, const MatchState& start = {}) {
    return ScreenFixture(start, {80, 24}, ui::Charset::Unicode, Digits::ReadingOrder,
                         History(folder.path(), true));
}

MatchState match_between(const std::string& x, const std::string& o) {
    return new_match({.players = {{x}, {o}}});
}

}  // namespace

TEST_CASE("two friends see their all-time record and go through an old game") {
    const TempFolder folder;
    saving_in(folder, match_between("Ada", "Alan")).type("14253r123546879r14253r");
    saving_in(folder, match_between("Alan", "Ada")).type("14253");

    ScreenFixture fixture = saving_in(folder);
    fixture.type("p");
    CHECK_CONTAINS(fixture.picture(), "All time: Alan 1, Ada 2, 1 draw.");
    fixture.type("j");
    CHECK_CONTAINS(fixture.picture(), "All time: Ada 2, Alan 1, 1 draw.");
    fixture.type("gk");
    CHECK_CONTAINS(fixture.cursor_line(), "2  A draw");
    fixture.type("\r\x1b[F");
    CHECK_CONTAINS(fixture.picture(), "Game 2");
    CHECK_CONTAINS(fixture.picture(), "Move 9");
    CHECK_CONTAINS(fixture.picture(), "Draws   1");

    // Looking at an old game never changes the one that is being played.
    fixture.type("rn\r");
    CHECK_CONTAINS(fixture.cursor_line(), "2  A draw");
    CHECK(fixture.session.state() == MatchState{});
}

TEST_CASE("a game that was reset half way can be continued, and the score is kept") {
    const TempFolder folder;
    saving_in(folder).type("142r14253");
    ScreenFixture fixture = saving_in(folder);
    SECTION("from the list of matches") {
        fixture.type("pg");
    }
    SECTION("from the prompt") {
        fixture.type(":continue\r:games\r");
    }
    CHECK_FALSE(contains(fixture.picture(), "Continue"));
    fixture.type("kc");
    CHECK_CONTAINS(fixture.picture(), "O to move");
    fixture.type("53");
    CHECK(fixture.session.state().score() == Score{2, 0, 0});
    CHECK(fixture.session.games().size() == 2);
    CHECK(History(folder.path(), false).list(1, 5).total == 1);
}

TEST_CASE("the list scrolls through more matches than the page holds at once") {
    const TempFolder folder;
    Store store = HistoryFolder(folder.path()).open_for_writing({});
    for (int number = 300; number >= 1; --number)
        store.write_match(
            {.id = Id{number}, .state = match_between("No." + std::to_string(number), "Alan")},
            Store::Place::First);
    store.commit();

    ScreenFixture fixture = saving_in(folder);
    fixture.type("p" + std::string(149, 'j'));
    CHECK_CONTAINS(fixture.cursor_line(), "No.150 0");
    fixture.type("\x1b[Fk");
    CHECK_CONTAINS(fixture.picture(), "299 of 300");
    fixture.type("\r");
    CHECK(fixture.session.state().setup.players.x.name == "No.299");
}

TEST_CASE("a bot whose folder is unknown is not seated until its whole command has been shown") {
    const TempFolder folder;
    const std::string command = "true " + std::string(200, 'a') + " the-end";
    folder.write("a.txt", "tictactoe-match 1\no bot:" + command + "\nscore 1,0,0\nend\n");
    ScreenFixture fixture = saving_in(folder);
    fixture.type("p\r");
    CHECK_CONTAINS(fixture.picture(), "the-end");

    fixture.window = {20, 8};
    fixture.type("y\r");
    CHECK(fixture.session.state() == MatchState{});
    fixture.window = {80, 24};
    const bool agrees = GENERATE(true, false);
    fixture.type(agrees ? "y" : "n");
    CHECK(fixture.session.state().setup.is_person(Player::O) == !agrees);
}

TEST_CASE("the screen says that the match is not saved for exactly as long as that is true") {
    const TempFolder home;
    const std::string obstacle = home.write("state", "This file is where a folder should be.");
    ScreenFixture fixture(after("", {.players = {.o = {.kind = Computer{levels::medium}}}}),
                          GENERATE(ui::Size{80, 24}, ui::Size{40, 15}), ui::Charset::Unicode,
                          Digits::ReadingOrder, History(obstacle + "/tictactoe", true));
    fixture.type("5");
    CHECK_CONTAINS(fixture.picture(), "cannot be saved");
    fixture.type("u5");
    CHECK_CONTAINS(fixture.picture(), "Not saved");

    std::filesystem::remove(obstacle);
    fixture.type("r");
    CHECK_FALSE(contains(fixture.picture(), "Not saved"));
    History saved(obstacle + "/tictactoe", false);
    CHECK(saved.read(&Store::games, saved.list(1, 1).matches.at(0).match.id)->size() == 1);
}

TEST_CASE("Esc leaves the review of an old game that is too large for the window") {
    const TempFolder folder;
    saving_in(folder, new_match({.variant = classic(rules_of(9, 9, 5))})).type("\r");
    ScreenFixture fixture = saving_in(folder);
    fixture.window = {20, 8};
    fixture.type("pg\r");
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "It needs");
    fixture.handle(ui::Key::Escape);
    CHECK_CONTAINS(fixture.picture(), "Games");
}

TEST_CASE("a review that was cancelled does not open a second page for the next one") {
    const TempFolder folder;
    ScreenFixture fixture = saving_in(folder, new_match({.variant = classic(rules_of(9, 9, 5))}));
    fixture.type("\r");
    // The move cancels the review, unless its first report has already opened the page.
    fixture.screen.handle('v');
    if (contains(fixture.picture(), "Review")) fixture.handle(ui::Key::Escape);
    fixture.type("\x1b[C\r:games\r\r");
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "Game 1");
    fixture.handle(ui::Key::Escape);
    fixture.handle(ui::Key::Escape);
    CHECK_CONTAINS(fixture.picture(), "Tic-tac-toe");
}

TEST_CASE("a number past the end of a list never hides the list") {
    const TempFolder folder;
    ScreenFixture fixture = saving_in(folder, match_between("Ada", "Alan"));
    fixture.type("14253:review 2\r");
    CHECK_CONTAINS(fixture.picture(), messages::sentence(Refusal{Refusal::Reason::NoSuchGame},
                                                         fixture.session.state()));
    fixture.type(":forget 500\r");
    CHECK_CONTAINS(fixture.cursor_line(), "Ada 1, Alan 0");
}

}  // namespace tictactoe::test
