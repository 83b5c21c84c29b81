
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "support/strings/strings.hpp"
#include "tictactoe/judge.hpp"
#include "tools/boards/formats.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::only;

constexpr const char* side_by_side =
    "these lines could be grids side by side, or a board on each line. Put grids one below "
    "another, or write slashes between the rows of a board.";

/// Describes how the delimiters are drawn. All rows of a board have the same style.
struct RowStyle {
    bool left_frame = false;
    bool right_frame = false;
    bool doubled = false;
    bool frame_only = false;
};

constexpr auto row_styles = std::to_array<RowStyle>({
    {},                         // X | O | X
    {true, true},               // | X | O | X |
    {false, true},              // X | O | X |
    {true, false},              // | X | O | X
    {false, false, true},       // X || O || X
    {true, true, true},         // | X || O || X |
    {true, true, false, true},  // | X O X |
});

/// Returns the label of a row, counting from `first`, which is 1, 0 or a.
std::string label(char first, std::size_t index) {
    if (first == 'a') return {static_cast<char>('a' + index)};
    return std::to_string(index + (first == '1' ? 1 : 0));
}

/// Removes spaces, or an equal number of underscores, from both ends of the field.
std::string_view unpadded(std::string_view field) {
    field = strings::trim(field);
    if (field.size() > 1 && only(field, "_")) return {};
    while (field.size() > 2 && field.starts_with('_') && field.ends_with('_'))
        field = field.substr(1, field.size() - 2);
    return field;
}

bool is_centred(std::string_view field) {
    return only(field, " ") ||
           field.find_first_not_of(' ') + field.find_last_not_of(' ') + 1 == field.size();
}

std::optional<Tokens> split_row(std::string_view line, RowStyle style, const Dialect& dialect) {
    const std::size_t first = line.find_first_of(delimiters);
    const bool plain = !style.left_frame && !style.right_frame && !style.doubled;
    if (first == std::string_view::npos)
        return plain ? split_run(line, dialect.cols(), dialect) : std::nullopt;
    if (line[first] == '/' || (style.doubled && line[first] != '|')) return std::nullopt;

    Tokens fields = strings::split(line, line.substr(first, 1));
    if (style.doubled)
        fields.erase(std::remove(fields.begin() + 1, fields.end() - 1, ""), fields.end() - 1);
    if ((style.left_frame && !only(fields.front(), " ")) ||
        (style.right_frame && !only(fields.back(), " ")))
        return std::nullopt;
    // "|X  |" is a framed run, although three fields can be made of it.
    const bool off_centre =
        fields.size() == 3 && fields[0].empty() && fields[2].empty() && !is_centred(fields[1]);
    if (style.right_frame) fields.pop_back();
    if (style.left_frame) fields.erase(fields.begin());
    if (style.frame_only && (fields.size() != 1 || line[first] != '|')) return std::nullopt;
    if (style.frame_only) return split_run(fields[0], dialect.cols(), dialect);
    if (fields.size() != dialect.cols() || off_centre) return std::nullopt;
    std::ranges::transform(fields, fields.begin(), unpadded);
    const auto is_square = [&](auto field) { return is_token(field, dialect); };
    return std::ranges::all_of(fields, is_square) ? std::optional(fields) : std::nullopt;
}

bool fits_row(std::string_view line, const Dialect& dialect) {
    if (!has_any(line, delimiters)) return split_row(line, {}, dialect).has_value();
    if (std::cmp_greater(std::ranges::count(line, ','), dialect.cols() + 1)) return false;
    return std::ranges::any_of(
        row_styles, [&](RowStyle style) { return split_row(line, style, dialect).has_value(); });
}

struct LabelledRow {
    std::string label;
    std::string_view rest;
};

/// Splits off the first word as the row's label.
LabelledRow split_label(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("| "), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t;,|:)"));
    line.remove_prefix(word.size());
    if (line.starts_with(':') || line.starts_with(')')) line.remove_prefix(1);
    if (line.starts_with(' ')) line.remove_prefix(1);
    return {strings::lower(word), line};
}

/// Returns the label of the first row, or nothing if the rows have no labels.
std::optional<char> first_row_label(const Paragraph& lines, std::size_t rows) {
    for (const char first : std::string_view("10a")) {
        std::size_t row = 0;
        const auto has_label = [&](const Line& line) {
            return split_label(line.text).label == label(first, row);
        };
        while (row < rows && std::ranges::any_of(lines, has_label)) ++row;
        if (row == rows) return first;
    }
    return std::nullopt;
}

/// Changes "1. XO." to "1 XO." if all the lines are numbered that way. Otherwise the dot is kept,
/// because it may be a square.
Paragraph without_list_dots(const Paragraph& paragraph, std::size_t rows) {
    Paragraph lines = paragraph;
    for (Line& line : lines) {
        const std::size_t dot = line.text.find(". ");
        if (!strings::parse_number(line.text.substr(0, dot)) || dot == std::string::npos)
            return paragraph;
        line.text.erase(dot, 1);
    }
    return first_row_label(lines, rows) ? lines : paragraph;
}

/// Returns whether the line labels the columns, as "a b c" does. If the rows are labelled, "1 2 3"
/// and "0 1 2" also count. Any number of columns is accepted.
bool is_axis(std::string_view line, bool rows_are_labelled) {
    std::string labels = strings::lower(line);
    std::erase_if(labels, [](char c) { return has_any({&c, 1}, " \t;,|"); });
    const auto begins = [&](std::string_view axis) { return axis.starts_with(labels); };
    // Go boards have no column I.
    const bool letters = begins("abcdefghijklmnopqrs") || begins("abcdefghjklmnopqrst");
    const bool numbers =
        begins("12345678910111213141516171819") || begins("0123456789101112131415161718");
    return labels.size() > 2 && (letters || (numbers && rows_are_labelled));
}

bool is_gap(const Line& line) {
    return !line.from_list && only(line.text, " \t;,");
}

/// Groups the lines into bands, which are separated by rules. It drops the rules and the axes.
std::vector<Paragraph> bands_of(const Paragraph& lines, bool labelled, const Dialect& dialect) {
    bool barred = false;
    bool underlined = false;
    std::size_t possible_rows = 0;
    for (const Line& line : lines) {
        const bool rule = is_rule(line.text);
        barred = barred || (!rule && has_any(line.text, "|"));
        underlined = underlined || (!rule && (line.text.find("_|") != std::string::npos));
        if (fits_row(line.text, dialect) && (!rule || has_any(line.text, "|"))) ++possible_rows;
    }
    // A line that could be empty squares is a row, unless the drawing needs a rule here.
    const auto separates_bands = [&](std::string_view text, bool under_axis) {
        if (!is_rule(text)) return false;
        if (!fits_row(text, dialect)) return true;
        if (!has_any(text, "|")) return barred;
        if (text.find("__") != std::string_view::npos)
            return !underlined && possible_rows != dialect.rows();
        return under_axis;
    };
    std::vector<Paragraph> bands(1);
    bool under_axis = false;
    for (const Line& line : lines) {
        const bool axis = is_axis(line.text, labelled);
        if (axis || separates_bands(line.text, under_axis))
            bands.emplace_back();
        else
            bands.back().push_back(line);
        under_axis = axis;
    }
    // If the bands are always separated by two rules or by an axis, each is a whole board.
    const auto both_filled = [](const auto& a, const auto& b) { return !a.empty() && !b.empty(); };
    if (std::ranges::adjacent_find(bands, both_filled) == bands.end())
        for (std::size_t index = 1; index < bands.size(); ++index)
            std::ranges::copy(std::exchange(bands[index], {}), std::back_inserter(bands[0]));
    std::erase_if(bands, [](const Paragraph& band) { return band.empty(); });
    return bands;
}

/// In a tall drawing each band is one row, and its other lines hold only bars.
Parsed<Paragraph> rows_of(const std::vector<Paragraph>& bands, std::size_t height) {
    const auto is_padded = [](const Paragraph& band) {
        return band.size() > 1 && std::ranges::any_of(band, is_bars);
    };
    const bool single_rows = !bands.empty() && bands[0].size() == 1 && bands.back().size() == 1;
    const bool tall = bands.size() > 1 && !single_rows && std::ranges::any_of(bands, is_padded);
    Paragraph rows;
    for (Paragraph band : bands) {
        if (tall) std::ranges::partition(band, [](const Line& line) { return !is_bars(line); });
        if (tall && band.size() > 1 && !is_bars(band[1]))
            return Problem{
                "two lines between the same rules have marks. Put a rule between rows, and a blank "
                "line between boards."};
        rows.insert(rows.end(), band.begin(), tall ? band.begin() + 1 : band.end());
    }
    const auto underlined = [](auto& row) { return row.text.find("__") != std::string::npos; };
    if (rows.size() > height && std::ranges::any_of(rows, is_bars) &&
        std::ranges::any_of(rows, underlined))
        return Problem{
            "the underscores could be rules or empty squares. Put a blank line between boards."};
    return rows;
}

/// Returns whether lines of only spaces or commas are gaps between boards, and not empty rows.
bool gaps_separate_boards(const Paragraph& rows, std::size_t height) {
    std::size_t run = 0;
    for (const Line& row : rows) {
        if (is_gap(row) && run % height != 0) return false;
        run += is_gap(row) ? 0U : 1U;
    }
    return run % height == 0 && (run > 0 || rows.size() != height || only(rows[0].text, " "));
}

/// Removes the row labels, including those on the right if every row repeats its label there. A
/// grid that is labelled from the bottom is turned over, so that its squares keep their names.
std::optional<Reading> remove_labels(Paragraph& rows, char first, std::size_t height) {
    const bool on_both_sides = std::ranges::all_of(rows, [](const Line& row) {
        return strings::lower(row.text).ends_with(" " + split_label(row.text).label);
    });
    for (std::size_t top = 0; top + height <= rows.size(); top += height)
        if (split_label(rows[top].text).label == label(first, height - 1))
            std::ranges::reverse(std::span(rows).subspan(top, height));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        LabelledRow row = split_label(rows[index].text);
        const std::string wanted = label(first, index % height);
        if (row.label != wanted && row.label != label(first, index))
            return {{rows[index].number, Problem{"this row should be labelled " + wanted + "."}}};
        if (on_both_sides) row.rest.remove_suffix(std::min(row.label.size() + 1, row.rest.size()));
        rows[index].text = std::string(row.rest);
    }
    return std::nullopt;
}

Reading read_grid(std::span<const Line> rows, bool labelled, const Dialect& dialect) {
    // A delimiter directly after each label only marks the end of the label.
    const auto is_framed = [](const Line& row) { return row.text.find_first_of(delimiters) == 0; };
    const bool left_frame = labelled && std::ranges::all_of(rows, is_framed);
    std::vector<Tokens> readings;
    for (const RowStyle style : row_styles) {
        if (left_frame && !style.left_frame) continue;
        Tokens tokens;
        for (const Line& row : rows)
            std::ranges::copy(split_row(row.text, style, dialect).value_or(Tokens{}),
                              std::back_inserter(tokens));
        if (tokens.size() == dialect.squares()) readings.push_back(tokens);
    }
    const auto barred = [](const Line& row) { return has_any(row.text, "|"); };
    if (!std::ranges::all_of(rows, barred) && std::ranges::any_of(rows, barred)) readings.clear();
    const std::uint64_t top = std::min(rows.front().number, rows.back().number);
    if (!readings.empty()) return {top, agreed_board(readings, dialect)};
    for (const Line& row : rows)
        if (!fits_row(row.text, dialect))
            return {row.number, parse_error(row.text, dialect.cols(), dialect)};
    return {top, Problem{"the rows do not have their bars or commas in the same places."}};
}

/// Returns a single error for rows that do not form complete boards.
Reading incomplete_grid_error(const Paragraph& rows, const Dialect& dialect) {
    if (rows.size() == dialect.rows() + 1 && is_axis(rows.front().text, true))
        return {rows.front().number,
                Problem{"this could be a header, or a row of numbered squares. Delete the header, "
                        "or give the --size of a taller board."}};
    for (const Line& end : {rows.front(), rows.back()})
        if (rows.size() == dialect.rows() + 1 && is_rule(end.text))
            return {end.number, Problem{"this could be a rule, or a row of empty squares. Delete "
                                        "the rule, or give the --size of a taller board."}};
    const auto width = [&](const Line& row) {
        return fits_row(row.text, dialect) ? dialect.cols()
                                           : loose_tokens(row.text, dialect).size();
    };
    const auto is_invalid = [&](auto token) { return meaning(token, dialect) == Meaning::Invalid; };
    for (const Line& row : rows) {
        const bool odd = rows.size() < 3 || width(row) != width(rows[0]) || width(row) < 3;
        const bool mistyped = std::ranges::any_of(loose_tokens(row.text, dialect), is_invalid);
        const bool like_board = 2 * width(row) > dialect.cols() + dialect.squares();
        const std::size_t wanted = like_board ? dialect.squares() : dialect.cols();
        if (has_word(row.text, dialect) || mistyped || (odd && !fits_row(row.text, dialect)))
            return {row.number, parse_error(row.text, wanted, dialect)};
    }
    const auto widest = std::ranges::max(rows, {}, width);
    return {rows[0].number, wrong_size_error(width(widest), rows.size(), dialect)};
}

std::vector<Reading> read_grids(const Paragraph& paragraph, const Dialect& dialect) {
    const std::size_t height = dialect.rows();
    const Paragraph lines = without_list_dots(paragraph, height);
    const std::optional<char> first_label = first_row_label(lines, height);
    const bool labelled = first_label.has_value();
    const Parsed<Paragraph> found = rows_of(bands_of(lines, labelled, dialect), height);
    if (!found) return {{paragraph[0].number, found.problem()}};
    Paragraph rows = *found;
    if (gaps_separate_boards(rows, height)) {
        const auto gaps = static_cast<std::size_t>(std::ranges::count_if(rows, is_gap));
        const auto has_symbol = [](const Line& row) {
            return has_any(row.text, ".-_*BbEe123456789");
        };
        if (gaps > 0 && gaps < rows.size() && gaps % height == 0 &&
            std::ranges::none_of(rows, has_symbol))
            return {{rows[0].number, Problem{"the lines without marks could be empty rows, or gaps "
                                             "between boards. Write dots for empty squares."}}};
        std::erase_if(rows, is_gap);
    }
    if (const auto problem = first_label ? remove_labels(rows, *first_label, height) : std::nullopt)
        return {*problem};
    const auto fits = [&](const Line& row) { return fits_row(row.text, dialect); };
    if (!rows.empty() && (std::ranges::none_of(rows, fits) || rows.size() % height != 0))
        return {incomplete_grid_error(rows, dialect)};
    std::vector<Reading> readings;
    for (std::size_t top = 0; top < rows.size(); top += height)
        readings.push_back(read_grid(std::span(rows).subspan(top, height), labelled, dialect));
    return readings;
}

/// Returns how many rows the line holds, if they are separated by two or more spaces.
std::size_t rows_side_by_side(const Line& line, const Dialect& dialect) {
    const auto is_row = [&](std::string_view text) {
        const auto [word, rest] = split_label(text);
        return fits_row(text, dialect) || (is_token(word, dialect) && fits_row(rest, dialect));
    };
    if (line.from_list || line.text.find("  ") == std::string::npos || is_row(line.text)) return 0;
    std::size_t count = 0;
    for (std::string_view rest = strings::trim(line.text); !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find("  "));
        rest = strings::trim(rest.substr(piece.size()));
        if (!is_row(piece) && piece != "|" && !is_label(piece, dialect)) return 0;
        count += is_row(piece) ? 1U : 0U;
    }
    return count;
}

/// Returns the board if the line is a valid one by itself.
std::optional<Board> board_in(const Line& line, const Dialect& dialect) {
    const auto board = read_one_line(line, dialect);
    return board && *board ? std::optional(**board) : std::nullopt;
}

/// Reads each line as one row from each of `height` grids, and returns every grid as a one-line
/// board. Row labels are dropped. A line that cannot be split in that way leaves its rows out.
Paragraph grids_side_by_side(const Paragraph& lines, char delimiter, std::size_t height) {
    const bool labelled = first_row_label(lines, height).has_value();
    Paragraph grids(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view text = lines[index].text;
        const Tokens rows =
            strings::words(labelled ? split_label(text).rest : text, {&delimiter, 1});
        for (std::size_t at = 0; rows.size() == height && at < height; ++at) {
            std::string& grid = grids[index - index % height + at].text;
            grid += (grid.empty() ? "" : "/") + std::string(rows[at]);
        }
    }
    return grids;
}

}  // namespace

bool belongs_to_grid(const Line& line, const Dialect& dialect) {
    if (has_any(line.text, "/")) return false;
    const LabelledRow row = has_any(line.text, "|") ? split_label(line.text) : LabelledRow{};
    const bool labelled = is_label(row.label, dialect) && is_token(row.label, dialect);
    const std::size_t rows = rows_side_by_side(line, dialect);
    const bool fits = fits_row(line.text, dialect) || (labelled && fits_row(row.rest, dialect)) ||
                      rows == dialect.rows() || (rows > 1 && !board_in(line, dialect));
    return fits && !is_prose(line.text, dialect) && !(line.whole_list && board_in(line, dialect));
}

bool is_rule(std::string_view line) {
    return only(line, "-_=+|: ") && has_any(line, "-_=+");
}

bool is_bars(const Line& line) {
    return only(line.text, "| ") && has_any(line.text, "|");
}

std::vector<Reading> read_paragraph(const Paragraph& lines, const Dialect& dialect) {
    std::size_t wide = 0;
    // Lines like "X   O   X" and [" X ", "   ", " O "] could be rows, or whole boards.
    std::vector<Reading> alone;
    for (const Line& line : lines) {
        const bool is_wide = rows_side_by_side(line, dialect) > 1;
        wide += is_wide ? 1U : 0U;
        const bool is_run = !has_any(line.text, delimiters) && !only(line.text, " ");
        if (!is_wide && !is_run && !line.from_list) continue;
        if (const auto board = board_in(line, dialect)) alone.push_back({line.number, *board});
    }
    const bool each_is_a_board = alone.size() == lines.size();
    if (each_is_a_board && wide == lines.size() && wide % dialect.rows() != 0) return alone;
    if (wide >= dialect.rows() && !std::ranges::all_of(lines, is_rule, &Line::text))
        return {{lines[0].number, Problem{side_by_side}}};
    std::vector<Reading> grids = read_grids(lines, dialect);
    if (grids.empty() || !each_is_a_board) return grids;
    if (lines[0].from_list && !grids[0].board) return alone;
    return {{lines[0].number,
             Problem{"this could be one row, or a board with spaces for its empty squares. "
                     "Write dots for those, or slashes between the rows."}}};
}

std::optional<Problem> second_reading_error(const Paragraph& lines, const Dialect& dialect,
                                            Player opener) {
    if (lines.empty() || lines.size() % dialect.rows() != 0) return std::nullopt;
    const auto is_list_row = [&](const Line& line) {
        return line.from_list && fits_row(line.text, dialect) &&
               std::ranges::all_of(strings::split(line.text, ","), is_centred);
    };
    if (lines.size() == dialect.rows() && std::ranges::all_of(lines, is_list_row))
        return Problem{"these lists could be the rows of one board, or a board each. Write dots."};
    if (std::ranges::any_of(lines, &Line::from_list)) return std::nullopt;
    const auto read = [&](const Line& line) { return board_in(line, dialect); };
    const auto is_possible = [&](const Line& grid) {
        return read(grid) && std::holds_alternative<Standing>(judge(*read(grid), opener));
    };
    for (const char delimiter : std::string_view("\t;,| ")) {
        const Paragraph grids = grids_side_by_side(lines, delimiter, dialect.rows());
        if (std::ranges::all_of(grids, is_possible) &&
            !std::ranges::equal(grids, lines, {}, read, read))
            return Problem{side_by_side};
    }
    return std::nullopt;
}

}  // namespace tictactoe::boards
