#include "boards/board_reader.hpp"

#include <algorithm>
#include <utility>

#include "boards/symbols.hpp"
#include "strings/look_alikes.hpp"
#include "strings/strings.hpp"

namespace tictactoe::boards {
namespace {

using strings::only;

/// The square that a header's field names: "b2", or on 3x3 "TL" or "top-left".
std::optional<Square> named_square(std::string_view field) {
    const std::string name = strings::lower(strings::trim(field));
    if (const auto square = parse_square(name)) return square;
    const auto words = strings::words(name, " -_");
    if (words.empty() || (words.size() == 1 && name.size() != 2)) return std::nullopt;
    const auto index = [](char initial, std::string_view initials) {
        return static_cast<int>(initials.find(initial == 'c' ? 'm' : initial));
    };
    return Square{index(words.size() > 1 ? words[1][0] : name[1], "lmr"), index(name[0], "tmb")};
}

std::vector<std::size_t> header_columns(std::string_view line, const Rules& rules) {
    std::vector<std::optional<Square>> named;
    for (const auto field : strings::split(line, separators)) named.push_back(named_square(field));
    std::vector<std::size_t> columns;
    for (const Square square : rules.squares()) {
        if (std::ranges::count(named, square) != 1) return {};
        columns.push_back(
            static_cast<std::size_t>(std::ranges::find(named, square) - named.begin()));
    }
    return columns;
}

/// A line with several lone marks, or with the shape of squares, is a board gone wrong.
bool is_title(std::string_view line, const Rules& rules) {
    const auto is_square = [](std::string_view word) {
        return only(word, "XxOo.-_*BbEe") && !only(word, "-*");
    };
    const bool numeric = only(line, "0123456789XxOo-. \t;,|/");
    const bool shaped = numeric && (cut_board(line, rules) || cut_row(line, rules) ||
                                    strings::has_any(line, "XxOo"));
    return mostly_not_marks(line) && !shaped &&
           std::ranges::count_if(strings::words(line, " \t;,|/"), is_square) < 5;
}

}  // namespace

std::vector<Reading> BoardReader::take(std::uint64_t number, std::string_view line) {
    sort_line(number, unwrap(strings::fold(line)));
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::finish() {
    collect(true);
    return std::exchange(ready_, {});
}

void BoardReader::sort_line(std::uint64_t number, std::string_view line) {
    if (line == "#") return;
    const bool after_row = std::exchange(after_row_, false);
    if (only(line, " ")) {
        collect(!grid_.add_spaces(number, line));
    } else if (grid_.is_decoration(line) ||
               (after_row && only(line, "-_ ") && !cut_row(line, rules_))) {
        grid_.add_decoration(line);
    } else if (!take_bare_separators(number, line) && !take_heading(line)) {
        take_squares(number, line);
    }
}

/// A spreadsheet saves an empty row as separators, and that is also how some write empty squares.
bool BoardReader::take_bare_separators(std::uint64_t number, std::string_view line) {
    if (!only(line, "\t;, ")) return false;
    const bool is_row = cut_row(line, rules_).has_value();
    if (is_row && (!grid_.empty() || !seen_board_ || seen_blank_square_)) return false;
    const bool is_board = !is_row && cut_board(line, rules_);
    if (is_board && !seen_board_ && !seen_heading_) return false;
    collect(true);
    if (is_board && seen_blank_square_)
        emit({number, Problem{"this could be an empty board or an empty line. Write the word "
                              "empty for the board, or delete the line."}});
    return true;
}

bool BoardReader::take_heading(std::string_view line) {
    if (seen_board_ || !grid_.empty()) return false;
    if (auto columns = header_columns(line, rules_); !columns.empty()) {
        columns_ = std::move(columns);
    } else if (const auto cells = cut_board(line, rules_);
               (cells && to_board(*cells, rules_)) || !is_title(line, rules_)) {
        return false;
    }
    dashes_.reset();
    seen_heading_ = true;
    return true;
}

void BoardReader::take_squares(std::uint64_t number, std::string_view line) {
    const int squares = rules_.cols() * rules_.rows();
    const bool is_row = cut_row(line, rules_).has_value();
    const bool separated = strings::has_any(line, separators);
    // " X | O | X " is a row, although three squares' width stands between its bars.
    const bool padded_row = strings::has_any(line, "\t;,|") && !strings::has_any(line, "/") &&
                            count_cells(line) <= rules_.cols() + 1;
    const auto whole = padded_row ? std::nullopt : cut_board(line, rules_);
    if (!columns_.empty() && separated) {
        add_whole({number, cut_by_header(line)});
    } else if (whole && is_row && !separated && to_board(*whole, rules_)) {
        add_whole({number, Problem{"this could be one row, or a board with spaces for its empty "
                                   "squares. Write dots for those, or slashes between the rows."}});
    } else if (whole && only(line, "-_ ") && grid_.empty()) {
        collect(true);
        dashes_ = {number, *whole};
    } else if (whole && (!is_row || separated)) {
        add_whole({number, *whole});
    } else if (!is_row && (2 * count_cells(line) >= rules_.cols() + squares ||
                           (grid_.empty() && is_title(line, rules_)) ||
                           line.find('/') != std::string_view::npos)) {
        add_whole({number, misfit(line, squares, rules_)});
    } else {
        dashes_.reset();
        grid_.add_row(number, line);
        after_row_ = true;
        collect(false);
    }
}

Parsed<Cells> BoardReader::cut_by_header(std::string_view line) const {
    const auto fields = strings::split(line, separators);
    Cells cells;
    for (const std::size_t column : columns_) {
        const auto cell = column < fields.size() ? cut_cell(fields[column]) : std::nullopt;
        if (!cell)
            return Problem{"field " + std::to_string(column + 1) +
                           " is missing or is not one mark, and the header names it as a square."};
        cells.push_back(*cell);
    }
    return cells;
}

void BoardReader::add_whole(const Written& written) {
    collect(true);
    emit(written);
}

void BoardReader::collect(bool grid_ended) {
    if (dashes_) emit(*std::exchange(dashes_, std::nullopt));
    for (const Written& written : grid_.take(grid_ended)) emit(written);
}

void BoardReader::emit(const Written& written) {
    seen_board_ = true;
    if (written.cells) {
        seen_blank_square_ = seen_blank_square_ || std::ranges::count(*written.cells, "") > 0;
        ready_.push_back({written.line, to_board(*written.cells, rules_)});
    } else {
        ready_.push_back({written.line, written.cells.problem()});
    }
}

Parsed<Board> read_board(std::string_view text, const Rules& rules) {
    const auto lines = strings::words(text, "\r\n");
    if (lines.size() <= 1) {
        const std::string line = unwrap(strings::fold(lines.empty() ? "" : lines.front()));
        if (const auto cells = cut_board(line, rules)) return to_board(*cells, rules);
        if (line.empty()) return Problem{"this is blank. For the empty board, write empty."};
        return misfit(line, rules.cols() * rules.rows(), rules);
    }
    BoardReader reader(rules);
    std::vector<Reading> readings;
    for (const std::string_view line : lines)
        std::ranges::move(reader.take(0, line), std::back_inserter(readings));
    std::ranges::move(reader.finish(), std::back_inserter(readings));
    if (readings.size() == 1) return readings.front().board;
    return Problem{"this is not one board. Give each board as an argument of its own."};
}

}  // namespace tictactoe::boards
