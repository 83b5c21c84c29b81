#include "tools/boards/lists.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "tools/boards/parse_error.hpp"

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

}  // namespace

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
