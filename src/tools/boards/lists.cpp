#include "tools/boards/lists.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::trim;

/// Ends a list item. Spaces around a quoted item or an inner list do not count as an item.
void end_item(std::string& item, bool& wanted, std::vector<std::vector<std::string>>& lists) {
    if (wanted || !trim(item).empty()) lists.back().push_back(item);
    item.clear();
    wanted = false;
}

/// Holds the items of each innermost list.
std::vector<std::vector<std::string>> lists_in(std::string_view text) {
    std::vector<std::vector<std::string>> lists(1);
    const bool quotes = has_any(text, "\"");
    std::string item;
    bool wanted = false;  // Without quotes, "[ ,X, ]" has three items, and two of them are blank.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            const std::size_t end = std::min(text.find('"', at + 1), text.size());
            end_item(item, wanted, lists);
            lists.back().emplace_back(text.substr(at + 1, end - at - 1));
            at = end;
        } else if (has_any({&c, 1}, "[{(")) {
            wanted = false;
            end_item(item, wanted, lists);
            lists.emplace_back();
            wanted = !quotes;
        } else if (has_any({&c, 1}, "]}),")) {
            const bool more_wanted = wanted && c == ',';
            end_item(item, wanted, lists);
            if (c != ',') lists.emplace_back();
            wanted = more_wanted;
        } else {
            item += c;
        }
    }
    wanted = false;
    end_item(item, wanted, lists);
    std::erase_if(lists, [](const auto& list) { return list.empty(); });
    return lists;
}

}  // namespace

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
        return static_cast<int>(
            std::ranges::count_if(line, [&](char c) { return has_any({&c, 1}, brackets); }));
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

}  // namespace tictactoe::boards
