#include "home.hpp"

namespace tictactoe::test {
namespace {

/// Plays a move against the computer, and checks that the warning stays, that the reason is
/// given on exit, and that no file in the home folder changes.
void check_plays_unsaved(const Home& home, const Launch& launch, const std::string& reason) {
    const auto read_files = [&] {
        std::map<std::string, std::string> files;
        for (const std::string& file : home.files()) files[file] = contents_of(file);
        return files;
    };
    const auto before = read_files();

    Emulator game(launch);
    game.send("5");
    REQUIRE(game.shows("Not saved"));
    REQUIRE(game.shows("▄█▀▀▀█▄"));  // This is the top of the computer's O.
    CHECK(game.shows("Not saved"));
    game.send("q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK_CONTAINS(game.screen(), "The match was not saved");
    CHECK_CONTAINS(game.process().out(), "not saved (" + home.database_path() + reason);
    CHECK_CONTAINS(game.process().out(), "--moves \"b2 ");
    CHECK((read_files() == before));
}

}  // namespace

TEST_CASE("a full disk is reported, and the history is unchanged") {
    const Home home;
    play_keys(at_home(home), "14253");
    // The first limit stops the journal at once, and the second stops it part of the way through.
    const std::string blocks = GENERATE("0", "12");
    Launch launch = at_home(home, {"-c", "ulimit -f " + blocks + "; exec tictactoe --vs medium"});
    launch.program = "/bin/sh";
    check_plays_unsaved(home, launch, ": File too large");
    CHECK(home.games() == Rows{"a1 a2 b1 b2 c1: x"});
}

TEST_CASE("a read-only home is reported, and its matches can still be listed") {
    namespace fs = std::filesystem;
    const Home home;
    const bool has_history = GENERATE(false, true);
    if (has_history) play_keys(at_home(home), "14253");

    // The build folder may be closed to other users, so they are given a copy of the program.
    const TempFolder bin;
    Launch launch = at_home(home, {"--vs", "medium"});
    launch.program = bin.path() + "/tictactoe";
    launch.unprivileged = true;
    fs::copy_file(TICTACTOE_PROGRAM, launch.program);
    const auto set_permissions = [](const TempFolder& folder, fs::perms permissions) {
        fs::permissions(folder.path(), permissions);
        for (const auto& entry : fs::recursive_directory_iterator(folder.path()))
            fs::permissions(entry, permissions);
    };
    set_permissions(bin, fs::perms{0755});
    set_permissions(home, fs::perms{0555});

    check_plays_unsaved(home, launch, has_history ? ": attempt to write a readonly" : ": ");
    launch.arguments.clear();
    CHECK_CONTAINS(run(launch, "past\n").out, has_history ? "1. X 1, O 0" : "no saved matches");
    set_permissions(home, fs::perms::owner_all);
}

TEST_CASE("a damaged history is named and left as it is") {
    const Home home;
    play_keys(at_home(home), "14253");
    std::string bytes = contents_of(home.database_path());
    constexpr std::size_t page = 4096;
    SECTION("its header is overwritten") {
        bytes.replace(0, 16, 16, 'x');
    }
    SECTION("it is cut short") {
        bytes.resize(page + 100);
    }
    SECTION("its last page is overwritten") {
        bytes.replace(bytes.size() - page, page, page, 'x');
    }
    std::ofstream(home.database_path()) << bytes;
    check_plays_unsaved(home, at_home(home, {"--vs", "medium"}), " is damaged");
}

TEST_CASE("a history from a later version is named and left as it is") {
    const Home home;
    play_keys(at_home(home), "14253");
    home.open().run("PRAGMA user_version = 1000");
    check_plays_unsaved(home, at_home(home, {"--vs", "medium"}), ": it is from a later version");
    const Finished continued = run(at_home(home, {"--continue"}));
    CHECK(continued.status == 1);
    CHECK_CONTAINS(continued.err, "history.db: it is from a later version");
}

TEST_CASE("the warning goes, and every move is saved, once a damaged history is moved away") {
    const Home home;
    home.write_match_file("history.db", "This is not a database.");
    Emulator game(at_home(home));
    game.send("5");
    REQUIRE(game.shows("Not saved"));
    std::filesystem::remove(home.database_path());
    game.send("1");
    REQUIRE(game.stops_showing("Not saved"));
    CHECK(home.games() == Rows{"b2 a1: unfinished"});
}

}  // namespace tictactoe::test
