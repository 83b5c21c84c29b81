#include "boards/symbols.hpp"

#include <algorithm>
#include <array>

#include "strings/strings.hpp"

namespace tictactoe::boards {
namespace {

bool one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string unbracket(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        if (one_of(text.front(), "])}")) {
            text.remove_prefix(std::min(text.find_first_not_of("])}, "), text.size()));
            if (!text.empty()) kept += one_of(text.front(), "[({") ? '/' : ',';
            continue;
        }
        if (!one_of(text.front(), "[({"))
            kept += text.front();
        else if (strings::trim(kept).empty())
            kept.clear();  // An indent.
        text.remove_prefix(1);
    }
    return kept;
}

}  // namespace

std::string unwrap(std::string_view folded) {
    if (strings::trim(folded).starts_with('#')) return "#";
    const auto pieces = strings::split(folded.substr(0, folded.find(" #")), "\"");
    if (pieces.size() == 1) return unbracket(pieces.front());
    const bool list = strings::trim(pieces.front()).starts_with('[');
    std::string text;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i % 2 == 1) {
            text += pieces[i];
            continue;
        }
        std::string joint = unbracket(pieces[i]);
        std::erase(joint, ' ');  // Outside quotes, blanks mean nothing.
        if (i > 0 && i + 1 < pieces.size() && (joint.empty() || joint == ","))
            joint = list && pieces[i - 1].size() > 2 ? "/" : ",";  // A list of rows, or of squares.
        text += joint;
    }
    return text;
}

bool is_mark(char c) {
    return one_of(c, "XxOo");
}

bool is_empty_sign(char c) {
    return one_of(c, ".-_*BbEe");
}

bool is_empty_word(std::string_view word) {
    constexpr std::array words{"empty", "blank", "null", "none", "nil"};
    return word.size() > 2 && std::ranges::count(words, strings::lower(word)) > 0;
}

bool mostly_not_marks(std::string_view text) {
    const auto is_foreign = [](char c) { return !is_mark(c) && !is_empty_sign(c); };
    std::ptrdiff_t balance = 0;
    while (!text.empty()) {
        const std::ptrdiff_t length = std::ranges::find_if_not(text, is_letter) - text.begin();
        const std::string_view word =
            text.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(length, 1)));
        const std::ptrdiff_t foreign = std::ranges::count_if(word, is_foreign);
        // The o and the e of "move" are no marks, but one slip does not make a word of "XOQ".
        if (length > 0 && foreign * 3 > length)
            balance += is_empty_word(word) ? -1 : length;
        else if (!one_of(word.front(), " \t,;|/"))
            balance += 2 * foreign - std::ssize(word);
        text.remove_prefix(word.size());
    }
    return balance > 0;
}

}  // namespace tictactoe::boards
