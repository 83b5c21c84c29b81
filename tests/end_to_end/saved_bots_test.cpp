#include "home.hpp"

namespace tictactoe::test {
namespace {

/// This fixture has two folders, each with its own bot.sh. A bot leaves a file when it runs.
struct TwoBots {
    TwoBots() {
        for (const TempFolder* const folder : {&first, &second})
            folder->write("bot.sh", ": > ran; while read b t l r; do echo ${l%%,*}; done\n");
    }

    static bool ran_in(const TempFolder& folder) {
        return std::filesystem::exists(folder.path() + "/ran");
    }

    Launch in(const TempFolder& folder, Arguments arguments = {}) const {
        Launch launch = at_home(home, std::move(arguments));
        launch.folder = folder.path();
        return launch;
    }

    void play_in_first_folder() const {
        type_lines(in(first, {"--plain", "--vs", "bot:sh bot.sh"}), "b2\n");
        REQUIRE(std::filesystem::remove(first.path() + "/ran"));
    }

    /// Saves a match whose bot's folder is unknown or gone. Returns the end of the warning.
    std::string save_without_folder(bool imported) const {
        if (imported) {
            home.write_match_file("old.txt",
                                  "tictactoe-match 1\nmoves b2 a1\no bot:sh bot.sh\nend\n");
            return "is not known.";
        }
        play_in_first_folder();
        std::filesystem::remove_all(first.path());
        return "is gone.";
    }

    Home home;
    TempFolder first;
    TempFolder second;
};

}  // namespace

TEST_CASE_METHOD(TwoBots, "the list shows a bot's command, and the bot runs in its own folder") {
    play_in_first_folder();
    Emulator game(in(second));
    game.send("p");
    CHECK(game.shows("sh bot.sh"));
    game.send("\r9");
    REQUIRE(game.shows("the top middle"));
    CHECK(ran_in(first));
    CHECK_FALSE(ran_in(second));
}

TEST_CASE_METHOD(TwoBots, "a script continues a match with its bot in the bot's own folder") {
    play_in_first_folder();
    CHECK_CONTAINS(run(in(second), "past\n").out, "O is the bot \"sh bot.sh\" in ");
    CHECK_CONTAINS(run(in(second, {"--continue"}), "c3\n").out, "plays b1.");
    CHECK(ran_in(first));
    CHECK_FALSE(ran_in(second));
}

TEST_CASE_METHOD(TwoBots, "the list asks before it runs a bot whose folder is unknown or gone") {
    save_without_folder(GENERATE(true, false));
    Emulator game(in(second));
    game.send("p\r");
    REQUIRE(game.shows("Run this bot?"));
    CHECK(game.shows("\"sh bot.sh\""));
    const bool agrees = GENERATE(true, false);
    game.send(agrees ? "y9" : "n9");
    REQUIRE(game.shows(agrees ? "the top middle" : "X plays the bottom right"));
    CHECK(ran_in(second) == agrees);
}

// CTest passes a test's name as an argument, so the name must not begin with a dash.
TEST_CASE_METHOD(TwoBots, "with --continue, a bot whose folder is unknown or gone needs a yes") {
    const std::string warning = save_without_folder(GENERATE(true, false));
    Process game(in(second, {"--continue", "--plain"}), Process::On::Terminal);
    REQUIRE(game.expect("\"sh bot.sh\""));
    REQUIRE(game.expect(warning));
    REQUIRE(game.expect("[y/N]"));
    const bool agrees = GENERATE(true, false);
    game.send(agrees ? "y\nc3\n" : "\n");
    if (agrees)
        REQUIRE(game.expect("plays b1."));
    else
        REQUIRE(game.wait_for_exit() == 1);
    CHECK(ran_in(second) == agrees);
}

TEST_CASE_METHOD(TwoBots, "line mode asks once before it runs a bot in another folder") {
    const std::string warning = save_without_folder(GENERATE(true, false));
    const Launch launch = in(second, {"--plain"});
    CHECK_CONTAINS(type_lines(launch, "continue 1\nno\n"), warning);
    CHECK_FALSE(ran_in(second));
    CHECK_CONTAINS(type_lines(launch, "continue 1\nyes\nc3\n"), "plays b1.");
    CHECK(run(at_home(home, {"--continue"})).status == 0);
}

TEST_CASE_METHOD(TwoBots, "a script cannot agree to run a bot whose folder is unknown or gone") {
    const std::string warning = save_without_folder(GENERATE(true, false));
    for (const Finished& refused :
         {run(in(second, {"--continue"}), "yes\nc3\n"), run(in(second), "continue 1\nyes\nc3\n")}) {
        CHECK(refused.status == 1);
        CHECK_CONTAINS(refused.err, "\"sh bot.sh\"");
        CHECK_CONTAINS(refused.err, warning);
    }
    CHECK_FALSE(ran_in(second));
}

}  // namespace tictactoe::test
