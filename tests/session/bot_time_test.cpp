#include <thread>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/stuck_bot.hpp"
#include "session/seats/bot_process.hpp"
#include "session/seats/seat.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

/// Calls the function until it returns something, and returns that.
template <class Function>
auto keep_trying(Function attempt) {
    while (true) {
        if (auto result = attempt()) return result;
        std::this_thread::sleep_for(1ms);
    }
}

/// A bot that has been asked for its first move. Its clock moves only when the test moves it.
struct AskedBot {
    AskedBot(const std::string& command, std::chrono::milliseconds limit)
        : process({.command = command, .time = limit, .folder = folder.path()},
                  [this] { return now; }) {
        process.ask(AnyGame());
    }

    void wait_for_file(const std::string& name) const {
        keep_trying([&] { return std::filesystem::exists(folder.path() + '/' + name); });
    }

    BotAnswer wait_for_answer() {
        return *keep_trying([&] { return process.answer(); });
    }

    TempFolder folder;
    os::Clock::time_point now;
    BotProcess process;
};

}  // namespace

TEST_CASE("the report of a late bot names the cause") {
    const auto [command, cause] = GENERATE(table<std::string, std::string>(
        {{"read -r line; touch waiting; { echo \"$line\"; cat; } | " UNFLUSHED_BOT " | cat",
          "buffers its output"},
         {"read -r _; touch waiting; cat >/dev/null; echo b2", "reads to the end of input"},
         {"while read -r _; do touch waiting; done", "left it in a buffer"},
         {"read -r _; printf b2; touch waiting; read -r _", "did not end its line"},
         {"touch waiting; sleep 1000", "--time allows longer"}}));
    CAPTURE(command);
    AskedBot bot(command, 1ms);
    bot.wait_for_file("waiting");
    bot.now += 1ms;
    CHECK_CONTAINS(messages::sentence(std::get<BotFault>(bot.wait_for_answer()), AnyGame()), cause);
}

TEST_CASE("a bot that stays silent after its input is closed is told that it was too slow") {
    const TempFolder folder;
    BotProcess bot({.command = "read -r _; " + get_stuck, .time = 1s, .folder = folder.path()},
                   clock_for_stuck_bot(folder));
    CHECK_CONTAINS(messages::sentence(std::get<BotFault>(bot.await(AnyGame())), AnyGame()),
                   "within 1 s. It is slow or stuck");
}

TEST_CASE("suspending the program does not make a bot miss its time limit") {
    AskedBot bot("read -r _; touch asked; until [ -e go ]; do sleep 0.01; done; echo b2", 1s);
    bot.wait_for_file("asked");
    // A suspended program sees the clock jump. After that, most of the bot's second passes.
    bot.now += GENERATE(1200ms, 2200ms, 3'600'000ms);
    for (int step = 0; step < 90; ++step, bot.now += 10ms) REQUIRE_FALSE(bot.process.answer());
    bot.folder.write("go", "");
    CHECK(std::get<Square>(bot.wait_for_answer()) == at("b2"));
}

TEST_CASE("a bot sees its input end before it is killed, unless it has failed") {
    const auto [answer, matches, logged] = GENERATE(table<std::string, int, std::string>(
        {{"b2", 1, "end\n"}, {"b2", 2, "end\nend\n"}, {"z9", 1, ""}}));
    const TempFolder folder;
    // The bot prints more than a pipe holds as it ends, and then never exits.
    const Bot bot{.command = "while read -r _; do echo " + answer +
                             "; done; printf %70000s . >&2; echo end >>log; " + get_stuck,
                  .folder = folder.path()};
    auto seat = make_seat(bot, Player::X, ai::Random(0), clock_for_stuck_bot(folder));
    for (int match = 0; match < matches; ++match) {
        seat->observe({.kind = Change::Kind::MatchBegun});
        const SeatOutput output = *keep_trying([&] { return seat->next(Match()); });
        CHECK(std::holds_alternative<BotFault>(output) == logged.empty());
    }
    seat.reset();
    CHECK(contents_of(folder.path() + "/log") == logged);
}

}  // namespace tictactoe::test
