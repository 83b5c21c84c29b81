#include "app/options.hpp"

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {
namespace {

template <class Kind = app::Play>
Kind parsed(const std::vector<std::string>& arguments) {
    const auto settings = app::parse(arguments);
    if (!settings) FAIL(settings.problem().reason);
    return std::get<Kind>(*settings);
}

std::string refused(const std::vector<std::string>& arguments) {
    return app::parse(arguments).problem().reason;
}

}  // namespace

TEST_CASE("without options, two people play on an empty board") {
    CHECK(parsed({}).start == MatchState{});
}

TEST_CASE("options set up the match in any letter case") {
    MatchState wanted = after(
        "b2 a1",
        {.players = {{.name = "[a,b]"}, {.name = "-o"}}, .first = First::O, .alternate = true});
    wanted.earlier = {2, 1, 3};
    CHECK(parsed({"--first", "O", "--alternate", "--x-name", "[a,b]", "--o-name=-o", "--moves",
                  "B2,1", "--score", "2,1,3"})
              .start == wanted);
}

TEST_CASE("a puzzle's date must be a real one that has come") {
    const auto day_for = [](const std::vector<std::string>& arguments) {
        return std::get<Puzzles>(parsed<app::Train>(arguments).training).day;
    };
    CHECK(day_for({"puzzle", "--date", "2024-02-29"}) == Day(std::chrono::year(2024) / 2 / 29));
    CHECK(day_for({"puzzle"}).has_value());
    CHECK_FALSE(day_for({"puzzle", "--seed", "1"}));
    CHECK_CONTAINS(refused({"puzzle", "--date", "2999-01-01"}), "is in the future");
    CHECK_CONTAINS(refused({"puzzle", "--date", "2024-01-01", "--seed", "1"}), "one or the other");
    for (const char* const text :
         {"2023-02-29", "02-02-2024", "2024-2", "2024-01-257", "today", ""})
        CHECK_CONTAINS(refused({"puzzle", "--date", text}), "is not a date");
}

TEST_CASE("display options do not change what the digits in --moves mean") {
    const auto play = parsed({"--ascii", "--no-color", "--no-mouse", "--numpad", "--moves", "1"});
    CHECK(play.preferences.charset == ui::Charset::Ascii);
    CHECK_FALSE(play.preferences.color);
    CHECK_FALSE(play.preferences.mouse);
    CHECK(play.digits == Digits::Numpad);
    CHECK(play.start.game == game_after("a1"));
}

TEST_CASE("a wrong command line names its cause in plain text") {
    CHECK_CONTAINS(refused({"--first", "z"}), "--first: \"z\"");
    CHECK(refused({"--moves", "5 5"}) == "--moves: move 2: b2 is taken.");
    CHECK_CONTAINS(refused({"--score", "1"}), "like 2,1,3");
    CHECK_CONTAINS(refused({"--o-name", "a\tb"}), "--o-name");
    CHECK_CONTAINS(refused({"--\x1b[2J"}), R"(--\x1b[2J)");
    CHECK_CONTAINS(refused({"--moves"}), "--help");
    CHECK_CONTAINS(refused({"--version", "--bogus"}), "--bogus: there is no such option");
    CHECK_CONTAINS(refused({"--vs", "expert"}), "auto, a level from 1 to 10, easy, medium, hard");
    CHECK_CONTAINS(refused({"--vs", "11"}), "is not a level");
    CHECK_CONTAINS(refused({"grade", "0"}), "is not a level");
    CHECK_CONTAINS(refused({"grade", "auto"}), "changes its level");
    CHECK_CONTAINS(refused({"duel", "3", "auto"}), "changes its level");
    CHECK_CONTAINS(refused({"--seed", "-1"}), "whole number");
    CHECK_CONTAINS(refused({"--first", "toss", "--moves", "b2"}), "--moves");
    CHECK_CONTAINS(refused({"solve", "--first", "toss"}), "x, o.");
    CHECK_CONTAINS(refused({"--vs", "hard", "check"}), "no option of check");
    CHECK_CONTAINS(refused({"check", "--file", "f", "empty"}), "one or the other");
    CHECK_CONTAINS(refused({"--", "b2"}), "b2");
}

TEST_CASE("a mistyped argument gets a suggestion") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
        {{"continue"}, "Did you mean --continue?"},
        {{"check", "--all"}, "Did you mean tictactoe solve --all?"},
        {{"--siz", "4"}, "--siz: there is no such option. Did you mean --size?"},
        {{"--no-colour"}, "mean --no-color?"},
        {{"-size", "4"}, "mean --size?"},
        {{"--vs"}, "--vs: give its WHO"},
        {{"--vs", "expert"}, "--vs: "},
        {{"--win", "4"}, "--size"},
        {{"host", "--x-name", "Ada"}, "mean --name?"},
        {{"--all"}, "mean tictactoe solve --all?"},
        {{"--hard"}, "mean --vs hard?"},
        {{"-hard"}, "mean --vs hard?"},
        {{"-help"}, "mean --help?"},
        {{"--ultimate"}, "mean --game ultimate?"},
        {{"help"}, "mean --help?"},
        {{"4"}, "mean --size 4?"},
        {{"hard"}, "mean --vs hard?"},
        {{"slove"}, "mean solve?"}};
    for (const auto& [arguments, hint] : mistakes) CHECK_CONTAINS(refused(arguments), hint);
}

TEST_CASE("the help is printed even if another option lacks its value") {
    CHECK(parsed<app::Print>({"--help", "--size"}).text == parsed<app::Print>({"-h"}).text);
}

TEST_CASE("a command's options may come before its name") {
    CHECK(parsed<app::Solve>({"--time", "1", "solve", "empty"}).time.count() == 1000);
    CHECK(parsed<app::Host>({"--name", "join", "host"}).start.setup.players.x.name == "join");
}

TEST_CASE("operands reach the subcommand exactly as they were typed") {
    const std::vector<std::string> boards{"[X,O,X]", "solve", "", "++", "-X-/-O-/---", "--", "-h"};
    CHECK(
        parsed<app::Check>({"check", "[X,O,X]", "solve", "", "++", "--", "-X-/-O-/---", "--", "-h"})
            .boards.arguments == boards);
    CHECK_CONTAINS(refused({"check", "-X-/-O-/---"}), "goes after --");
    CHECK_CONTAINS(refused({"xyzzy", "check"}), "no command or option");
    CHECK_CONTAINS(refused({"--", "check"}), "no command or option");
}

TEST_CASE("an option's value may look like an option") {
    for (const char* const name : {"--", "--help", "--size=", "-a", "-hard"})
        CHECK(parsed({"--x-name", name}).start.setup.players.x.name == name);
}

TEST_CASE("an option's value stays text, whatever it could mean to CLI11") {
    const std::string name = GENERATE("[[aabb]]", "[a,b]", "[]", "{}", "%%", "++", "'a'", "\"a\"",
                                      R"-('B"(a)"')-", "a=b", "=", ":a", "check");
    CAPTURE(name);
    CHECK(parsed({"--x-name", name}).start.setup.players.x.name == name);
    CHECK(parsed({"--x-name=" + name}).start.setup.players.x.name == name);
    CHECK(parsed<app::Check>({"check", "--file", name}).boards.file == name);
}

TEST_CASE("only the documented spellings of an option are accepted") {
    CHECK_CONTAINS(refused({"--check.first", "o"}), "--check.first: there is no such option");
    CHECK_CONTAINS(refused({"--check.first=o"}), "--check.first: there is no such option");
    CHECK_CONTAINS(refused({"check.first", "o"}), "no command or option");
    CHECK_CONTAINS(refused({"++"}), "no command or option");
}

TEST_CASE("the last of a repeated option wins") {
    CHECK(parsed({"--size", "5", "--plain", "--size=4", "--plain"}).start.setup.variant.rules ==
          rules_of(4, 4, 4));
}

TEST_CASE("an empty value is a value, so an empty address is never every interface") {
    CHECK_CONTAINS(refused({"host", "--listen", ""}), "--listen: ");
    CHECK_CONTAINS(refused({"host", "--listen=", "--port", "0"}), "--listen: \"\"");
    CHECK_CONTAINS(refused({"--seed", ""}), "--seed: ");
    CHECK_CONTAINS(refused({"--win", ""}), "--win: ");
    CHECK(parsed<app::Check>({"check", "--file", ""}).boards.file == "");
}

TEST_CASE("the default winning length depends on the shorter side") {
    const auto rules = [](const char* size) {
        return parsed({"--size", size}).start.setup.variant.rules;
    };
    CHECK(rules("19X3") == rules_of(19, 3, 3));
    CHECK(rules("4") == rules_of(4, 4, 4));
    CHECK(rules("7x6") == rules_of(7, 6, 4));
    CHECK(rules("7") == rules_of(7, 7, 5));
    CHECK(parsed({"--win", "7", "--size", "3x7"}).start.setup.variant.rules == rules_of(3, 7, 7));
}

TEST_CASE("the error for a number out of range states the limits") {
    for (const char* const size : {"2", "20", "3x20", "3x", "3x3x3", "big"})
        CHECK_CONTAINS(refused({"--size", size}), "3 to 19");
    CHECK_CONTAINS(refused({"check", "--size", "5x4", "--win", "6"}), "longer side, 5");
    for (const char* const time : {"0", "-1", "1.2.3", "1.000x", "nan", "9999999999"})
        CHECK_CONTAINS(refused({"solve", "--time", time}), "0.001 to 1000000");
    CHECK(parsed<app::Solve>({"solve", "--time", ".25"}).time.count() == 250);
}

TEST_CASE("help has examples and fits 80 columns") {
    const std::string help = parsed<app::Print>({GENERATE("--plain", "learn", "puzzle", "check",
                                                          "solve", "host", "join", "grade", "duel"),
                                                 "--help"})
                                 .text;
    CHECK_CONTAINS(help, "Examples:");
    for (const std::string_view line : strings::split(help, "\n")) {
        CAPTURE(line);
        CHECK(line.size() <= 80);
    }
    CHECK(parsed<app::Print>({"--version"}).text.starts_with("tictactoe 1."));
}

TEST_CASE("help is laid out in the same way with every version of CLI11") {
    CHECK(parsed<app::Print>({"grade", "--help"})
              .text.starts_with(
                  R"(Say whether a bot is unbeatable on 3x3
Usage: tictactoe grade [OPTIONS] COMMAND

Options:
  -h,--help             Show this help
  --version             Show the version

Bot:
  --time SECONDS        A bot's time for each answer (default 10)

Examples:
)"));
    const std::string help = parsed<app::Print>({"--help"}).text;
    CHECK_CONTAINS(help, "Players:\n  --o,--vs WHO          Who plays O: ");
    for (const char* const rare : {"--new-first", "--toss", "--score"})
        CHECK(help.find(rare) > help.find("--no-save"));
    CHECK_FALSE(contains(parsed<app::Print>({"puzzle", "--help"}).text, "--no-bell"));
    CHECK_FALSE(parsed<app::Train>({"puzzle", "--no-bell"}).preferences.bell);
    CHECK_CONTAINS(help, "\n\nCommands:\n  learn                 Five short lessons");
    CHECK_CONTAINS(help, "two programs\n\nExamples:\n");
}

TEST_CASE("host sets the rules and always alternates") {
    const auto host = parsed<app::Host>({"host", "--name", "Ada", "--first", "o", "--no-bell"});
    CHECK(host.start == after("", {.players = {{"Ada"}}, .first = First::O, .alternate = true}));
    CHECK_FALSE(host.listen);
    CHECK(host.port == 7373);
    CHECK_FALSE(host.preferences.bell);
    CHECK(parsed<app::Host>({"host", "--listen", "[::1]", "--port", "0"}).listen == "::1");
    CHECK(parsed<app::Host>({"host", "--port", "0"}).port == 0);
    CHECK(parsed<app::Host>({"host", "--listen", "all"}).listen == net::every_interface);
    CHECK_CONTAINS(refused({"host", "--first", "toss"}), "x, o.");
    CHECK_CONTAINS(refused({"host", "--port", "65536"}), "0 to 65535");
    CHECK_CONTAINS(refused({"host", "--listen", "127.0.0.1:80"}), "--listen");
    CHECK_CONTAINS(refused({"--vs", "hard", "host"}), "no option of host");
}

TEST_CASE("join takes an address and a code") {
    const auto join = parsed<app::Join>({"join", "[::1]", "--name", "Alan", "K7MQ-3XWP"});
    CHECK(join.invitation.address == net::Address{"::1", 7373});
    CHECK(join.invitation.code == "k7mq3xwp");
    CHECK(join.invitation.name == "Alan");
    CHECK_CONTAINS(refused({"join", "127.0.0.1:http", "K7MQ-3XWP"}), "is not an address");
    CHECK_CONTAINS(refused({"join", "[::1]"}), "the address and the code");
    CHECK_CONTAINS(refused({"join", "a", "b", "--size", "4"}), "no option of join");
    CHECK_CONTAINS(refused({"join", "a", "b", "--name", "\x1b[2J"}), "control character");
}

TEST_CASE("grade takes a bot's command with or without its prefix, in any case") {
    const auto grade = parsed<app::Grade>({"grade", GENERATE("./a", "bot:./a", "BOT:./a")});
    CHECK(std::get<Bot>(grade.player).command == "./a");
}

}  // namespace tictactoe::test
