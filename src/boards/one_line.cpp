#include "boards/one_line.hpp"

#include <algorithm>
#include <span>

#include "match/notation.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::trim;
using FieldSpan = std::span<const std::string_view>;

/// A token for each character, but for a named mark that has several. A space gives an empty one.
Tokens characters(std::string_view text, const Dialect& dialect) {
    Tokens tokens;
    tokens.reserve(text.size());
    while (!text.empty()) {
        std::string_view rest = text;
        std::size_t length = strings::take_character(rest).bytes.size();
        for (const std::string& mark : dialect.marks)
            if (text.starts_with(mark)) length = std::max(length, mark.size());
        tokens.push_back(text.substr(0, text.front() == ' ' ? 0 : length));
        text.remove_prefix(length);
    }
    return tokens;
}

std::optional<Tokens> cut(std::string_view text, std::size_t count, const Dialect& dialect);

std::optional<Tokens> cut_each(FieldSpan fields, std::size_t count, const Dialect& dialect) {
    Tokens all;
    for (const std::string_view field : fields) {
        const auto tokens = cut(field, count, dialect);
        if (!tokens) return std::nullopt;
        all.insert(all.end(), tokens->begin(), tokens->end());
    }
    return all;
}

Tokens fields_of(std::string_view text, char delimiter) {
    return delimiter == ' ' ? strings::words(text) : strings::split(text, {&delimiter, 1});
}

/// `count` is the squares of a board, of a row, or one.
std::optional<Tokens> cut(std::string_view text, std::size_t count, const Dialect& dialect) {
    if (count == 1)
        return is_token(trim(text), dialect) ? std::optional(Tokens{trim(text)}) : std::nullopt;
    const bool delimited = has_any(text, delimiters);
    if (auto run = delimited ? std::nullopt : cut_run(text, count, dialect)) return run;
    for (const char delimiter : delimited ? delimiters : " ") {
        if (text.find(delimiter) == std::string_view::npos) continue;
        const Tokens fields = fields_of(text, delimiter);
        for (const std::size_t part : {std::size_t{1}, dialect.cols()})
            if (part < count && fields.size() * part == count)
                if (auto tokens = cut_each(fields, part, dialect)) return tokens;
    }
    return std::nullopt;
}

/// Adds each stretch of fields that is a board, with only labels and up to two blanks round it.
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
        const auto tokens = cut_each(fields.subspan(start, needed), part, dialect);
        if (!tokens) continue;
        // " X | O |   | " is a padded row, and "Total,,,,,,,,," is a spreadsheet's caption.
        const auto blank_squares = static_cast<std::size_t>(std::ranges::count(*tokens, ""));
        const bool padded = part == dialect.cols() && blank_squares > 0 &&
                            std::ranges::all_of(fields.subspan(start, needed),
                                                [](auto field) { return trim(field).size() <= 1; });
        if (!padded && blank_squares < dialect.squares()) readings.push_back(*tokens);
    }
}

/// Ends a list's item. The blanks round a quoted item or an inner list are no item.
void end_item(std::string& item, bool& wanted, std::vector<std::vector<std::string>>& lists) {
    if (wanted || !trim(item).empty()) lists.back().push_back(item);
    item.clear();
    wanted = false;
}

/// The innermost lists, each with its items.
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

/// The line's squares in any number, less the labels round them.
Tokens loose_tokens(std::string_view line, const Dialect& dialect) {
    line = trim(line);
    if (line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
        line = line.substr(1, line.size() - 2);
    Tokens tokens;
    for (const std::string_view field : strings::split(line, delimiters)) {
        if (trim(field).empty()) tokens.emplace_back();
        if (has_word(field, dialect) && is_label(field, dialect) && field.size() != dialect.cols())
            continue;
        for (const std::string_view word : strings::words(field)) {
            if ((is_token(word, dialect) && word.size() <= 2) ||
                meaning(word, dialect) <= Meaning::Sign)
                tokens.push_back(word);
            else
                std::ranges::copy(characters(word, dialect), std::back_inserter(tokens));
        }
    }
    return tokens;
}

}  // namespace

std::optional<Tokens> cut_run(std::string_view text, std::size_t count, const Dialect& dialect) {
    if (const Tokens words = strings::words(text);
        words.size() == count &&
        std::ranges::all_of(words, [&](auto word) { return is_token(word, dialect); }))
        return words;
    const Tokens placed = characters(text, dialect);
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

std::optional<Tokens> cut_board(std::string_view text, const Dialect& dialect) {
    if (trim(text).size() == 5 && strings::lower(trim(text)) == "empty")
        return Tokens(dialect.squares(),
                      dialect.marks.empty() ? std::string_view(".") : dialect.marks.back());
    return cut(text, dialect.squares(), dialect);
}

std::vector<Tokens> cut_labelled_board(std::string_view text, const Dialect& dialect) {
    std::vector<Tokens> readings;
    if (const std::size_t name_end = text.find_last_of(":=");
        name_end != std::string_view::npos && !has_squares(text.substr(0, name_end), dialect))
        if (auto tokens = cut_board(trim(text.substr(name_end + 1)), dialect))
            readings.push_back(*tokens);
    for (const char delimiter : has_any(text, "\t;,|") ? std::string_view("\t;,|") : " ") {
        const Tokens fields = fields_of(text, delimiter);
        for (const std::size_t part : {std::size_t{1}, dialect.cols(), dialect.squares()})
            if (fields.size() > 1) add_stretches(fields, part, dialect, readings);
    }
    return readings;
}

std::optional<std::string> list_as_fields(std::string_view line, int& depth,
                                          const Dialect& dialect) {
    if (depth == 0) {
        const std::size_t equals = line.substr(0, line.find_first_of(",\"")).rfind('=');
        const std::size_t open =
            line.find_first_of("[{(", equals == std::string_view::npos ? 0 : equals);
        if (open == std::string_view::npos || has_squares(line.substr(0, open), dialect))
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
        if (index % 2 == 1 && has_word(piece, dialect))
            std::erase_if(piece, [](char c) { return c == ',' || c == ';'; });
        // Outside quotes, blanks mean nothing but that two items are apart.
        const bool between = index % 2 == 0 && index > 0 && index + 1 < pieces.size();
        if (index % 2 == 0 && pieces.size() > 1 && strings::only(piece, " \t;,"))
            std::erase(piece, ' ');
        text += between && piece.empty() ? "," : piece;
    }
    return text;
}

std::size_t count_squares(std::string_view line, const Dialect& dialect) {
    return loose_tokens(line, dialect).size();
}

Problem other_size(std::size_t cols, std::size_t rows, const Dialect& dialect) {
    const std::string size = std::to_string(cols) + "x" + std::to_string(rows);
    const bool playable =
        Rules::make(static_cast<int>(cols), static_cast<int>(rows), 3).has_value();
    return {"this has " + strings::counted(static_cast<long long>(rows), "row") + " of " +
            std::to_string(cols) + " squares, but the board is " + size_name(dialect.rules) +
            (playable ? ". For this size, give --size " + size + "." : ".")};
}

Problem misfit(std::string_view line, std::size_t wanted, const Dialect& dialect) {
    const Tokens tokens = loose_tokens(line, dialect);
    const std::string quoted = strings::quote(trim(line));
    if (const auto moves = split_moves(line);
        moves && !moves->empty() &&
        std::ranges::all_of(*moves, [](auto move) { return parse_square(move).has_value(); }))
        return {quoted + " is a list of moves, and not a board. Give it to --moves."};
    if (has_word(line, dialect) && !has_squares(line, dialect) && !has_any(line, "/"))
        return {quoted + " is not a board."};
    for (const std::string_view token : tokens)
        if (meaning(token, dialect) == Meaning::Stray || token == "0") return stray(token);

    const Tokens rows = strings::split(trim(line), "/");
    const auto width = [&](std::string_view row) {
        return has_any(row, " ") && !has_any(row, ",") ? row.size() : count_squares(row, dialect);
    };
    if (rows.size() > 1 &&
        std::ranges::all_of(rows, [&](auto row) { return width(row) == width(rows[0]); }))
        return other_size(width(rows[0]), rows.size(), dialect);
    for (std::size_t side = 3; side * side <= tokens.size(); ++side)
        if (side * side == tokens.size() && tokens.size() != wanted && wanted == dialect.squares())
            return other_size(side, side, dialect);
    if (tokens.size() == wanted)
        return {quoted + " does not have " + std::to_string(dialect.cols()) +
                " squares in each row."};
    return {quoted + " has " + strings::counted(std::ssize(tokens), "square") + ", but a " +
            (wanted == dialect.cols() ? "row" : "board") + " of " + size_name(dialect.rules) +
            " has " + std::to_string(wanted) + "."};
}

}  // namespace tictactoe::boards
