#include "tools/boards/grid.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "support/strings/strings.hpp"
#include "tools/boards/one_line.hpp"
#include "tools/boards/parse_error.hpp"

namespace tictactoe::boards {
namespace {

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

/// Rows and columns count from 1, from 0 or from a.
constexpr std::string_view first_labels = "10a";

std::string label(char first, std::size_t index) {
    if (first == 'a') return {static_cast<char>('a' + index)};
    return std::to_string(index + (first == '1' ? 1 : 0));
}

/// Removes spaces, or an equal number of underscores, from both ends of the field.
std::string_view unpadded(std::string_view field) {
    field = strings::trim(field);
    if (field.size() > 1 && strings::only(field, "_")) return {};
    while (field.size() > 2 && field.starts_with('_') && field.ends_with('_'))
        field = field.substr(1, field.size() - 2);
    return field;
}

bool is_centred(std::string_view field) {
    return strings::only(field, " ") ||
           field.find_first_not_of(' ') + field.find_last_not_of(' ') + 1 == field.size();
}

std::optional<Tokens> split_row(std::string_view line, RowStyle style, const Dialect& dialect) {
    const std::size_t first = line.find_first_of(delimiters);
    if (first == std::string_view::npos)
        return style.left_frame || style.right_frame ? std::nullopt
                                                     : split_run(line, dialect.cols(), dialect);
    if (line[first] == '/' || (style.doubled && line[first] != '|')) return std::nullopt;

    Tokens fields = strings::split(line, line.substr(first, 1));
    if (style.doubled)
        fields.erase(std::remove(fields.begin() + 1, fields.end() - 1, ""), fields.end() - 1);
    if ((style.left_frame && !strings::only(fields.front(), " ")) ||
        (style.right_frame && !strings::only(fields.back(), " ")))
        return std::nullopt;
    // "|X  |" is a framed run, although three fields can be made of it.
    const bool off_centre =
        fields.size() == 3 && fields[0].empty() && fields[2].empty() && !is_centred(fields[1]);
    if (style.right_frame) fields.pop_back();
    if (style.left_frame) fields.erase(fields.begin());
    if (style.frame_only)
        return fields.size() == 1 && line[first] == '|'
                   ? split_run(fields[0], dialect.cols(), dialect)
                   : std::nullopt;
    std::ranges::transform(fields, fields.begin(), unpadded);
    const bool all_tokens =
        std::ranges::all_of(fields, [&](auto field) { return is_token(field, dialect); });
    return fields.size() == dialect.cols() && all_tokens && !off_centre ? std::optional(fields)
                                                                        : std::nullopt;
}

bool fits_row(std::string_view line, const Dialect& dialect) {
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
    for (const char first : first_labels) {
        std::size_t row = 0;
        const auto has_label = [&](const NumberedLine& line) {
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
    for (NumberedLine& line : lines) {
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
    const std::string found = strings::lower(line);
    const Tokens words = strings::words(found, " \t;,|");
    const std::string joined = strings::join({words.begin(), words.end()}, "");
    // Go boards have no column I.
    for (const std::string_view axis :
         {"abcdefghijklmnopqrs", "abcdefghjklmnopqrst", rows_are_labelled ? "123456789" : ""})
        if (joined.size() > 2 && axis.starts_with(joined)) return true;
    return std::ranges::any_of(rows_are_labelled ? first_labels : "a", [&](char first) {
        std::size_t count = 0;
        while (count < words.size() && words[count] == label(first, count)) ++count;
        return count > 2 && count == words.size();
    });
}

bool is_bars(const NumberedLine& line) {
    return strings::only(line.text, "| ") && strings::has_any(line.text, "|");
}

bool is_gap(const NumberedLine& line) {
    return !line.from_list && strings::only(line.text, " \t;,");
}

/// Groups the lines into bands, which are separated by grid lines. The grid lines and the axes are
/// left out.
std::vector<Paragraph> bands_of(const Paragraph& lines, bool labelled, const Dialect& dialect) {
    bool barred = false;
    bool underlined = false;
    std::size_t possible_rows = 0;
    for (const NumberedLine& line : lines) {
        const bool like_grid_line = looks_like_grid_line(line.text);
        barred = barred || (!like_grid_line && strings::has_any(line.text, "|"));
        underlined = underlined || (!like_grid_line && (line.text.find("_|") != std::string::npos));
        possible_rows +=
            fits_row(line.text, dialect) && (!like_grid_line || strings::has_any(line.text, "|"))
                ? 1U
                : 0U;
    }
    // A line that could be empty squares is a row, unless the drawing needs a grid line here.
    const auto is_grid_line = [&](std::string_view text, bool under_axis) {
        if (!looks_like_grid_line(text)) return false;
        if (!fits_row(text, dialect)) return true;
        if (!strings::has_any(text, "|")) return barred;
        if (text.find("__") != std::string_view::npos)
            return !underlined && possible_rows != dialect.rows();
        return under_axis;
    };
    std::vector<Paragraph> bands(1);
    bool under_axis = false;
    for (const NumberedLine& line : lines) {
        const bool axis = is_axis(line.text, labelled);
        if (axis || is_grid_line(line.text, under_axis))
            bands.emplace_back();
        else
            bands.back().push_back(line);
        under_axis = axis;
    }
    // If the bands are always separated by two grid lines or by an axis, each is a whole board.
    const auto both_filled = [](const Paragraph& a, const Paragraph& b) {
        return !a.empty() && !b.empty();
    };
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
    const bool grid_line_after_each_row =
        !bands.empty() && bands.front().size() == 1 && bands.back().size() == 1;
    const bool tall =
        bands.size() > 1 && !grid_line_after_each_row && std::ranges::any_of(bands, is_padded);
    Paragraph rows;
    for (Paragraph band : bands) {
        if (tall)
            std::ranges::partition(band, [](const NumberedLine& line) { return !is_bars(line); });
        if (tall && band.size() > 1 && !is_bars(band[1]))
            return Problem{
                "two lines between the same rules have marks. Put a rule between rows, and a blank "
                "line between boards."};
        rows.insert(rows.end(), band.begin(), tall ? band.begin() + 1 : band.end());
    }
    const auto is_underlined = [](const NumberedLine& row) {
        return row.text.find("__") != std::string::npos;
    };
    if (rows.size() > height && std::ranges::any_of(rows, is_bars) &&
        std::ranges::any_of(rows, is_underlined))
        return Problem{
            "the underscores could be rules or empty squares. Put a blank line between boards."};
    return rows;
}

/// Returns whether lines of only spaces or commas are gaps between boards, and not empty rows.
bool gaps_separate_boards(const Paragraph& rows, std::size_t height) {
    std::size_t run = 0;
    for (const NumberedLine& row : rows) {
        if (is_gap(row) && run % height != 0) return false;
        run += is_gap(row) ? 0U : 1U;
    }
    return run % height == 0 &&
           (run > 0 || rows.size() != height || strings::only(rows[0].text, " "));
}

/// Removes the row labels, including those on the right if every row repeats its label there. A
/// grid that is labelled from the bottom is turned over, so that its squares keep their names.
std::optional<Reading> remove_labels(Paragraph& rows, char first, std::size_t height) {
    const bool on_both_sides = std::ranges::all_of(rows, [](const NumberedLine& row) {
        return strings::lower(row.text).ends_with(" " + split_label(row.text).label);
    });
    for (std::size_t top = 0; top + height <= rows.size(); top += height)
        if (split_label(rows[top].text).label == label(first, height - 1))
            std::ranges::reverse(std::span(rows).subspan(top, height));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        LabelledRow row = split_label(rows[index].text);
        const std::string wanted = label(first, index % height);
        if (row.label != wanted && row.label != label(first, index))
            return Reading{rows[index].number,
                           Problem{"this row should be labelled " + wanted + "."}};
        if (on_both_sides) row.rest.remove_suffix(std::min(row.label.size() + 1, row.rest.size()));
        rows[index].text = std::string(row.rest);
    }
    return std::nullopt;
}

Reading read_grid(std::span<const NumberedLine> rows, bool labelled, const Dialect& dialect) {
    // A delimiter directly after each label only marks the end of the label.
    const bool left_frame = labelled && std::ranges::all_of(rows, [](const NumberedLine& row) {
                                return row.text.find_first_of(delimiters) == 0;
                            });
    std::vector<Tokens> readings;
    for (const RowStyle style : row_styles) {
        if (left_frame && !style.left_frame) continue;
        Tokens tokens;
        for (const NumberedLine& row : rows)
            std::ranges::copy(split_row(row.text, style, dialect).value_or(Tokens{}),
                              std::back_inserter(tokens));
        if (tokens.size() == dialect.squares()) readings.push_back(tokens);
    }
    const auto barred = [](const NumberedLine& row) { return strings::has_any(row.text, "|"); };
    if (!std::ranges::all_of(rows, barred) && std::ranges::any_of(rows, barred)) readings.clear();
    const std::uint64_t top = std::min(rows.front().number, rows.back().number);
    if (!readings.empty()) return {top, agreed_board(readings, dialect)};
    for (const NumberedLine& row : rows)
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
    for (const NumberedLine& end : {rows.front(), rows.back()})
        if (rows.size() == dialect.rows() + 1 && looks_like_grid_line(end.text))
            return {end.number, Problem{"this could be a rule, or a row of empty squares. Delete "
                                        "the rule, or give the --size of a taller board."}};
    const auto width = [&](const NumberedLine& row) {
        return fits_row(row.text, dialect) ? dialect.cols() : count_squares(row.text, dialect);
    };
    for (const NumberedLine& row : rows) {
        const bool odd = rows.size() < 3 || width(row) != width(rows[0]) || width(row) < 3;
        if (has_word(row.text, dialect) || first_invalid_token(row.text, dialect) ||
            (odd && !fits_row(row.text, dialect)))
            return {row.number, parse_error(row.text,
                                            2 * width(row) > dialect.cols() + dialect.squares()
                                                ? dialect.squares()
                                                : dialect.cols(),
                                            dialect)};
    }
    const auto widest = std::ranges::max(rows, {}, width);
    return {rows[0].number, wrong_size_error(width(widest), rows.size(), dialect)};
}

}  // namespace

bool has_shape_of_row(std::string_view line, const Dialect& dialect) {
    if (strings::has_any(line, "/")) return false;
    const LabelledRow row = split_label(line);
    const bool labelled =
        strings::has_any(line, "|") && is_token(row.label, dialect) && is_label(row.label, dialect);
    return fits_row(line, dialect) || (labelled && fits_row(row.rest, dialect));
}

std::size_t rows_side_by_side(std::string_view line, const Dialect& dialect) {
    if (line.find("  ") == std::string_view::npos) return 0;
    const LabelledRow row = split_label(line);
    if (fits_row(line, dialect) || (is_token(row.label, dialect) && fits_row(row.rest, dialect)))
        return 0;
    std::size_t count = 0;
    for (line = strings::trim(line); !line.empty();) {
        const std::string_view piece = line.substr(0, line.find("  "));
        line = strings::trim(line.substr(piece.size()));
        if (fits_row(piece, dialect) || fits_row(split_label(piece).rest, dialect))
            ++count;
        else if (piece != "|" && !is_label(piece, dialect))
            return 0;
    }
    return count;
}

bool looks_like_grid_line(std::string_view line) {
    return strings::only(line, "-_=+|: ") && strings::has_any(line, "-_=+");
}

bool may_be_tall(const Paragraph& paragraph) {
    return std::ranges::any_of(paragraph, is_bars);
}

std::vector<Reading> read_grids(const Paragraph& paragraph, const Dialect& dialect) {
    const std::size_t height = dialect.rows();
    const Paragraph lines = without_list_dots(paragraph, height);
    const std::optional<char> first_label = first_row_label(lines, height);
    const Parsed<Paragraph> found =
        rows_of(bands_of(lines, first_label.has_value(), dialect), height);
    if (!found) return {{paragraph[0].number, found.problem()}};
    Paragraph rows = *found;
    if (gaps_separate_boards(rows, height)) {
        const auto gaps = static_cast<std::size_t>(std::ranges::count_if(rows, is_gap));
        const auto has_empty_symbol = [](const NumberedLine& row) {
            return strings::has_any(row.text, ".-_*BbEe123456789");
        };
        if (gaps > 0 && gaps < rows.size() && gaps % height == 0 &&
            std::ranges::none_of(rows, has_empty_symbol))
            return {{rows[0].number, Problem{"the lines without marks could be empty rows, or gaps "
                                             "between boards. Write dots for empty squares."}}};
        std::erase_if(rows, is_gap);
    }
    if (const auto problem = first_label ? remove_labels(rows, *first_label, height) : std::nullopt)
        return {*problem};
    const bool none_fit =
        std::ranges::none_of(rows, [&](const auto& row) { return fits_row(row.text, dialect); });
    if (!rows.empty() && (none_fit || rows.size() % height != 0))
        return {incomplete_grid_error(rows, dialect)};
    std::vector<Reading> readings;
    for (std::size_t top = 0; top < rows.size(); top += height)
        readings.push_back(
            read_grid(std::span(rows).subspan(top, height), first_label.has_value(), dialect));
    return readings;
}

}  // namespace tictactoe::boards
