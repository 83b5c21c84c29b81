#include <algorithm>
#include <chrono>
#include <filesystem>

#include "saved_sessions.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

constexpr Date long_ago(1'600'000'000s);

struct ReleasedFile {
    std::string name;
    MatchState state;
    Digits digits = Digits::ReadingOrder;

    std::string text() const { return contents_of(released_folder + "matches-version-1/" + name); }
};

/// Describes the files that release 1.1 wrote. Together they use every field.
std::vector<ReleasedFile> released_files() {
    MatchState family = after(won_by_x, {.players = ada_and_alan.players, .alternate = true});
    family.earlier = {12, 9, 3};
    MatchState large = after("d4 e5", {.variant = classic(rules_of(7, 6, 5)), .first = First::O});
    large.setup.first = First::X;
    MatchState toss = new_match({.variant = {GameKind::Vanishing}, .first = First::Toss});
    toss.earlier = {1, 0, 0};
    toss.toss = Toss{{1, 0}};
    const Bot bot{"echo 'a\\b' >&2\nread line; echo e5; read line", 2500ms};
    return {{"family.txt", family},
            {"large-board.txt", large},
            {"toss.txt", toss, Digits::Numpad},
            {"bot.txt", after("d4", {{GameKind::Ultimate}, {{"", bot}, {"Zoë"}}, First::O})},
            {"computer.txt", after("a1 b2", {.players = {{}, {"", Computer{levels::hard}}}})}};
}

void write_dated(const TempFolder& folder, const std::string& name, const std::string& text,
                 Date date) {
    std::filesystem::last_write_time(folder.write(name, text),
                                     std::chrono::file_clock::from_sys(date));
}

/// Copies the released files into the folder. Each is dated a minute before the previous one.
void add_released_files(const TempFolder& folder, Date newest = long_ago) {
    for (const ReleasedFile& file : released_files()) {
        write_dated(folder, file.name, file.text(), newest);
        newest -= 1min;
    }
}

/// Checks that the list ends with the released files, whole and in order, and that they are intact.
void check_released_files(History& history, const TempFolder& folder, std::size_t first_number = 1,
                          Date date = long_ago) {
    const std::vector<ReleasedFile> files = released_files();
    const PastMatches past = history.list(first_number, 100);
    CHECK(past.problems.empty());
    REQUIRE(past.matches.size() == files.size());
    for (std::size_t index = 0; index < files.size(); ++index, date -= 1min) {
        const ReleasedFile& file = files[index];
        const SavedMatch& match = past.matches[index].match;
        CAPTURE(file.name);
        CHECK(match.state == file.state);
        CHECK(match.digits == file.digits);
        CHECK(match.played == date);
        CHECK(history.read(&Store::games, match.id)->size() == (file.state.toss ? 0 : 1));
        CHECK(contents_of(folder.path() + "/" + file.name) == file.text());
    }
}

}  // namespace

TEST_CASE("released match files are imported whole, once each, with their dates and order") {
    const TempFolder folder;
    add_released_files(folder);
    for (int start = 0; start < 2; ++start) {
        History history(folder.path(), true);
        check_released_files(history, folder);
    }
    for (const ReleasedFile& file : released_files())
        std::filesystem::remove(folder.path() + "/" + file.name);
    CHECK(matches_in(folder.path()).size() == released_files().size());
    CHECK(record_in(folder.path()) == "13,9,3");
}

TEST_CASE("match files do not outrank a later game, even if they are dated in the future") {
    const TempFolder folder;
    const Date date = GENERATE(true, false) ? long_ago : current_date() + 1h;
    const bool found_first = GENERATE(true, false);
    Session session = session_in(folder.path());
    if (found_first) add_released_files(folder, date);
    session.handle(request::OfferLatest{});
    play_and_save(session, "c3");
    if (!found_first) add_released_files(folder, date);

    CHECK(matches_in(folder.path()).at(0).state == after("c3"));
    check_released_files(session.history(), folder, 2, date);
}

TEST_CASE("an imported match that is deleted does not come back") {
    const TempFolder folder;
    add_released_files(folder);
    CHECK(!History(folder.path(), true).forget(matches_in(folder.path()).at(0)));
    const ReleasedFile family = released_files().front();
    CHECK(contents_of(folder.path() + "/family.txt") == family.text());
    write_dated(folder, family.name, family.text(), current_date());
    CHECK(matches_in(folder.path()).size() == released_files().size() - 1);
    CHECK(record_in(folder.path()) == "0,0,0");
}

TEST_CASE("match files are listed, and nothing is created, when nothing can be saved") {
    const TempFolder folder;
    add_released_files(folder);
    const bool saving = GENERATE(true, false);
    if (saving) std::filesystem::create_directory(folder.path() + "/history.db");
    Session session({}, 0, Digits::ReadingOrder, History(folder.path(), saving));
    session.handle(request::ContinueMatch{2});
    play_and_save(session, "a1");
    CHECK(to_string(session.state().game.moves()) == "d4 e5 a1");
    check_released_files(session.history(), folder);
    CHECK(folder.files().size() == released_files().size());
}

TEST_CASE("a match file that is continued while the database is locked gets only one entry") {
    const TempFolder folder;
    Session session = session_in(folder.path());
    play_and_save(session, "c3");
    add_released_files(folder);
    sqlite::Database other_program(folder.path() + "/history.db", {});
    other_program.run("BEGIN IMMEDIATE");
    session.handle(request::ContinueMatch{2});
    other_program.run("ROLLBACK");

    session.handle(SimpleCommand::Reset);
    play_and_save(session, "b2");
    CHECK(matches_in(folder.path()).size() == released_files().size() + 1);
    CHECK(newest_games_in(folder.path()) == won_by_x + "; b2");
    CHECK(record_in(folder.path()) == "13,9,3");
}

TEST_CASE("a backup or a later state of a match file is listed, but not counted twice") {
    const TempFolder folder;
    const auto with_score = [](const std::string& score) {
        return "tictactoe-match 1\nx-name Ada\no-name Alan\nscore " + score + "\nend\n";
    };
    write_dated(folder, "match-1.txt", with_score("12,9,0"), long_ago);
    write_dated(folder, "match-1.txt.bak", with_score("10,9,0"), long_ago + GENERATE(-1h, 1h));
    write_dated(folder, "match-12.txt", with_score("0,0,1"), long_ago);
    CHECK(record_in(folder.path()) == "12,9,1");

    write_dated(folder, "match-1.txt", with_score("13,9,0"), long_ago + 2h);
    CHECK(record_in(folder.path()) == "13,9,1");
    CHECK(matches_in(folder.path()).size() == 4);
    CHECK(matches_in(folder.path()).at(0).state.score() == Score{13, 9, 0});
}

TEST_CASE("a match file of version 1 opens whole, even with a byte order mark and CR LF") {
    const std::string text =
        contents_of(TICTACTOE_SOURCE_DIR "/tests/end_to_end/released/match-version-1.txt");
    std::string from_windows = "\uFEFF";
    for (const std::string_view line : strings::words(text, "\n"))
        from_windows.append(line).append("\r\n");
    const TempFolder folder;
    folder.write("match.txt", GENERATE_COPY(text, from_windows));

    MatchState wanted = after("b2 a1", {classic(rules_of(4, 3, 3)),
                                        {{"Ada \"the\" O'Neil"}, {"Zoë", Computer{levels::medium}}},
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
        const std::size_t whole_files = length == text.size() ? 1 : 0;
        REQUIRE(History(folder.path(), false).list(1, 1).total == whole_files);
    }
}

}  // namespace tictactoe::test
