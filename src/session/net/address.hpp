#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/strings/parsed.hpp"

namespace tictactoe::net {

inline constexpr std::uint16_t default_port = 7373;

struct Address {
    std::string host;  ///< A name, or an IPv4 or IPv6 address without brackets.
    std::uint16_t port = default_port;

    friend bool operator==(const Address&, const Address&) = default;
};

/// "192.0.2.5:7373" or "[::1]:7373".
std::string to_string(const Address& address);
/// In quotes if it has brackets, which a shell would take for a pattern.
std::string for_shell(const std::string& address);

/// A name or an address, without a port. IPv6 may be in brackets or not.
Parsed<std::string> parse_host(std::string_view text);
/// A host with an optional port. IPv6 is in brackets.
Parsed<Address> parse_address(std::string_view text);

}  // namespace tictactoe::net
