#include "session/net/invitation.hpp"

#include <algorithm>

#include "session/match/notation.hpp"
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

/// Reads one word as a shell would. A quote that is never closed belongs to the text around the
/// command, so it ends the word.
std::string first_shell_word(std::string_view text) {
    std::string word;
    while (!text.empty() && !strings::has_any(text.substr(0, 1), " \t\r\n`") &&
           !text.starts_with("”") && !text.starts_with("’")) {
        std::size_t length = 1;
        if (text.front() == '\'' || text.front() == '"') {
            const std::size_t close = text.find(text.front(), 1);
            if (close == std::string_view::npos) break;
            word += text.substr(1, close - 1);
            length = close + 1;
        } else {
            if (text.front() == '\\' && text.size() > 1) length = 2;
            word += text[length - 1];
        }
        text.remove_prefix(length);
    }
    return word;
}

std::string name_option_in(std::string_view text) {
    constexpr std::string_view option = "--name";
    const std::size_t start = text.find(option);
    if (start == std::string_view::npos || start + option.size() == text.size()) return "";
    return parse_name(first_shell_word(text.substr(start + option.size() + 1))).value_or("");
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

std::string make_code(std::uint64_t random_bits) {
    // The alphabet leaves out 0, o, 1 and l, which are easy to confuse.
    constexpr std::string_view alphabet = "23456789abcdefghijkmnpqrstuvwxyz";
    std::string code;
    for (; code.size() < 8; random_bits /= alphabet.size())
        code += alphabet[static_cast<std::size_t>(random_bits % alphabet.size())];
    return code;
}

std::string format_code(const std::string& code) {
    return code.substr(0, 4) + "-" + code.substr(4);
}

Parsed<std::string> parse_code(std::string_view text) {
    std::string code = strings::lower(strings::trim(text));
    std::erase(code, '-');
    if (!code.empty() && code.size() <= 64 &&
        strings::only(code, "0123456789abcdefghijklmnopqrstuvwxyz"))
        return code;
    return Problem{strings::quote(text) +
                   " is not a code. Give the letters and digits that the host shows, like "
                   "k7mq-3xwp."};
}

std::int64_t digest_of(const std::string& code) {
    return static_cast<std::int64_t>(strings::stable_hash(code) >> 1U);
}

bool same_code(std::string_view given, std::string_view code) {
    if (given.size() != code.size()) return false;
    int differences = 0;
    for (std::size_t i = 0; i < code.size(); ++i) differences += given[i] == code[i] ? 0 : 1;
    return differences == 0;
}

std::optional<Invitation> find_invitation(std::string_view text) {
    // The address and the code are ASCII, so the bytes of curly quotes and of a no-break space can
    // count as separators one by one.
    const auto words = strings::words(text, " \t\r\n\"'`(),“”‘’\u00a0");
    for (std::size_t i = 0; i + 3 < words.size(); ++i) {
        if (!strings::lower(words[i]).ends_with("tictactoe") || words[i + 1] != "join") continue;
        const Parsed<Address> address = parse_address(words[i + 2]);
        const Parsed<std::string> code = parse_code(strings::split(words[i + 3], ".!?")[0]);
        if (address && code) return Invitation{*address, *code, name_option_in(text)};
    }
    return std::nullopt;
}

}  // namespace tictactoe::net
