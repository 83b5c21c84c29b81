#include "session/net/invitation.hpp"

#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::net {
namespace {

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
    const Parsed<std::string> name =
        parse_name(first_shell_word(text.substr(start + option.size() + 1)));
    return name ? *name : "";
}

}  // namespace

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
