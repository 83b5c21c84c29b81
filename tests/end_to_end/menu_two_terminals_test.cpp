#include <filesystem>
#include <optional>

#include "home.hpp"
#include "hosting.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {
namespace {

/// This is plain `tictactoe`, with a player who uses only the menu to reach the other terminal.
struct MenuUser : Emulator {
    explicit MenuUser(const Home& home) : Emulator(at_home(home)) { REQUIRE(shows("Tic-tac-toe")); }

    void paste(const std::string& text) { send("\x1b[200~" + text + "\x1b[201~"); }

    void pick(std::string_view text) {
        REQUIRE(shows(text));
        click(text);
    }

    void open_menu() {
        send("m");
        REQUIRE(shows("Enter Done"));
    }

    /// Opens the host's form, which stays on this machine only, and types the port.
    void fill_in_host_form(const std::string& port) {
        open_menu();
        pick("Host a match");
        REQUIRE(shows("[This machine only]"));
        send(keys::down + port);
        REQUIRE(shows("Change it only if"));
    }

    /// Confirms the host's form, and returns the invitation.
    std::string host() {
        send(keys::enter);
        REQUIRE(shows("Esc stops."));
        const std::string shown = screen();
        const std::size_t start = shown.find("tictactoe join 127.0.0.1:");
        return shown.substr(start, shown.find('\n', start) - start);
    }

    void join(const std::string& invitation) {
        open_menu();
        pick("Join a match");
        REQUIRE(shows("Address"));
        paste(invitation);
        REQUIRE(shows("Enter joins."));
        send(keys::enter);
    }

    void rename(const std::string& name) {
        open_menu();
        send(name + keys::enter);
    }

    void disconnect() {
        open_menu();
        pick("Disconnect ›");
        REQUIRE(shows("Tic-tac-toe"));
    }

    void quit() {
        send("q");
        REQUIRE(process().wait_for_exit() == 0);
    }
};

Rows scores_in(const Home& home) {
    return home.select(
        "SELECT printf('%s: %s %d, %s %d', game, x_name, sum(result = 'x'), o_name,"
        " sum(result = 'o')) FROM matches JOIN counted_games ON match_id = id GROUP BY id"
        " ORDER BY play_order");
}

/// Plays the moves in turn. Each waits until the other terminal has saved the one before it.
void play_in_turn(MenuUser& opener, const Home& openers_home, MenuUser& other,
                  const Home& others_home, const std::string& moves) {
    bool by_opener = true;
    for (const std::string_view square : strings::words(moves)) {
        (by_opener ? opener : other).send(":" + std::string(square) + keys::enter);
        by_opener = !by_opener;
        const Home& home = by_opener ? openers_home : others_home;
        REQUIRE((by_opener ? opener : other).wait_until([&] {
            // A program stops if nobody reads its terminal, so both are read.
            for (MenuUser* const user : {&opener, &other}) user->process().read({});
            if (!std::filesystem::exists(home.database_path())) return false;
            if (home.select("PRAGMA user_version") == Rows{"0"}) return false;
            const Rows saved = home.select("SELECT moves FROM matches ORDER BY play_order DESC");
            return !saved.empty() && saved.front().ends_with(square);
        }));
    }
}

}  // namespace

TEST_CASE("two friends play an evening from the menu, and go on the next day") {
    const Home adas_home;
    const Home alans_home;
    {
        MenuUser ada(adas_home);
        MenuUser alan(alans_home);
        ada.fill_in_host_form("0");
        alan.join("$ \"" + ada.host() + "\"\n");
        REQUIRE(ada.shows("Connected as X"));
        REQUIRE(alan.shows("Connected as O"));
        play_in_turn(ada, adas_home, alan, alans_home, "a1 a2");

        ada.rename("Ada");
        REQUIRE(alan.shows("now called Ada."));
        alan.rename("Alan");
        REQUIRE(ada.shows("now called Alan."));
        play_in_turn(ada, adas_home, alan, alans_home, "b1 b2 c1");

        ada.open_menu();
        ada.pick("Ultimate");
        ada.send(keys::enter);
        REQUIRE(alan.shows("Ultimate"));
        play_in_turn(ada, adas_home, alan, alans_home,
                     "f3 h7 d3 a7 c3 g7 a3 c7 i3 i7 h3 e7 e3 d7 b3 f7 g3");
        for (MenuUser* const user : {&ada, &alan})
            CHECK_FALSE(contains(user->process().out(), "Disconnected"));

        ada.disconnect();
        REQUIRE(alan.shows("The host has left."));
        alan.disconnect();
        ada.quit();
        alan.quit();
    }
    const Rows first_evening{"classic: Ada 1, Alan 0", "ultimate: Ada 1, Alan 0"};
    CHECK(scores_in(adas_home) == first_evening);
    CHECK(scores_in(alans_home) == first_evening);

    MenuUser ada(adas_home);
    MenuUser alan(alans_home);
    const bool ada_hosts = GENERATE(true, false);
    MenuUser& host = ada_hosts ? ada : alan;
    MenuUser& guest = ada_hosts ? alan : ada;
    const std::string standing = ada_hosts ? "Ada 1, Alan 0" : "Alan 0, Ada 1";
    host.fill_in_host_form("0");
    CHECK_CONTAINS(host.screen(), "[Continue " + standing + "]");
    guest.join(host.host());
    REQUIRE(guest.shows("Connected as O"));
    REQUIRE(host.shows("Connected as X"));
    play_in_turn(alan, alans_home, ada, adas_home, "e5 d4");
    ada.quit();
    alan.quit();
    for (const Home* const home : {&adas_home, &alans_home}) {
        const Rows saved = home->select(
            "SELECT x_name || ', ' || o_name || ', ' || score_before || ', ' || moves FROM matches"
            " ORDER BY play_order DESC");
        CHECK(saved.front() == (ada_hosts ? "Ada, Alan, 1,0,0, e5 d4" : "Alan, Ada, 0,1,0, e5 d4"));
        CHECK(saved.size() == (ada_hosts && home == &adas_home ? 2 : 3));
        CHECK(scores_in(*home) == first_evening);
    }
}

TEST_CASE("a wrong code returns to the form, and the local match is kept") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    const Home home;
    MenuUser guest(home);
    guest.send("51");
    guest.join("tictactoe join " + invitation.address + " aaaa-aaaa");
    REQUIRE(guest.shows("the code is wrong"));
    CHECK_CONTAINS(guest.screen(), "Join a match");

    SECTION("the player gives up") {
        guest.pick("Cancel");
    }
    SECTION("the player types the right code, and later disconnects") {
        guest.send(keys::down + "\x1b[3~" + invitation.code + "\rAlan\r");
        REQUIRE(host.expect("Connected: you play X against O (Alan)."));
        REQUIRE(guest.shows("Connected as O"));
        guest.disconnect();
        REQUIRE(host.expect("has left."));
    }
    REQUIRE(guest.shows("Tic-tac-toe"));
    guest.send("u9");
    guest.quit();
    CHECK(home.games() == Rows{"b2 a1: unfinished", "b2 c3: unfinished"});
}

TEST_CASE("the host's form listens only once it is confirmed, and names a port that is taken") {
    const std::uint16_t port = os::Listener("127.0.0.1", 0).port();
    const Home home;
    MenuUser host(home);
    host.send("5");
    host.fill_in_host_form(std::to_string(port));
    REQUIRE(host.shows(std::to_string(port)));

    std::optional<os::Listener> rival;
    REQUIRE_NOTHROW(rival.emplace("127.0.0.1", port));
    host.send(keys::enter);
    REQUIRE(host.shows("Cannot listen on 127.0.0.1:" + std::to_string(port)));
    rival.reset();
    CHECK(Invitation(host.host()).port == port);
    CHECK_THROWS_AS(rival.emplace("127.0.0.1", port), os::PortUnavailable);

    host.send("?");
    REQUIRE(host.shows("Select the line"));
    host.send(keys::enter);
    REQUIRE(host.shows("Esc stops."));
    SECTION("Esc stops listening") {
        host.send(keys::escape);
        REQUIRE(host.shows("[This machine only]"));
        CHECK_NOTHROW(rival.emplace("127.0.0.1", port));
    }
    SECTION("Q leaves with the local match") {
        host.quit();
        CHECK_CONTAINS(host.process().out(), "The match is saved");
        CHECK_CONTAINS(run(at_home(home, {"--continue"})).out, "--moves \"b2\"");
    }
}

TEST_CASE("the match on the board can be hosted, and keeps the moves that were made meanwhile") {
    const Home home;
    MenuUser host(home);
    host.send("5");
    host.fill_in_host_form("0");
    host.pick("Continue X 0");
    Piped guest(Invitation(host.host()).joining());
    guest.send("a1\n");
    REQUIRE(host.shows("the top left"));
    host.disconnect();
    host.send("9");
    host.quit();
    CHECK(home.games() == Rows{"b2 a1 c3: unfinished"});
}

TEST_CASE("line mode sets a name and the game across two terminals") {
    Piped host(hosting());
    Piped guest(host.invitation().joining());
    guest.send("set o-name Alan\n");
    REQUIRE(host.expect("now called Alan."));
    host.send("set x-name Ada\nset game ultimate\ne5\n");
    REQUIRE(guest.expect("Ultimate"));
    REQUIRE(guest.expect("O (Alan) to move."));
    REQUIRE(host.expect("plays e5."));
    for (const Piped* const user : {&host, &guest})
        CHECK_FALSE(contains(user->out(), "Disconnected"));
}

TEST_CASE("a client that knows only the released protocol follows the host to another game") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    Connection first(invitation.port);
    first.send(invitation.hello());
    first.read_until("\n");
    host.send("set game ultimate\n");
    const std::string heard = first.read_to_end();
    for (const std::string_view line : strings::words(heard, "\n"))
        CHECK((line == "ping" || line == "welcome 1 classic 3x3 3 x x/0,0,0/ -"));

    Connection second(invitation.port);
    std::string retry = invitation.hello();
    second.send(retry.replace(retry.size() - 2, 1, "1"));
    CHECK_CONTAINS(second.read_until("\n"), "welcome 1 ultimate 9x9 3 x x/0,0,0/ -\n");
    host.send("e5\n");
    second.read_until("did x e5\n");
    second.send("ask 1 d4\n");
    CHECK(host.expect("O plays d4."));
}

}  // namespace tictactoe::test
