#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>

#include "hosting.hpp"

namespace tictactoe::test {
namespace {

void check_fails(const Launch& launch, int status, const std::string& cause) {
    const Finished finished = run(launch);
    CHECK(finished.status == status);
    CHECK_CONTAINS(finished.err, cause);
    CHECK(std::ranges::count(finished.err, '\n') == 1);
    CHECK_FALSE(contains(finished.out, "to move"));
}

/// Sends the text repeatedly, and returns whether the host closes the connection within 100 MB.
bool closes_on_flood(const Connection& connection, const std::string& text) {
    std::string batch;
    while (batch.size() < 100'000) batch += text;
    for (int round = 0; round < 1000; ++round)
        if (!connection.send(batch)) return true;
    return false;
}

}  // namespace

TEST_CASE("each failure to host or join prints one line and sets the exit status") {
    Piped host(hosting());
    Invitation invitation = host.invitation();
    check_fails(hosting({"--port", std::to_string(invitation.port)}), 1, "--port");
    invitation.code = "aaaa-aaaa";
    check_fails(invitation.joining(), 1, "the code is wrong");

    Emulator guest(invitation.joining());
    CHECK(guest.process().wait_for_exit() == 1);
    CHECK(guest.modes() == Emulator::Modes{});
    CHECK_CONTAINS(guest.screen(), "the code is wrong");

    host.close_input();
    CHECK(host.wait_for_exit() == 0);
    CHECK_FALSE(contains(host.out(), "onnected"));
}

TEST_CASE("join reports a port on which nobody listens") {
    // A socket that is bound but not listening reserves its port, and refuses every connection.
    const os::Descriptor reserved(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    REQUIRE(bind(reserved.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(getsockname(reserved.get(), reinterpret_cast<sockaddr*>(&address), &size) == 0);
    const std::string port = std::to_string(ntohs(address.sin_port));
    check_fails({{"join", "127.0.0.1:" + port, "k7mq-3xwp"}}, 1, "Connection refused");
}

TEST_CASE("the guest gets in past a hundred silent connections and they are dropped") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    std::vector<Connection> silent_clients;
    silent_clients.reserve(100);
    for (int i = 0; i < 100; ++i) silent_clients.emplace_back(invitation.port);
    Piped guest(invitation.joining());
    REQUIRE(guest.expect("Connected"));
    for (Connection& client : silent_clients) CHECK(client.read_to_end().empty());
    host.send("b2\n");
    CHECK(guest.expect("X plays b2."));
}

TEST_CASE("the game goes on through garbage and an endless line") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    Piped guest(invitation.joining());
    REQUIRE(guest.expect("Connected"));

    for (const auto& [line, answer] : {std::pair{"\xff\xfe\x01\n", "refused nonsense\n"},
                                       {"tictactoe 1 k7mq3xwp 0\n", "refused version\n"},
                                       {"tictactoe 99\n", "refused version\n"}}) {
        Connection client(invitation.port);
        client.send(line);
        CHECK(client.read_to_end() == answer);
    }
    const Connection endless(invitation.port);
    CHECK(closes_on_flood(endless, "a"));
    host.send("b2\n");
    CHECK(guest.expect("X plays b2."));
    REQUIRE(host.expect("X plays b2."));
    CHECK_FALSE(contains(host.out(), "Disconnected"));
}

TEST_CASE("another client can send one byte at a time, but cannot break the rules") {
    Piped host(hosting({"--moves", "b2"}));
    const Invitation invitation = host.invitation();
    Connection client(invitation.port);
    for (const char byte : invitation.hello() + "ask 0 z9\nask 0 a1\nask 1 a2\nbye\n") {
        client.send({&byte, 1});
        host.read(std::chrono::milliseconds(1));
    }
    std::string answers = client.read_to_end();
    for (std::size_t at = 0; (at = answers.find("ping\n")) != std::string::npos;)
        answers.erase(at, 5);
    CHECK(answers == "welcome 1 classic 3x3 3 x x/0,0,0/b2 -\nignored\ndid o a1\nignored\n");
}

TEST_CASE("a guest that never reads is dropped and the real one gets in") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    const Connection never_reads(invitation.port);
    never_reads.send(invitation.hello());
    CHECK(closes_on_flood(never_reads, "ask 9 a1\n"));
    CHECK(host.expect("Disconnected"));
    CHECK_CONTAINS(run(invitation.joining()).out, "Connected");
}

}  // namespace tictactoe::test
