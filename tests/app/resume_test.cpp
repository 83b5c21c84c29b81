#include <random>
#include <set>

#include "app/options.hpp"
#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "helpers/process.hpp"
#include "session/history/store.hpp"
#include "session/match/match.hpp"
#include "session/match/settings.hpp"

namespace tictactoe::test {
namespace {

Command any_command(std::mt19937& random, const Setup& setup) {
    const std::vector<std::pair<Field, std::string>> settings{
        {Field::First, "o"},
        {Field::First, "x"},
        {Field::First, "toss"},
        {Field::First, "in turn"},
        {Field::Size, "4x3"},
        {Field::Size, "3"},
        {Field::O, "easy"},
        {Field::O, "human"},
        {Field::X, "bot:a 'b'\n\\n\tC"},
        {Field::X, "human"},
        {Field::XName, "end"},
        {Field::XName, "-a 'b' \\n \"$c\" 日本"},
        {Field::OName, "score 9,9,9"},
        {Field::OName, ""}};
    const auto dice = random() % 40;
    const auto& [field, text] = settings[random() % settings.size()];
    if (dice == 0) return *with_setting(setup, field, text);
    if (dice == 1 && random() % 4 == 0) return SimpleCommand::NewMatch;
    if (dice < 4) return SimpleCommand::Reset;
    if (dice < 5) return SimpleCommand::Undo;
    if (dice < 12) return hands.at(random() % 3);
    return Square{static_cast<int>(random() % 4), static_cast<int>(random() % 3)};
}

/// Passes the options through a real shell, and then parses them as a command line.
MatchState resumed(const Record& record) {
    std::vector<std::string> arguments;
    const std::string words = run_shell("printf '%s\\r' --plain" + as_options(record)).out;
    for (const std::string_view word : strings::words(words, "\r")) arguments.emplace_back(word);
    const auto play = std::get<app::Play>(*app::parse(arguments));
    CHECK(play.digits == digits_of(record));
    return play.start;
}

}  // namespace

// What happens next in a match, even after R or N, depends only on its state. It is therefore
// enough to compare the states.
TEST_CASE(
    "every reachable match is restored exactly from the database and from its Resume command") {
    std::mt19937 random(13);
    Match match;
    Store store(sqlite::Database::in_memory());
    store.begin_writing();
    std::set<Field> fields_seen;
    for (int step = 0; step < 6000; ++step) {
        match.apply(match.state().actor(), any_command(random, match.state().setup));
        MatchState wanted = match.state();
        if (wanted.toss) wanted.toss->hidden.reset();
        const Record record =
            record_of(match.state(), step % 80 == 0 ? Digits::Numpad : Digits::ReadingOrder);
        CAPTURE(as_options(record));
        store.write_match({.id = Id{1}, .state = wanted}, Store::Place::First);
        REQUIRE(store.match(Id{1}).value().state == wanted);
        REQUIRE(*read_record(record) == wanted);
        if (step % 40 == 0) REQUIRE(resumed(record) == wanted);
        for (const auto& [field, text] : record) fields_seen.insert(field);
    }
    for (const Field field : {Field::NewFirst, Field::Toss, Field::Alternate, Field::Score,
                              Field::Numpad, Field::XName, Field::O})
        CHECK(fields_seen.contains(field));
}

}  // namespace tictactoe::test
