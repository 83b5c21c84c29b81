#include "tools/boards/board_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/strings/look_alikes.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "tools/boards/lists.hpp"
#include "tools/boards/one_line.hpp"
#include "tools/boards/parse_error.hpp"

namespace tictactoe::boards {
namespace {

using strings::only;

/// Returns nothing if the text matches no one-line format. A list cannot contain labels.
std::optional<Parsed<Board>> read_one_line(const NumberedLine& line, const Dialect& dialect) {
    const auto bare = split_board(line.text, dialect);
    std::optional<Parsed<Board>> board;
    if (bare) board = to_board(*bare, dialect);
    if (line.from_list || (board && *board)) return board;
    const std::vector<Tokens> readings = split_labelled_board(line.text, dialect);
    return readings.empty() ? board : agreed_board(readings, dialect);
}

bool is_date(std::string_view text) {
    const Tokens parts = strings::split(strings::trim(text), "-/.");
    const auto is_number = [](std::string_view part) {
        return strings::parse_number(part).has_value();
    };
    return parts.size() == 3 && std::ranges::all_of(parts, is_number) && parts[1].size() <= 2 &&
           parts[0].size() + parts[2].size() > 4;
}

/// Returns whether the line has words that no typo in a board could produce. A board written in
/// unknown letters uses at most three different ones.
bool is_prose(std::string_view line, const Dialect& dialect) {
    if (is_date(line)) return true;
    std::set<char> letters(line.begin(), line.end());
    for (const char c : std::string(delimiters) + ' ') letters.erase(c);
    const bool in_fields = strings::has_any(line, delimiters) && split_board(line, dialect);
    return letters.size() > 3 && has_word(line, dialect) && !has_squares(line, dialect) &&
           !in_fields;
}

/// NumPy prints an array's type after its last bracket, as in "], dtype=object)".
std::string without_array_type(std::string_view line) {
    const std::size_t type = line.find("], dtype=");
    if (type == std::string_view::npos || line.find(')', type) != line.find_last_not_of(' '))
        return std::string(line);
    return std::string(line.substr(0, type)) + "])";
}

/// Returns the line without its comment, quotes and brackets.
NumberedLine unwrapped(std::uint64_t number, std::string_view folded, int& open_brackets,
                       const Dialect& dialect) {
    std::string text = without_array_type(folded.substr(0, folded.find(" #")));
    if (strings::trim(text).empty()) open_brackets = 0;
    if (open_brackets == 0 && !strings::has_any(text, "\"[{(")) return {number, std::move(text)};
    const bool is_remark =
        open_brackets == 0 && !strings::has_any(text, "[{") && is_prose(text, dialect);
    if (!is_remark)
        if (auto fields = list_as_fields(text, open_brackets, dialect))
            return {number, std::move(*fields), true};
    return {number, unquoted(text, dialect)};
}

}  // namespace

std::vector<Reading> BoardReader::take(std::uint64_t number, std::string_view line) {
    const std::string folded = strings::fold(line);
    if (strings::trim(folded).starts_with('#')) {
        if (skipped_.empty()) skipped_ = "comments, which start with #";
    } else {
        const bool is_code_fence = strings::trim(line).starts_with("```");
        sort_line(unwrapped(number, is_code_fence ? "" : folded, open_brackets_, dialect_));
    }
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::pause() {
    if (!may_be_tall(paragraph_)) settle_paragraph();
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::finish() {
    end_paragraph();
    return std::exchange(ready_, {});
}

void BoardReader::sort_line(NumberedLine line) {
    const std::string_view text = line.text;
    const bool in_table = header_ && header_->applies_to(text) && !only(text, "\t;, ");
    const bool row_like =
        !in_table && has_shape_of_row(text, dialect_) && !is_prose(text, dialect_);
    if (row_like || looks_like_grid_line(text)) {
        extend_paragraph(std::move(line));
        return;
    }
    if (take_bare_delimiters(line) || take_header(line)) return;

    const auto board =
        in_table ? header_->read_board(text, dialect_) : read_one_line(line, dialect_);
    if (!(board && *board) && is_prose(text, dialect_)) {
        take_prose(line);
    } else if (!board && is_misshapen_row(text)) {
        extend_paragraph(std::move(line));
    } else {
        end_paragraph();
        emit({line.number, board ? *board : parse_error(text, dialect_.squares(), dialect_)});
        if (!seen_blank_square_ && strings::has_any(text, "\t;,"))
            seen_blank_square_ = std::ranges::count(strings::split(text, "\t;,"), "") > 0;
    }
}

bool BoardReader::take_header(const NumberedLine& line) {
    if (seen_board_ || line.from_list) return false;
    const auto header = Header::read(line.text, dialect_);
    if (!header && !Header::only_counts(line.text, dialect_)) return false;
    end_titles();
    if (header && *header)
        header_ = **header;
    else if (header)
        emit({line.number, header->problem()});
    skipped_ = "a header. If that is a list of moves, give it to --moves";
    return true;
}

void BoardReader::take_prose(const NumberedLine& line) {
    const std::string quoted = strings::quote(strings::trim(line.text));
    end_titles();
    if (seen_board_ || header_)
        emit({line.number, Problem{quoted + " is not a board."}});
    else
        skipped_ = "a title, " + quoted;
}

/// Grid lines above a title or a header are only decoration.
void BoardReader::end_titles() {
    const auto is_decoration = [&](const NumberedLine& line) {
        return looks_like_grid_line(line.text) && !read_one_line(line, dialect_);
    };
    if (!seen_board_ && std::ranges::all_of(paragraph_, is_decoration)) paragraph_.clear();
    end_paragraph();
    seen_title_ = true;
}

/// A row of the wrong length joins the paragraph, so that a grid of another size gets one error.
bool BoardReader::is_misshapen_row(std::string_view text) const {
    constexpr std::size_t widest_labelled_row = 20;
    const std::size_t count = count_squares(text, dialect_);
    const bool nearly_a_board = count + 1 >= dialect_.squares() && count <= dialect_.squares() + 1;
    return !strings::has_any(text, "/") && count <= widest_labelled_row &&
           !(nearly_a_board && paragraph_.empty());
}

/// A line of only delimiters can be a spreadsheet's empty row, or a series of empty squares.
bool BoardReader::take_bare_delimiters(const NumberedLine& line) {
    if (!only(line.text, "\t;, ") || (line.from_list && !line.text.empty())) return false;
    const bool is_board = !only(line.text, " ") && split_board(line.text, dialect_);
    if (is_board && !seen_board_ && !seen_title_) return false;
    end_paragraph();
    if (is_board && seen_blank_square_)
        emit({line.number, Problem{"this could be an empty board or an empty line. Write the word "
                                   "empty for the board, or delete the line."}});
    return true;
}

void BoardReader::extend_paragraph(NumberedLine line) {
    constexpr std::size_t long_paragraph = 512;
    paragraph_.push_back(std::move(line));
    if (paragraph_.size() >= long_paragraph && paragraph_.size() < long_paragraph + 64)
        settle_paragraph();
    if (paragraph_.size() >= 2 * long_paragraph && paragraph_.size() % dialect_.rows() == 0)
        end_paragraph();
}

void BoardReader::settle_paragraph() {
    const auto also_a_board = [&](const NumberedLine& line) {
        return !line.from_list || !read_one_line(line, dialect_);
    };
    if (paragraph_.empty() || only(paragraph_.front().text, " ")) return;  // It may be a gap.
    const auto readings = read_grids(paragraph_, dialect_);
    const bool whole = !readings.empty() && std::ranges::all_of(readings, [](const Reading& each) {
        return static_cast<bool>(each.board);
    });
    if (!whole && std::ranges::any_of(paragraph_, also_a_board)) return;
    end_paragraph();
    settled_ = true;
}

void BoardReader::end_paragraph() {
    const Paragraph lines = std::exchange(paragraph_, {});
    const bool follows_rows = std::exchange(settled_, false);
    if (lines.empty()) return;
    std::vector<Reading> readings = read_grids(lines, dialect_);
    if (readings.empty() && !follows_rows)
        for (const NumberedLine& line : lines) take_lone_grid_line(line);
    if (readings.empty()) return;

    // "X   O   X" and [" X ", "   ", " O "] have the shape of a row, and of a board too.
    std::vector<Reading> alone;
    for (const NumberedLine& line : lines) {
        if (!line.from_list && strings::has_any(line.text, delimiters)) break;
        const auto board = read_one_line(line, dialect_);
        if (!board || !*board || (only(line.text, " ") && !line.from_list)) break;
        alone.push_back({line.number, *board});
    }
    if (alone.size() == lines.size() && lines[0].from_list && !readings[0].board)
        readings = alone;
    else if (alone.size() == lines.size())
        readings = {{lines[0].number,
                     Problem{"this could be one row, or a board with spaces for its empty squares. "
                             "Write dots for those, or slashes between the rows."}}};
    for (Reading& reading : readings) emit(std::move(reading));
}

/// Handles a line of dashes that has no rows next to it. It is an empty board, a mistyped empty
/// board, or decoration.
void BoardReader::take_lone_grid_line(const NumberedLine& line) {
    const std::size_t length = count_squares(line.text, dialect_);
    const bool two_boards =
        length + 1 >= 2 * dialect_.squares() && length <= 2 * dialect_.squares() + 1;
    const bool underlines_title = !seen_board_ && seen_title_ && length + 1 < dialect_.squares();
    const bool decoration = !strings::has_any(line.text, "-_") ||
                            (length > dialect_.squares() + 1 && !two_boards) || underlines_title ||
                            (header_ && strings::has_any(line.text, "|") && !seen_board_);
    const auto board = only(line.text, "\t;, ") ? std::nullopt : read_one_line(line, dialect_);
    if (board && *board && !(header_ && decoration))
        emit({line.number, *board});
    else if (!decoration)
        emit({line.number, parse_error(line.text, dialect_.squares(), dialect_)});
}

void BoardReader::emit(Reading reading) {
    seen_board_ = true;
    ready_.push_back(std::move(reading));
}

Parsed<Board> read_board(std::string_view text, const Dialect& dialect) {
    const Tokens lines = strings::words(text, "\r\n");
    if (lines.size() <= 1) {
        int open_brackets = 0;
        const NumberedLine line =
            unwrapped(0, strings::fold(lines.empty() ? "" : lines[0]), open_brackets, dialect);
        if (line.text.empty()) return Problem{"this is blank. For the empty board, write empty."};
        const auto board = read_one_line(line, dialect);
        if (board && (*board || !is_prose(line.text, dialect))) return *board;
        return parse_error(line.text, dialect.squares(), dialect);
    }
    BoardReader reader(dialect);
    std::vector<Reading> readings;
    for (const std::string_view line : lines)
        std::ranges::move(reader.take(0, line), std::back_inserter(readings));
    std::ranges::move(reader.finish(), std::back_inserter(readings));
    if (readings.size() == 1) return readings.front().board;
    return Problem{"this is not one board. Give each board as an argument of its own."};
}

}  // namespace tictactoe::boards
