#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "session/net/address.hpp"

namespace tictactoe::net {

/// An Invitation holds the arguments of the join command that a host shows.
struct Invitation {
    Address address;
    std::string code;
    std::string name;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// Finds the join command in text that was copied from a message or a terminal. It may have quotes,
/// a prompt or other words around it.
std::optional<Invitation> find_invitation(std::string_view text);

}  // namespace tictactoe::net
