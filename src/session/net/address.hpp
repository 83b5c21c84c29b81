#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/strings/parsed.hpp"

namespace tictactoe::net {

inline constexpr std::uint16_t default_port = 7373;
/// These are the two usual hosts to listen at.
inline constexpr const char* loopback = "127.0.0.1";
inline constexpr const char* every_interface = "";

struct Address {
    /// The host is a name, an IPv4 address, or an IPv6 address without brackets.
    std::string host;
    std::uint16_t port = default_port;

    friend bool operator==(const Address&, const Address&) = default;
};

/// Returns text like "192.0.2.5:7373" or "[::1]:7373".
std::string to_string(const Address& address);
/// Puts the address in quotes if it has brackets, which a shell would read as a file pattern.
std::string for_shell(const std::string& address);

/// Parses a host name or an IP address that has no port. Brackets around IPv6 are optional.
Parsed<std::string> parse_host(std::string_view text);
/// Parses a host with an optional port. An IPv6 address must be in brackets.
Parsed<Address> parse_address(std::string_view text);

}  // namespace tictactoe::net
