#include "line/commands.hpp"

#include "strings/look_alikes.hpp"
#include "strings/strings.hpp"
#include "strings/utf8.hpp"
#include "wording/phrases.hpp"

namespace tictactoe::line {

Entry read_entry(std::string_view line, const MatchState& state, Digits digits) {
    const std::string folded = strings::lower(strings::fold(line));
    if (strings::trim(folded).empty()) return Blank{};
    const auto words = strings::words(folded, " \t,");
    if (words.size() == 2 && strings::parse_number(words[0]) && strings::parse_number(words[1]))
        return Problem{
            "Two numbers are ambiguous: either could be the row. Give the column as a "
            "letter, like b2."};

    const std::string word = words.size() == 1 ? std::string(words[0]) : "";
    for (const Control& control : controls)
        if (!control.word.empty() && (word == control.word || word == std::string{control.key}))
            return control.action;

    for (const Hand hand : hands)
        if (word == to_string(hand) ||
            (state.toss && word == std::to_string(static_cast<int>(hand) + 1)))
            return hand;
    if (state.toss)  // Quoting a mistyped pick would give it away.
        return Problem{wording::sentence(Refusal{Refusal::Reason::TossComesFirst}, state)};

    // "b 2" is a square, but "b1 2" is not b12.
    const auto is_letter = [](std::string_view text) { return text.size() == 1 && text[0] >= 'a'; };
    const bool in_halves = words.size() == 2 && (is_letter(words[0]) || is_letter(words[1]));
    const auto square = parse_move(in_halves ? std::string(words[0]).append(words[1]) : word,
                                   state.rules(), digits);
    if (square) return *square;
    return Problem{strings::quote(strings::trim(line)) +
                   " is not a square or a command. Type a square, like b2, or help."};
}

}  // namespace tictactoe::line
