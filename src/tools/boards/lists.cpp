#include <algorithm>
#include <utility>

#include "support/strings/strings.hpp"
#include "tools/boards/formats.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::trim;

/// Returns the items of each innermost list.
std::vector<std::vector<std::string>> lists_in(std::string_view text) {
    std::vector<std::vector<std::string>> lists(1);
    const bool quotes = has_any(text, "\"");
    bool keep_blank = false;  // Without quotes, "[ ,X, ]" has three items, and two are blank.
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find_first_of("\"[{(]}),"));
        const std::string_view sign = text.substr(item.size(), 1);
        text.remove_prefix(item.size() + sign.size());
        if (!trim(item).empty() || (keep_blank && has_any(sign, "]}),")))
            lists.back().emplace_back(item);
        if (sign == "\"") {
            lists.back().emplace_back(text.substr(0, text.find('"')));
            text.remove_prefix(std::min(lists.back().back().size() + 1, text.size()));
        } else if (sign != ",") {
            lists.emplace_back();
            keep_blank = !quotes && has_any(sign, "[{(");
        }
    }
    std::erase_if(lists, [](const auto& list) { return list.empty(); });
    return lists;
}

/// Returns the line as fields and updates `depth`, or returns nothing if it is not part of a list.
std::optional<std::string> list_as_fields(std::string_view line, int& depth,
                                          const Dialect& dialect) {
    if (depth == 0) {
        const std::size_t equals = line.substr(0, line.find_first_of(",\"")).rfind('=');
        // A browser's console prints a list's length before it, as in "(9) [".
        const std::size_t length_end = line.starts_with('(') ? line.find(") [") : 0;
        const bool has_length = length_end > 0 && length_end < 5;
        std::size_t open = line.find_first_of("[{(", equals == std::string_view::npos ? 0 : equals);
        if (has_length) open = length_end + 2;
        if (open == std::string_view::npos || !is_name(line.substr(0, open), dialect))
            return std::nullopt;
        line.remove_prefix(open);
    }
    const auto count_of = [&](std::string_view brackets) {
        return static_cast<int>(strings::split(line, brackets).size()) - 1;
    };
    const int still_open = std::max(0, depth + count_of("[{(") - count_of("]})"));
    if (const std::size_t close = line.find_last_of("]})");
        still_open == 0 && close != std::string_view::npos) {
        if (has_squares(line.substr(close + 1), dialect)) return std::nullopt;
        line = line.substr(0, close + 1);
    }
    depth = still_open;

    const auto lists = lists_in(line);
    std::vector<std::string> rows;
    rows.reserve(lists.size());
    for (const auto& list : lists) rows.push_back(strings::join(list, ","));
    const bool one_item_each =
        std::ranges::all_of(lists, [](const auto& list) { return list.size() == 1; });
    return strings::join(rows, one_item_each ? "," : "/");
}

/// Returns the line without its quotes, and without any delimiters inside a quoted label.
std::string unquoted(std::string_view line, const Dialect& dialect) {
    std::string text;
    const Tokens pieces = strings::split(line, "\"");
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        std::string piece(pieces[index]);
        const bool quoted = index % 2 == 1 && index + 1 < pieces.size();
        if (quoted && has_word(piece, dialect))
            std::erase_if(piece, [](char c) { return c == ',' || c == ';'; });
        // Outside quotes, spaces only separate one item from the next.
        const bool between = index % 2 == 0 && index > 0 && index + 1 < pieces.size();
        if (index % 2 == 0 && pieces.size() > 1 && strings::only(piece, " \t;,"))
            std::erase(piece, ' ');
        text += between && piece.empty() ? "," : piece;
    }
    return text;
}

/// Returns whether the text stops inside a list of single squares, with `depth` brackets open
/// before it.
bool stops_among_squares(std::string_view text, int depth, const Dialect& dialect) {
    const std::size_t bracket = text.find_last_of("[{(]})");
    if (bracket == std::string_view::npos || !has_any(text.substr(bracket, 1), "[{(") ||
        !list_as_fields(text, depth, dialect))
        return false;
    // Squares without quotes may be separated by spaces alone.
    const char* const separators = has_any(text.substr(bracket), "\"") ? "" : " \t";
    std::size_t count = 0;
    for (const auto& list : lists_in(text.substr(bracket)))
        for (const std::string& item : list)
            for (const std::string_view square : strings::words(item, separators))
                if (!is_token(trim(square), dialect) || ++count > dialect.squares()) return false;
    return true;
}

/// Joins two lines of a list. A comma at the end of a line is optional, and so is one after the
/// last square.
std::string joined(std::string_view first, std::string_view second) {
    const bool closes = has_any(second.substr(0, 1), "]})");
    if (closes && first.ends_with(',')) first.remove_suffix(1);
    const bool has_commas = has_any(first.substr(first.find_last_of("[{(")), ",");
    const bool lacks_comma =
        has_commas && !closes && !first.ends_with(',') && !second.starts_with(',');
    return std::string(first).append(lacks_comma ? ", " : " ").append(second);
}

}  // namespace

std::optional<Line> ListParser::take(std::uint64_t number, std::string_view text,
                                     const Dialect& dialect) {
    constexpr std::size_t most_held = 1 << 14;
    const std::string_view code = text.substr(0, text.find(" #"));
    Line line{number, std::string(code)};
    if (held_) {
        const std::string_view before = trim(held_->text);
        line.text = joined(before, trim(code));
        // An error is reported at the first line that has a square.
        if (!has_any(before.substr(before.size() - 1), "[{(")) line.number = held_->number;
    }
    held_ = std::move(line);
    if (held_->text.size() < most_held && stops_among_squares(held_->text, depth_, dialect))
        return std::nullopt;
    return flush(dialect);
}

std::optional<Line> ListParser::flush(const Dialect& dialect) {
    const std::optional<Line> held = std::exchange(held_, std::nullopt);
    return held ? std::optional(parse(held->number, held->text, dialect)) : std::nullopt;
}

Line ListParser::parse(std::uint64_t number, std::string_view text, const Dialect& dialect) {
    std::string line(text.substr(0, text.find(" #")));
    // NumPy prints an array's type after its last bracket, as in "], dtype=object)".
    if (const std::size_t type = line.find("], dtype=");
        type != std::string::npos && line.find(')', type) == line.find_last_not_of(' '))
        line.replace(type, line.size(), "])");
    if (trim(line).empty()) depth_ = 0;
    const bool outside = depth_ == 0;
    if (outside && !has_any(line, "\"[{(")) return {number, std::move(line)};
    const bool is_remark = outside && !has_any(line, "[{") && is_prose(line, dialect);
    if (auto fields = is_remark ? std::nullopt : list_as_fields(line, depth_, dialect))
        return {number, std::move(*fields), true, outside && depth_ == 0};
    return {number, unquoted(line, dialect)};
}

}  // namespace tictactoe::boards
