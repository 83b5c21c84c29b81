#include <algorithm>
#include <functional>
#include <span>

#include "support/strings/strings.hpp"
#include "tools/boards/formats.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::trim;
using FieldSpan = std::span<const std::string_view>;

std::optional<Tokens> split_squares(std::string_view text, std::size_t count,
                                    const Dialect& dialect);

std::optional<Tokens> split_each(FieldSpan fields, std::size_t count, const Dialect& dialect) {
    Tokens all;
    all.reserve(fields.size() * count);
    for (const std::string_view field : fields) {
        if (count == 1 && is_token(trim(field), dialect))
            all.push_back(trim(field));
        else if (const auto row = count > 1 ? split_squares(field, count, dialect) : std::nullopt)
            all.insert(all.end(), row->begin(), row->end());
        else
            return std::nullopt;
    }
    return all;
}

/// Splits the text into `count` squares, which make a board or a row.
std::optional<Tokens> split_squares(std::string_view text, std::size_t count,
                                    const Dialect& dialect) {
    const bool delimited = has_any(text, delimiters);
    if (auto run = delimited ? std::nullopt : split_run(text, count, dialect)) return run;
    for (const char delimiter : delimited ? delimiters : " ") {
        if (text.find(delimiter) == std::string_view::npos) continue;
        const Tokens fields = fields_of(text, delimiter);
        for (const std::size_t part : {std::size_t{1}, dialect.cols()})
            if (part < count && fields.size() * part == count)
                if (auto tokens = split_each(fields, part, dialect)) return tokens;
    }
    return std::nullopt;
}

/// Recognises a field such as " X " or "X__". Next to an extra field, it is a padded square in a
/// mistyped row, and not a whole row.
bool may_be_padded(std::string_view field) {
    return std::ranges::count_if(field, [](char c) { return c != ' ' && c != '_'; }) <= 1;
}

/// Adds each range of fields that forms a board and has only labels and at most two blank fields
/// around it.
void add_stretches(FieldSpan fields, std::size_t part, const Dialect& dialect,
                   std::vector<Tokens>& readings) {
    constexpr std::size_t most_labels = 64;
    const std::size_t needed = dialect.squares() / part;
    for (std::size_t start = 0; start + needed <= fields.size() && start <= most_labels; ++start) {
        Tokens spare(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(start));
        std::ranges::copy(fields.subspan(start + needed), std::back_inserter(spare));
        const auto blanks = std::erase_if(spare, [](auto field) { return trim(field).empty(); });
        if (blanks > 2 ||
            !std::ranges::all_of(spare, [&](auto field) { return is_label(field, dialect); }))
            continue;
        const FieldSpan stretch = fields.subspan(start, needed);
        const auto padded = static_cast<std::size_t>(std::ranges::count_if(stretch, may_be_padded));
        if (part == dialect.cols() && padded >= (blanks > 0 ? 2 : needed)) continue;
        const auto tokens = split_each(stretch, part, dialect);
        // A line such as "Total,,,,,,,,," is a spreadsheet's caption, not an empty board.
        if (tokens && (start == 0 || !std::ranges::all_of(*tokens, &std::string_view::empty)))
            readings.push_back(*tokens);
    }
}

/// A single mark at either end could be a column for the turn or the winner. This adds the
/// alternative reading, in which the other fields are the board.
void add_alternatives(FieldSpan fields, const Dialect& dialect, std::vector<Tokens>& readings) {
    const auto is_board = [&](const Tokens& tokens) { return bool{to_board(tokens, dialect)}; };
    const auto is_mark = [&](std::string_view field) {
        return meaning(trim(field), dialect) <= Meaning::O;
    };
    if (fields.size() != dialect.squares() + 1) return;
    for (const bool mark_leads : {true, false}) {
        if (!is_mark(mark_leads ? fields.front() : fields.back())) continue;
        const auto alternative =
            split_each(fields.subspan(mark_leads ? 1 : 0, dialect.squares()), 1, dialect);
        // A row number in front of a full board is not a numbered square.
        if (alternative && std::ranges::count_if(*alternative, std::not_fn(is_mark)) > 1 &&
            std::ranges::any_of(readings, is_board))
            readings.push_back(*alternative);
    }
}

}  // namespace

Tokens fields_of(std::string_view text, char delimiter) {
    return delimiter == ' ' ? strings::words(text) : strings::split(text, {&delimiter, 1});
}

std::optional<Tokens> split_run(std::string_view text, std::size_t count, const Dialect& dialect) {
    Tokens placed = characters(text, dialect);
    if (text.find(' ') == std::string_view::npos)
        return placed.size() == count ? std::optional(std::move(placed)) : std::nullopt;

    Tokens words = strings::words(text);
    if (words.size() == count &&
        std::ranges::all_of(words, [&](auto word) { return is_token(word, dialect); }))
        return words;
    // In "- XO......", the dash is a bullet and a square is missing.
    const bool bullet = words.size() == 2 && (words[0] == "-" || words[0] == "*");
    if (bullet && count == dialect.squares() && words[1].size() > dialect.cols())
        return std::nullopt;
    Tokens written = placed;
    std::erase(written, "");
    if (written.size() == count) return written;
    if (placed.size() == count) return placed;

    const std::size_t margin = placed.size() == 2 * count + 1 ? 1 : 0;
    if (placed.size() != 2 * (count + margin) - 1) return std::nullopt;
    Tokens spaced;
    for (std::size_t column = 0; column < placed.size(); ++column) {
        if (column % 2 == margin)
            spaced.push_back(placed[column]);
        else if (!placed[column].empty())
            return std::nullopt;
    }
    return spaced;
}

std::optional<Tokens> split_board(std::string_view text, const Dialect& dialect) {
    if (trim(text).size() == 5 && strings::lower(trim(text)) == "empty")
        return Tokens(dialect.squares(),
                      dialect.marks.empty() ? std::string_view(".") : dialect.marks.back());
    return split_squares(text, dialect.squares(), dialect);
}

std::optional<Parsed<Board>> read_one_line(const Line& line, const Dialect& dialect) {
    const std::string_view text = line.text;
    std::optional<Parsed<Board>> bare;
    if (const auto tokens = split_board(text, dialect)) bare = to_board(*tokens, dialect);
    if (line.from_list || (bare && *bare)) return bare;  // A list cannot contain labels.

    std::vector<Tokens> readings;
    if (const std::size_t name_end = text.find_last_of(":=");
        name_end != std::string_view::npos && is_name(text.substr(0, name_end + 1), dialect))
        if (auto tokens = split_board(trim(text.substr(name_end + 1)), dialect))
            readings.push_back(*tokens);
    for (const char delimiter : has_any(text, "\t;,|") ? std::string_view("\t;,|") : " ") {
        const Tokens fields = fields_of(text, delimiter);
        for (const std::size_t part : {std::size_t{1}, dialect.cols(), dialect.squares()})
            if (fields.size() > 1) add_stretches(fields, part, dialect, readings);
        add_alternatives(fields, dialect, readings);
    }
    return readings.empty() ? bare : agreed_board(readings, dialect);
}

}  // namespace tictactoe::boards
