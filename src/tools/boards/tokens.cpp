#include "tools/boards/tokens.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::boards {
namespace {

/// Finds the first number that does not fit the best numbering, which counts from 1, from 0, or as
/// on a keypad. A single 0 is also returned, because it may be a mistyped O.
std::optional<std::string_view> misnumbered(const Tokens& tokens, const Dialect& dialect) {
    std::array<Tokens, 3> wrong;
    Tokens numbers;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (meaning(tokens[index], dialect) != Meaning::Number) continue;
        numbers.push_back(tokens[index]);
        const std::size_t col = index % dialect.cols();
        const std::size_t keypad = tokens.size() - dialect.cols() - (index - col) + col + 1;
        for (std::size_t way = 0; const std::size_t number : {index + 1, index, keypad}) {
            if (tokens[index] != std::to_string(number)) wrong.at(way).push_back(tokens[index]);
            ++way;
        }
    }
    const Tokens fewest = std::ranges::min(wrong, {}, &Tokens::size);
    if (std::ranges::count(fewest, "0") > 0 || numbers == Tokens{"0"}) return "0";
    return fewest.empty() ? std::nullopt : std::optional(fewest.front());
}

bool is_square_character(char c, const Dialect& dialect) {
    return meaning({&c, 1}, dialect) <= Meaning::EmptySymbol;
}

}  // namespace

Meaning meaning(std::string_view token, const Dialect& dialect) {
    if (!dialect.marks.empty()) {
        auto mark = std::ranges::find(dialect.marks, token);
        if (mark == dialect.marks.end())
            mark = std::ranges::find(dialect.marks, strings::lower(token), strings::lower);
        return mark == dialect.marks.end() ? Meaning::Invalid
                                           : static_cast<Meaning>(mark - dialect.marks.begin());
    }
    constexpr std::array empty_words{"empty", "blank", "null", "none", "nil"};
    if (token.empty()) return Meaning::Blank;
    if (token == "X" || token == "x") return Meaning::X;
    if (token == "O" || token == "o") return Meaning::O;
    if (token.size() == 1 && strings::only(token, ".-_*BbEe")) return Meaning::EmptySymbol;
    if (strings::parse_number(token)) return Meaning::Number;
    return std::ranges::count(empty_words, strings::lower(token)) > 0 ? Meaning::EmptySymbol
                                                                      : Meaning::Invalid;
}

bool is_token(std::string_view text, const Dialect& dialect) {
    if (text.size() <= 1 || meaning(text, dialect) != Meaning::Invalid) return true;
    if (strings::parse_number(text.substr(text.starts_with('-') ? 1 : 0))) return true;
    return strings::take_character(text).code && text.empty();
}

Tokens characters(std::string_view text, const Dialect& dialect) {
    Tokens tokens;
    tokens.reserve(text.size());
    while (!text.empty()) {
        std::string_view rest = text;
        const bool ascii = static_cast<unsigned char>(text.front()) < 0x80;
        std::size_t length = ascii ? 1 : strings::take_character(rest).bytes.size();
        for (const std::string& mark : dialect.marks)
            if (text.starts_with(mark)) length = std::max(length, mark.size());
        tokens.push_back(text.substr(0, text.front() == ' ' ? 0 : length));
        text.remove_prefix(length);
    }
    return tokens;
}

Problem invalid_token_error(std::string_view token, const Dialect& dialect) {
    if (token.empty())
        return {"a square is blank, and --marks names another sign for an empty one."};
    if (!dialect.marks.empty())
        return {strings::quote(token) + " is not one of the marks in --marks."};
    const std::string cause = token == "0" ? "0 could mean O or an empty square"
                                           : strings::quote(token) + " is not a mark";
    return {cause + ". Write X, O and dots, or name your marks, like --marks 1,-1,0."};
}

Parsed<Board> to_board(const Tokens& tokens, const Dialect& dialect) {
    assert(tokens.size() == dialect.squares());
    Board board(dialect.rules);
    std::optional<Meaning> empty_style;
    bool mixed = false;
    std::optional<std::string_view> first_number;
    for (auto token = tokens.begin(); const Square square : dialect.rules.squares()) {
        const std::string_view text = *token++;
        const Meaning meant = meaning(text, dialect);
        if (meant == Meaning::Invalid) return invalid_token_error(text, dialect);
        if (meant == Meaning::Number && !first_number) first_number = text;
        if (meant <= Meaning::O)
            static_cast<void>(board.place(square, meant == Meaning::X ? Player::X : Player::O));
        else if (std::exchange(empty_style, meant).value_or(meant) != meant)
            mixed = true;
    }
    if (const auto number = first_number ? misnumbered(tokens, dialect) : std::nullopt)
        return invalid_token_error(*number, dialect);
    if (!mixed) return board;
    if (first_number) return invalid_token_error(*first_number, dialect);
    // A blank beside a dot is more likely a square left out than an empty one.
    return Problem{"a square is missing, or blank where other empty squares have a sign."};
}

Parsed<Board> agreed_board(const std::vector<Tokens>& readings, const Dialect& dialect) {
    assert(!readings.empty());
    Parsed<Board> agreed = to_board(readings.front(), dialect);
    for (auto reading = readings.begin() + 1; reading != readings.end(); ++reading) {
        const Parsed<Board> board = to_board(*reading, dialect);
        if (board && agreed && *board != *agreed)
            return Problem{
                "there is a field too many, and the squares could start in two places. Write a dot "
                "for each empty square, or name the columns in a header."};
        if (board) agreed = board;
    }
    return agreed;
}

bool has_word(std::string_view text, const Dialect& dialect) {
    for (const std::string_view piece : strings::words(text, " \t;,|/")) {
        int others = 0;
        for (const char c :
             meaning(piece, dialect) == Meaning::Invalid ? strings::lower(piece) : "") {
            const bool is_letter = (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0xC0;
            if (is_letter && !is_square_character(c, dialect) && ++others == 2) return true;
        }
    }
    return false;
}

bool has_squares(std::string_view text, const Dialect& dialect) {
    for (const std::string_view field : strings::split(text, "\t;,|/[]{}()\""))
        if (meaning(strings::trim(field), dialect) <= Meaning::O) return true;
    const std::size_t half = dialect.squares() / 2;
    std::size_t count = 0;
    for (const std::string_view piece : strings::words(text, " \t;,|/")) {
        const bool is_decoration =
            strings::only(piece, "-*") && piece.size() + 1 < dialect.squares();
        if (is_decoration) continue;
        const auto is_square = [&](char c) { return is_square_character(c, dialect); };
        // Only the ends of a word count, because a typo would leave most of a board there.
        const auto head = std::ranges::find_if_not(piece, is_square) - piece.begin();
        const auto tail =
            std::ranges::find_if_not(piece.rbegin(), piece.rend(), is_square) - piece.rbegin();
        const auto longer_end = static_cast<std::size_t>(std::max(head, tail));
        if (!dialect.marks.empty() && meaning(piece, dialect) != Meaning::Invalid)
            ++count;
        else if (!has_word(piece, dialect))
            count += static_cast<std::size_t>(std::ranges::count_if(piece, is_square));
        else if (longer_end > half)
            count += longer_end;
    }
    return count > half;
}

bool is_name(std::string_view text, const Dialect& dialect) {
    if (has_squares(text, dialect)) return false;
    const bool is_variable =
        strings::words(text).size() == 2 && strings::trim(text).ends_with(" =");
    return has_word(text, dialect) || is_variable || !strings::has_any(text, "XxOo|_-");
}

bool is_label(std::string_view field, const Dialect& dialect) {
    field = strings::trim(field);
    if (strings::only(field, "| ") || meaning(field, dialect) <= Meaning::EmptySymbol) return false;
    const auto squares =
        std::ranges::count_if(field, [&](char c) { return is_square_character(c, dialect); });
    const bool is_numeric =
        strings::only(field, "0123456789-.:") && strings::has_any(field, "0123456789");
    return squares <= 1 || is_numeric || (has_word(field, dialect) && !has_squares(field, dialect));
}

}  // namespace tictactoe::boards
