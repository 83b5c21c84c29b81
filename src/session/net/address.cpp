#include "session/net/address.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::net {
namespace {

using strings::only;

bool is_name(std::string_view text) {
    return !text.empty() && text.size() <= 253 && text.front() != '-' &&
           only(strings::lower(text), "abcdefghijklmnopqrstuvwxyz0123456789.-_");
}

bool is_ipv4(std::string_view text) {
    const auto parts = strings::split(text, ".");
    return parts.size() == 4 && std::ranges::all_of(parts, [](std::string_view part) {
               return strings::parse_number<std::uint8_t>(part).has_value();
           });
}

/// Returns whether the text looks like an IPv6 address. The system checks it fully on connecting.
bool is_ipv6(std::string_view text) {
    // A "%" may be followed by the name of a network interface.
    const auto parts = strings::split(text, "%");
    return std::ranges::count(text, ':') >= 2 &&
           only(strings::lower(parts[0]), "0123456789abcdef:.") &&
           (parts.size() == 1 || (parts.size() == 2 && is_name(parts[1])));
}

}  // namespace

std::string to_string(const Address& address) {
    return (is_ipv6(address.host) ? "[" + address.host + "]" : address.host) + ":" +
           std::to_string(address.port);
}

std::string for_shell(const std::string& address) {
    return address.starts_with('[') ? "'" + address + "'" : address;
}

Parsed<std::string> parse_host(std::string_view text) {
    const bool bracketed = text.starts_with('[') && text.ends_with(']');
    const std::string_view host = bracketed ? text.substr(1, text.size() - 2) : text;
    const bool numeric = only(host, "0123456789.");
    const bool ipv4_or_name = numeric ? is_ipv4(host) : is_name(host);
    if (is_ipv6(host) || (ipv4_or_name && !bracketed)) return std::string(host);
    return Problem{strings::quote(text) + " is not a host name or an IP address."};
}

Parsed<Address> parse_address(std::string_view text) {
    // The quotes that for_shell() adds are still there if no shell has read the command.
    if (text.size() > 2 && text.starts_with('\'') && text.ends_with('\''))
        text = text.substr(1, text.size() - 2);
    if (is_ipv6(text)) return Problem{strings::quote(text) + " needs brackets, like '[::1]:7373'."};

    const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
    const Parsed<std::string> host = parse_host(text.substr(0, colon));
    const auto port = colon == std::string_view::npos
                          ? default_port
                          : strings::parse_number<std::uint16_t>(text.substr(colon + 1));
    if (host && port.value_or(0) != 0) return Address{*host, *port};
    return Problem{strings::quote(text) +
                   " is not an address. Give a host and perhaps a port from 1 to 65535, like "
                   "192.0.2.5:7373."};
}

}  // namespace tictactoe::net
