#include <csignal>
#include <random>
#include <thread>

#include "home.hpp"

namespace tictactoe::test {
namespace {

constexpr std::string_view drawn_game_keys = "12354687";

/// Returns the first moves of the game that drawn_game_keys plays.
std::string first_moves(std::size_t count) {
    return std::string("a1 b1 c1 b2 a2 c2 b3 a3").substr(0, count == 0 ? 0 : 3 * count - 1);
}

std::string status_after(std::size_t moves) {
    return moves % 2 == 0 ? "X to move" : "O to move";
}

void send_moves(Emulator& game, std::size_t moves) {
    for (std::size_t index = 0; index < moves; ++index) {
        REQUIRE(game.shows(status_after(index)));
        game.send(drawn_game_keys.substr(index, 1));
    }
}

void signal_soon(Emulator& game, int signal, std::mt19937& random) {
    // Squaring favours short delays, so the signal lands inside a write on fast and slow disks.
    const auto root = random() % 100;
    std::this_thread::sleep_for(std::chrono::microseconds(root * root));
    game.process().signal(signal);
    REQUIRE(game.process().wait_for_exit() == -signal);
}

/// Returns the moves in the Resume command of this output, or an empty string if it has none.
std::string resumed_moves(const std::string& output) {
    const std::string option = "--moves \"";
    if (!contains(output, option)) return "";
    const std::string rest = output.substr(output.rfind(option) + option.size());
    return rest.substr(0, rest.find('"'));
}

void kill_at_random_moments(int rounds) {
    std::mt19937 random(13);
    for (int round = 0; round < rounds; ++round) {
        const Home home;
        Emulator game(at_home(home));
        const std::size_t sent = 1 + random() % drawn_game_keys.size();
        send_moves(game, sent);
        signal_soon(game, SIGKILL, random);
        const std::size_t shown = contains(game.screen(), status_after(sent)) ? sent : sent - 1;

        const Finished again = run(at_home(home, {"--continue"}));
        const std::string saved = resumed_moves(again.out);
        CAPTURE(round, sent, shown, saved, again.err);
        REQUIRE((saved == first_moves(shown) || (shown > 0 && saved == first_moves(shown - 1))));
        REQUIRE(again.err ==
                (saved.empty() ? "tictactoe: there is no saved match to continue.\n" : ""));
        if (!saved.empty()) REQUIRE(home.games() == Rows{saved + ": unfinished"});
        if (std::filesystem::exists(home.database_path()))
            REQUIRE(home.select("PRAGMA integrity_check") == Rows{"ok"});
    }
}

}  // namespace

TEST_CASE("a kill at any moment leaves the match as last shown, or one move earlier") {
    kill_at_random_moments(20);
}

TEST_CASE("none of 200 kills loses more than one move", "[.][slow]") {
    kill_at_random_moments(200);
}

TEST_CASE("a hang-up at any moment saves every move that was played") {
    std::mt19937 random(14);
    for (int round = 0; round < 20; ++round) {
        const Home home;
        Emulator game(at_home(home));
        const std::size_t moves = 3 + random() % 6;
        send_moves(game, moves);
        REQUIRE(game.shows(status_after(moves)));
        signal_soon(game, SIGHUP, random);
        CHECK(home.games() == Rows{first_moves(moves) + ": unfinished"});
    }
}

}  // namespace tictactoe::test
