#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/strings/parsed.hpp"

// An invitation gives the address and the code, which is the secret that a guest needs in order to
// join. The code is stored and sent in lower case, without dashes.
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

/// Makes an eight-character code from the lowest 40 bits.
std::string make_code(std::uint64_t random_bits);
/// Returns the code as it is shown to people, like "k7mq-3xwp".
std::string format_code(const std::string& code);
/// Accepts any letters and digits, because only the host can tell whether the code is right.
Parsed<std::string> parse_code(std::string_view text);
/// Returns a positive number that stands for the code in saved games.
std::int64_t digest_of(const std::string& code);
/// Compares the codes in constant time, so that timing does not reveal where they differ.
bool same_code(std::string_view given, std::string_view code);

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
