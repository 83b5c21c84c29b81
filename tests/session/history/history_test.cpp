#include "session/history/history.hpp"

#include <map>

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "helpers/temp_folder.hpp"
#include "session/session.hpp"

namespace tictactoe::test {
namespace {

void play(Session& session, const std::string& moves) {
    for (const std::string_view move : strings::words(moves)) session.submit(at(std::string(move)));
    session.save();
}

Session session_in(const std::string& folder) {
    return Session(Match(), 0, Digits::ReadingOrder, History(folder, true));
}

}  // namespace

TEST_CASE("a match file of version 1 opens whole, even with a byte order mark and CR LF") {
    const std::string text =
        contents_of(TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/match-version-1.txt");
    std::string from_windows = "\uFEFF";
    for (const std::string_view line : strings::words(text, "\n"))
        from_windows.append(line).append("\r\n");
    const TempFolder folder;
    folder.write("match.txt", GENERATE_COPY(text, from_windows));

    MatchState wanted = after("b2 a1", {classic(rules_of(4, 3, 3)),
                                        {{"Ada \"the\" O'Neil"}, {"Zoë", Computer{Level::Medium}}},
                                        First::O,
                                        true});
    wanted.setup.first = First::Toss;
    wanted.earlier = {2, 1, 3};
    const SavedMatch match = History(folder.path(), true).list(1, 1).matches.at(0).match;
    CHECK(match.state == wanted);
    CHECK(match.digits == Digits::Numpad);
}

TEST_CASE("a match file that is cut short anywhere is never taken for a match") {
    const std::string text = "tictactoe-match 1\nmoves b2 a1\nscore 12,9,3\nend";
    const TempFolder folder;
    for (std::size_t length = 0; length <= text.size(); ++length) {
        folder.write("match.txt", text.substr(0, length));
        REQUIRE(History(folder.path(), false).list(1, 1).total == (length == text.size() ? 1 : 0));
    }
}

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
    play(session, "a1");
    for (int count = 1; count <= 50; ++count) {
        session.submit(SimpleCommand::NewMatch);
        play(session, count == 50 ? "c3" : "b2");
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
    play(first, "b2");
    Session second = session_in(folder.path());
    second.resume(1);
    play(first, "a1");
    play(second, "c3");

    const PastMatches past = first.history().list(1, 10);
    REQUIRE(past.matches.size() == 2);
    CHECK(past.matches[0].match.state == after("b2 c3"));
    CHECK(past.matches[1].match.state == after("b2 a1"));
}

TEST_CASE("the database and its folders are private to the user") {
    using std::filesystem::perms;
    const TempFolder home;
    const std::string folder = home.path() + "/state/tictactoe";
    Session session = session_in(folder);
    play(session, "b2");
    CHECK(std::filesystem::status(home.path() + "/state").permissions() == perms::owner_all);
    CHECK(std::filesystem::status(folder).permissions() == perms::owner_all);
    CHECK(std::filesystem::status(folder + "/history.db").permissions() ==
          (perms::owner_read | perms::owner_write));
}

}  // namespace tictactoe::test
