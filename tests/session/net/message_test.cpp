#include <set>

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "session/net/endpoint.hpp"
#include "session/net/invitation.hpp"

namespace tictactoe::test {

using namespace net;

namespace {

std::deque<Message> received(const std::string& bytes) {
    Connection connection;
    connection.receive(bytes);
    return connection.unread;
}

}  // namespace

TEST_CASE("each message is formatted as its documented line, and parsed back from it") {
    const Setup setup{classic(rules_of(7, 6, 4)), {.x = {"Ada  L. é"}}, First::O, true};
    MatchState now = after("b2 g6", setup);
    now.earlier = {2, 1, 3};
    const std::vector<std::pair<Message, std::string>> lines{
        {Hello{2, "k7mq3xwp", 0, "Alan T"}, "tictactoe 2 k7mq3xwp 0 Alan T"},
        {Hello{2, "k7mq3xwp", 7, ""}, "tictactoe 2 k7mq3xwp 7"},
        {Welcome{1, {now}}, "welcome 1 classic 7x6 4 o o/2,1,3/b2,g6 - Ada  L. é"},
        {Welcome{2, {after("", setup), now}},
         "welcome 2 classic 7x6 4 o o/0,0,0/ o/2,1,3/b2,g6 Ada  L. é"},
        {Ask{4, at("c3")}, "ask 4 c3"},
        {Ask{0, SimpleCommand::Undo}, "ask 0 undo"},
        {Ask{0, SimpleCommand::Decline}, "ask 0 no"},
        {Did{Player::X, SimpleCommand::NewMatch}, "did x new"},
        {Did{Player::O, SimpleCommand::Reset}, "did o reset"},
        {Notice::Ping, "ping"},
        {Notice::Bye, "bye"},
        {Notice::Ignored, "ignored"},
        {Notice::Displaced, "displaced"},
        {Notice::WrongCode, "refused code"},
        {Notice::WrongVersion, "refused version"},
        {Notice::Nonsense, "refused nonsense"}};
    for (const auto& [message, line] : lines) {
        CHECK(to_line(message) == line);
        CHECK(parse_message(line) == message);
    }
}

TEST_CASE("an invalid line is not parsed as a message") {
    const char* const line = GENERATE(
        "", " ", "PING", "ping 1", "GET / HTTP/1.1", "ask b2", "ask -1 b2", "ask 0 redo", "ask 0 ",
        "ask 0 b2 b3", "did z b2", "did 0 b2", "tictactoe", "tictactoe x", "tictactoe 2 code",
        "tictactoe 2 code x", "tictactoe 2 code 0 \x1b[2J", "tictactoe 2 code 0 \xff",
        "tictactoe 2 code 0 abcdefghijklmnopqrstu", "welcome 1 3x3 3 x x/0,0,0/ - Ada",
        "welcome 1 ultimate 3x3 3 x x/0,0,0/ -", "welcome 1 classic 3x3 3 x x/0,0,0/",
        "welcome 1 classic 20x3 3 x x/0,0,0/ -", "welcome 1 classic 3x3 4 x x/0,0,0/ -",
        "welcome 1 classic 3x3 3 toss x/0,0,0/ -", "welcome 1 classic 3x3 3 x x/0,0/ -",
        "welcome 1 classic 3x3 3 x x/0,0,0/a1,a1 -", "welcome 1 classic 3x3 3 x x/0,0,0/ x",
        "welcome 1 classic 3x3 3 x x/0,0,0/ - \x07");
    CAPTURE(line);
    CHECK_FALSE(parse_message(line));
}

TEST_CASE("the longest welcome fits on a line") {
    const Rules rules = rules_of(19, 19, 19);
    MatchState full = new_match({.variant = classic(rules), .alternate = true});
    for (int i = 0; i < 20; ++i) full.setup.players.x.name += "\U0001F600";
    full.earlier = {Score::limit, Score::limit, Score::limit};
    std::vector<Square> squares = rules.squares();
    std::swap(squares[0], squares[1]);  // The swaps stop X from completing a diagonal.
    std::swap(squares[17], squares[18]);
    for (const Square square : squares) full.game.play(square);
    const Message welcome = Welcome{UINT64_MAX, {full, full}};
    CHECK(received(to_line(welcome) + "\r\n") == std::deque{welcome});
}

TEST_CASE("a line may have 4096 bytes and no more") {
    const std::string longest = "tictactoe 3 " + std::string(4096 - 13, 'a');
    CHECK(received(longest + "\n").at(0) == Message{Hello{3}});
    CHECK(received(longest).empty());
    CHECK(received(longest + "a") == std::deque<Message>{Notice::Nonsense});
}

TEST_CASE("a code holds 40 bits and no look-alikes") {
    std::set<std::string> codes{make_code(0)};
    for (int bit = 0; bit < 40; ++bit) codes.insert(make_code(std::uint64_t{1} << bit));
    CHECK(codes.size() == 41);
    std::set<char> letters;
    for (std::uint64_t n = 0; n < 32; ++n) letters.insert(make_code(n).front());
    CHECK(letters.size() == 32);
    for (const char unclear : {'0', 'o', '1', 'l'}) CHECK_FALSE(letters.contains(unclear));
}

TEST_CASE("a code ignores case and dashes") {
    CHECK(format_code("k7mq3xwp") == "k7mq-3xwp");
    CHECK(*parse_code("K7-MQ-3xwp") == "k7mq3xwp");
    for (const char* const text : {"", "--", "a b",
                                   "a\n"
                                   "b"})
        CHECK_FALSE(parse_code(text));
    CHECK(same_code("k7mq3xwp", "k7mq3xwp"));
    for (const char* const text : {"", "k7mq3xw", "k7mq3xwpp", "k7mq3xwq", "a7mq3xwp"})
        CHECK_FALSE(same_code(text, "k7mq3xwp"));
}

TEST_CASE("an address is a host with an optional port") {
    CHECK(*parse_address("my-pc.example") == Address{"my-pc.example", 7373});
    CHECK(*parse_address("192.0.2.5:65535") == Address{"192.0.2.5", 65535});
    CHECK(*parse_address("[::1]") == Address{"::1", 7373});
    CHECK(*parse_address("[fe80::1%eth0]:1") == Address{"fe80::1%eth0", 1});
    CHECK(for_shell(to_string(Address{"::1", 80})) == "'[::1]:80'");
    CHECK(*parse_address("'[::1]:80'") == Address{"::1", 80});
    CHECK_CONTAINS(parse_address("::1").problem().reason, "brackets");
    for (const char* const text : {"", ":", ":80", "a:", "a:0", "a:65536", "a:b", "a b", "[::1",
                                   "[::1]80", "[a]", "[]", "256.0.0.1", "1.2.3", "http://a"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_address(text));
    }
}

}  // namespace tictactoe::test
