#include "session/history/archive.hpp"

#include <set>

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "helpers/process.hpp"
#include "session/history/match_file.hpp"

namespace tictactoe::test {
namespace {

void save_new(Archive& archive, int serial, const std::string& moves) {
    archive.begin(serial);
    CHECK_FALSE(archive.save(serial, record_of(after(moves))));
}

std::set<std::string> moves_in(const Archive& archive) {
    std::set<std::string> games;
    for (const SavedMatch& match : archive.list().matches)
        games.insert(text_of(match.record, Field::Moves));
    return games;
}

}  // namespace

TEST_CASE("a file of version 1 opens whole") {
    const Record record = *parse_match_file(
        contents_of(TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/match-version-1.txt"));
    MatchState wanted = after("b2 a1", {classic(rules_of(4, 3, 3)),
                                        {{"Ada \"the\" O'Neil"}, {"Zoë", Computer{Level::Medium}}},
                                        First::O,
                                        true});
    wanted.setup.first = First::Toss;
    wanted.earlier = {2, 1, 3};
    CHECK(*read_record(record) == wanted);
    CHECK(digits_of(record) == Digits::Numpad);
}

TEST_CASE("a file cut short anywhere is never taken for a match") {
    const std::string text = to_match_file(record_of(after("b2 a1", {.players = {{"end"}}})));
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        CHECK_FALSE(parse_match_file(text.substr(0, length)));
    CHECK(parse_match_file("\uFEFFtictactoe-match 1\r\nmoves b2\r\nend\r\n"));
}

TEST_CASE("every match is kept, and a file that is no match is named and left alone") {
    const TempFolder folder;
    const std::map<std::string, std::string> strangers{
        {"is cut short", "tictactoe-match 1\nmoves b2"},
        {"is not a saved match", "\x01\xff"},
        {"is from a later version", "tictactoe-match 2\nend\n"},
        {"is too large", std::string(1'000'000, 'x')},
        {"is damaged at its moves", "tictactoe-match 1\nmoves b2 b2\nend\n"},
        {"is damaged at \"\\x1b", "tictactoe-match 1\n\x1b[2J\nend\n"}};
    std::map<std::string, std::string> paths;
    for (const auto& [reason, text] : strangers)
        paths[reason] = folder.write(std::to_string(paths.size()), text);
    Archive archive(folder.path(), true);
    save_new(archive, 0, "a1");
    for (int serial = 1; serial <= 50; ++serial)
        save_new(archive, serial, serial == 50 ? "c3" : "b2");

    const PastMatches past = archive.list();
    CHECK(past.matches.size() == 51);
    CHECK(past.matches.front().state() == after("c3"));
    CHECK(moves_in(archive) == std::set<std::string>{"a1", "b2", "c3"});
    for (const auto& [reason, text] : strangers) {
        CHECK_CONTAINS(strings::join(past.passed_over, "\n"), paths[reason] + " " + reason);
        CHECK(contents_of(paths[reason]) == text);
    }
}

TEST_CASE("two programs on one match never overwrite each other") {
    const TempFolder folder;
    std::optional<Archive> first(std::in_place, folder.path(), true);
    Archive second(folder.path(), true);
    save_new(*first, 0, "b2");
    second.adopt(0, second.list().matches.at(0));
    SECTION("while the first still plays") {
        CHECK_FALSE(second.save(0, record_of(after("b2 c3"))));
        CHECK_FALSE(first->save(0, record_of(after("b2 a1"))));
    }
    SECTION("once the first has moved on and left") {
        CHECK_FALSE(first->save(0, record_of(after("b2 a1"))));
        first.reset();
        CHECK_FALSE(second.save(0, record_of(after("b2 c3"))));
    }
    CHECK(moves_in(second) == std::set<std::string>{"b2 a1", "b2 c3"});
}

TEST_CASE("files and folders are private to the user") {
    const TempFolder folder;
    Archive archive(folder.path() + "/state/tictactoe", true);
    save_new(archive, 0, "b2");
    using std::filesystem::perms;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
        CHECK((entry.status().permissions() & (perms::group_all | perms::others_all)) ==
              perms::none);
    CHECK(folder.files().size() == 1);
}

}  // namespace tictactoe::test
