#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

// No test in this file lets the session host or join, so none of them opens a socket.
namespace tictactoe::test {
namespace {

std::string as_paste(const std::string& text) {
    return "\x1b[200~" + text + "\x1b[201~";
}

struct SubmittedForm {
    ui::Effects effects;
    std::string picture;

    template <class Kind>
    Kind request() const {
        return std::get<Kind>(std::get<Request>(effects.at(0)));
    }
};

/// Types the keys and Enter into the form. Its effects are returned, and not run.
SubmittedForm submit_form(const ui::effect::Open& form, std::string_view keys,
                          const ScreenFixture& fixture) {
    const ui::Context context = fixture.screen.context();
    for (const ui::Input input : ui::KeyDecoder().feed(keys)) form.page->handle(input, context);
    ui::Effects effects = form.page->handle(ui::Key::Enter, context);
    ui::Frame frame(context.window, ui::Charset::Unicode);
    form.page->draw(frame, context);
    return {std::move(effects), picture(frame)};
}

}  // namespace

TEST_CASE("a name that is typed straight after M becomes a name and does nothing else") {
    const std::string name =
        GENERATE("Quinn", "quinn", "Ada", "sam", "mary", "lisa", "dan r", "Émile");
    ScreenFixture fixture(after("b2 a1"));
    fixture.type("m" + name + "\r\r");
    CHECK_FALSE(fixture.screen.quitting());
    CHECK(fixture.session.state() == after("b2 a1", {.players = {{name}}}));
}

TEST_CASE("a paste goes into a name or the prompt, and does nothing elsewhere") {
    ScreenFixture fixture(after("b2"));
    const std::string before = fixture.picture();
    fixture.type(as_paste("1rq\r"));
    CHECK(fixture.picture() == before);
    CHECK_FALSE(fixture.screen.quitting());

    fixture.type("m" + as_paste("\n Ada\tL\x07\xff\nnq") + "\r" + as_paste(std::string(30, 'z')) +
                 "\r");
    fixture.type(":" + as_paste("a1\n"));
    CHECK(fixture.game() == game_after("b2"));
    fixture.type("\r");
    CHECK(fixture.session.state() ==
          after("b2 a1", {.players = {{"Ada L"}, {std::string(20, 'z')}}}));
}

TEST_CASE("the fullest menu is one screen") {
    ScreenFixture fixture;
    fixture.type("m");
    for (const char* const row : {"X plays", "O plays"}) {
        fixture.choose(row, "Computer");
        fixture.type("jl");
    }
    const std::string shown = fixture.picture();
    for (const char* const text :
         {"X plays", "Opener", "New match", "Five in a row", "19x19", "Coach", "Lessons", "Puzzles",
          "Past matches", "Host a match", "Join a match"})
        CHECK_CONTAINS(shown, text);
    CHECK_FALSE(contains(shown, "more ▼"));
}

TEST_CASE("the menu starts a new match, and has no name for the computer") {
    ScreenFixture fixture(after(x_wins));
    fixture.type("m");
    fixture.click("New match");
    CHECK(fixture.session.state() == MatchState{});
    fixture.type("m");
    fixture.choose("O plays", "Computer");
    CHECK_CONTAINS(fixture.picture(), "X's name");
    CHECK_FALSE(contains(fixture.picture(), "O's name"));
}

TEST_CASE("the menu has five in a row and the coach") {
    ScreenFixture fixture;
    fixture.type("m");
    fixture.choose("Game", "Five in a row");
    CHECK_CONTAINS(fixture.picture(), "[15x15]");
    fixture.type("\r");
    CHECK(fixture.game().variant() == classic(rules_of(15, 15, 5)));

    fixture.type(":menu\r");
    fixture.click("Classic");
    fixture.choose("Coach", "On");
    fixture.type("\r");
    CHECK(fixture.game().variant() == Variant{});
    CHECK_CONTAINS(fixture.picture(), "draw    │   draw");
    fixture.type("m");
    fixture.choose("Coach", "Off");
    fixture.type("\r");
    CHECK_FALSE(contains(fixture.picture(), "draw    │"));
}

TEST_CASE("the menu and its forms explain themselves, and show how to leave in any window") {
    const auto [row, explanation] =
        GENERATE(std::pair{"Coach", "pick a row"}, std::pair{"Host a match", "starts a match"},
                 std::pair{"Join a match", "joins a match"});
    ScreenFixture fixture;
    fixture.type("m");
    fixture.click(row);
    const std::string page = fixture.picture();
    fixture.type("?");
    CHECK_CONTAINS(fixture.picture(), explanation);
    fixture.handle(ui::Key::Escape);
    CHECK(fixture.picture() == page);
    for (const ui::Size window : {ui::Size{20, 8}, {40, 15}, {160, 50}}) {
        fixture.window = window;
        CHECK((contains(fixture.picture(), "Esc") || contains(fixture.picture(), "Done")));
    }
}

TEST_CASE("an invitation that is pasted into the menu fills in the form for joining") {
    ScreenFixture fixture;
    fixture.type("m" + as_paste("$ tictactoe join 127.0.0.1:7000 k7mq-3xwp --name=Alan\n"));
    for (const char* const text : {"Join a match", " 127.0.0.1:7000_", " k7mq-3xwp_", " Alan"})
        CHECK_CONTAINS(fixture.picture(), text);
    fixture.type("\x1b[A" + as_paste("abcd-efgh\n"));
    CHECK_CONTAINS(fixture.picture(), " abcd-efgh");
    CHECK_FALSE(fixture.session.status().link);
}

TEST_CASE("the host's form asks for the address that was chosen, or says what is wrong") {
    const ScreenFixture fixture;
    const auto submit = [&](std::string_view keys) {
        return submit_form(ui::open_host_form(fixture.screen.context(), {}, ""), keys, fixture);
    };
    CHECK(submit("").request<request::Host>().address == net::Address{"127.0.0.1", 7373});
    CHECK(submit("l\t0").request<request::Host>().address == net::Address{"", 0});
    CHECK(submit("\t65536").effects.empty());
    CHECK_CONTAINS(submit("\t65536").picture, "is not a port");
}

TEST_CASE("the guest's form asks to join, or says which field is wrong") {
    const ScreenFixture fixture;
    const auto submit = [&](std::string_view keys) {
        return submit_form(ui::open_join_form(""), keys, fixture);
    };
    CHECK(submit(" 127.0.0.1 \tK7-MQ\tAlan ").request<request::Join>().invitation ==
          net::Invitation{{"127.0.0.1"}, "k7mq", "Alan"});
    for (const auto& [keys, problem] : {std::pair{"\tk7mq\t", "Paste the host's invitation"},
                                        {"a b\tk7mq\t", "is not an address"},
                                        {"127.0.0.1\t\t", "Type the code"},
                                        {"127.0.0.1\tk7#\t", "is not a code"}}) {
        CHECK(submit(keys).effects.empty());
        CHECK_CONTAINS(submit(keys).picture, problem);
    }
}

TEST_CASE("Space keeps a choice that was made with a letter for an arrow") {
    ScreenFixture fixture;
    fixture.type("ml ");
    CHECK(fixture.session.state().setup.is_auto(Player::O));
    CHECK(fixture.session.state().setup.players.x.name.empty());
}

}  // namespace tictactoe::test
