#include "session/net/code.hpp"

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::net {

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

}  // namespace tictactoe::net
