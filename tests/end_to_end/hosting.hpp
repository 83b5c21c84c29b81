#pragma once

#include <sstream>

#include "helpers/catch.hpp"
#include "helpers/connection.hpp"
#include "helpers/emulator.hpp"

namespace tictactoe::test {

inline Launch hosting(Arguments more = {}) {
    more.insert(more.begin(), {"host", "--listen", "127.0.0.1", "--port", "0"});
    return {more};
}

/// Holds the details of the join command that a host prints.
struct Invitation {
    explicit Invitation(const std::string& shown) {
        const std::string start = "tictactoe join ";
        std::istringstream(shown.substr(shown.find(start) + start.size())) >> address >> code;
        port = static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
    }

    Launch joining(Arguments more = {}) const {
        more.insert(more.begin(), {"join", address, code});
        return {more};
    }

    std::string hello() const {
        return "tictactoe 2 " + code.substr(0, 4) + code.substr(5) + " 0\n";
    }

    std::string address;
    std::string code;
    std::uint16_t port;
};

/// Runs the program on pipes, which puts it in line mode.
struct Piped : Process {
    explicit Piped(const Launch& launch) : Process(launch, On::Pipes) {}

    Invitation invitation() {
        REQUIRE(expect(" to move.\n"));
        return Invitation(out());
    }
};

inline Invitation invitation_on(Emulator& host) {
    REQUIRE(host.shows("Q quits."));
    return Invitation(host.screen());
}

}  // namespace tictactoe::test
