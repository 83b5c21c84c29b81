
#include <algorithm>
#include <span>

#include "support/strings/strings.hpp"
#include "tools/boards/formats.hpp"

namespace tictactoe::boards {
namespace {

/// Parses the name of a square, such as "b2". A 3x3 board also allows "tl" or "top-left".
std::optional<Square> named_square(const std::string& name) {
    if (const auto square = parse_square(name)) return square;
    const auto words = strings::words(name, " -_");
    if (words.empty() || (words.size() == 1 && name.size() != 2)) return std::nullopt;
    const auto index = [](char initial, std::string_view initials) {
        return static_cast<int>(initials.find(initial == 'c' ? 'm' : initial));
    };
    return Square{index(words.size() > 1 ? words[1][0] : name[1], "lmr"), index(name[0], "tmb")};
}

/// Returns the next name in a sequence, such as "b" after "a" or "v10" after "v9".
std::string successor(const std::string& name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    if (const auto number = strings::parse_number<short>(name.substr(digits)))
        return name.substr(0, digits) + std::to_string(*number + 1);
    return name.size() == 1 ? std::string{static_cast<char>(name[0] + 1)} : "?";
}

std::vector<std::size_t> counted_columns(const std::vector<std::string>& names,
                                         std::size_t squares) {
    std::vector<std::size_t> run;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (!run.empty() && names[column] != successor(names[run.back()])) {
            if (run.size() == squares) break;
            run.clear();
        }
        run.push_back(column);
    }
    return run.size() == squares ? run : std::vector<std::size_t>{};
}

}  // namespace

std::optional<Parsed<Header>> Header::read(std::string_view line, const Dialect& dialect) {
    const auto first = line.find_first_of(strings::only(line, "0123456789 ") ? " " : "\t;,|");
    if (first == std::string_view::npos) return std::nullopt;
    std::vector<std::string> names;
    for (const std::string_view field : fields_of(line, line[first]))
        names.push_back(strings::lower(strings::trim(field)));

    Header header;
    header.delimiter_ = line[first];
    header.width_ = names.size();
    for (const Square square : dialect.rules.squares())
        if (std::ranges::count(names, square, named_square) == 1)
            header.columns_.push_back(static_cast<std::size_t>(
                std::ranges::find(names, square, named_square) - names.begin()));
    if (header.columns_.size() <= dialect.squares() / 2)
        header.columns_ = counted_columns(names, dialect.squares());
    if (header.columns_.empty()) {
        std::erase(names, "");
        if (names.size() <= dialect.squares()) return std::nullopt;
        return counted_columns(names, names.size()).empty() ? std::nullopt : std::optional(header);
    }
    header.numbered_ = strings::parse_number(names[header.columns_.front()]).has_value();
    const auto rest = std::span(names).subspan(std::ranges::max(header.columns_) + 1);
    const bool board_behind = std::ranges::any_of(
        rest, [&](const auto& name) { return !name.empty() && !is_label(name, dialect); });
    if (header.columns_.size() == dialect.squares() && !board_behind) return header;
    return Problem{"this header does not name each of the " + std::to_string(dialect.squares()) +
                   " squares once."};
}

Parsed<Board> Header::read_board(std::string_view line, const Dialect& dialect) const {
    Tokens fields = fields_of(line, delimiter_);
    Tokens tokens;
    for (const std::size_t column : columns_) {
        if (column >= fields.size() || !is_token(strings::trim(fields[column]), dialect))
            return Problem{"field " + std::to_string(column + 1) +
                           " is missing or is not one mark, and the header names it as a square."};
        tokens.push_back(strings::trim(fields[column]));
    }
    while (fields.size() > width_ && strings::trim(fields.back()).empty()) fields.pop_back();
    // If a label comes first, one missing field could have shifted every square.
    if (fields.size() > width_ || (fields.size() < width_ && std::ranges::min(columns_) > 0))
        return Problem{"this has " + std::to_string(fields.size()) +
                       " fields, but the header has " + std::to_string(width_) + "."};
    Parsed<Board> board = to_board(tokens, dialect);
    const auto is_number = [&](auto token) { return meaning(token, dialect) == Meaning::Number; };
    if (board && numbered_ && std::ranges::any_of(tokens, is_number))
        return Problem{"the line of numbers above could be a header or an empty board. Delete it."};
    return board;
}

}  // namespace tictactoe::boards
