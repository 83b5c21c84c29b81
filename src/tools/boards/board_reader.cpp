#include "tools/boards/board_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/strings/look_alikes.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "tictactoe/judge.hpp"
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
           !in_fields && !is_move_list(line);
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

Problem side_by_side_error() {
    return {
        "these lines could be grids side by side, or a board on each line. Put grids one below "
        "another, or write slashes between the rows of a board."};
}

bool is_board(const NumberedLine& line, const Dialect& dialect) {
    const auto board = read_one_line(line, dialect);
    return board && *board;
}

/// Returns whether lines that are each a board also show positions of a game side by side.
bool are_also_grids(const Paragraph& lines, const Dialect& dialect, Player opener) {
    std::vector<Board> boards;
    for (const NumberedLine& line : lines) {
        const auto separates_rows = [&](char delimiter) {
            return strings::words(line.text, {&delimiter, 1}).size() == dialect.rows();
        };
        if (line.from_list || std::ranges::none_of(std::string_view("\t;,| "), separates_rows) ||
            strings::has_any(line.text, "/"))
            return false;
        boards.push_back(*read_one_line(line, dialect).value());
    }
    std::vector<Board> grids(boards.size(), Board(dialect.rules));
    for (std::size_t line = 0; line < boards.size(); ++line)
        for (const Square square : dialect.rules.squares())
            if (const auto mark = boards[line].at(square))
                static_cast<void>(grids[static_cast<std::size_t>(square.row)].place(
                    {square.col, static_cast<int>(line)}, *mark));
    return grids != boards && std::ranges::all_of(grids, [&](const Board& grid) {
               return std::holds_alternative<Standing>(judge(grid, opener));
           });
}

}  // namespace

std::vector<Reading> BoardReader::take(std::uint64_t number, std::string_view line) {
    const std::string folded = strings::fold(line);
    if (strings::trim(folded).starts_with('#')) {
        if (skipped_.empty()) skipped_ = "comments, which start with #";
    } else if (const auto problem = game_record_error(folded, dialect_)) {
        end_paragraph();
        emit({number, *problem});
    } else {
        const bool is_code_fence = strings::trim(line).starts_with("```");
        const bool was_in_list = open_brackets_ > 0;
        NumberedLine plain =
            unwrapped(number, is_code_fence ? "" : folded, open_brackets_, dialect_);
        const bool whole_list = plain.from_list && !was_in_list && open_brackets_ == 0;
        sort_line(std::move(plain), whole_list);
    }
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::pause() {
    if (!may_be_tall(paragraph_)) settle_paragraph();
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::finish() {
    end_answered_lines();
    end_paragraph();
    return std::exchange(ready_, {});
}

void BoardReader::sort_line(NumberedLine line, bool whole_list) {
    const std::string_view text = line.text;
    const bool in_table = header_ && header_->applies_to(text) && !only(text, "\t;, ");
    const std::size_t abreast = in_table || line.from_list ? 0 : rows_side_by_side(text, dialect_);
    const bool side_by_side =
        abreast == dialect_.rows() || (abreast > 1 && !is_board(line, dialect_));
    const bool row_like = !in_table && (side_by_side || has_shape_of_row(text, dialect_)) &&
                          !is_prose(text, dialect_) && !(whole_list && is_board(line, dialect_));
    if (row_like || looks_like_grid_line(text)) {
        extend_paragraph(std::move(line));
        return;
    }
    if (only(text, "\t;, ")) end_answered_lines();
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
        if (board && *board && !in_table && answered_.size() <= dialect_.rows())
            answered_.push_back(std::move(line));
    }
}

/// A board on one line is answered at once. If exactly as many lines as a grid has then turn out to
/// have a second reading, this adds an error after their answers.
void BoardReader::end_answered_lines() {
    const Paragraph lines = std::exchange(answered_, {});
    if (lines.size() != dialect_.rows()) return;
    const auto is_padded_row = [&](const NumberedLine& line) {
        const Tokens items = strings::split(line.text, ",");
        return line.from_list && has_shape_of_row(line.text, dialect_) &&
               std::ranges::all_of(
                   items, [](auto item) { return item.starts_with(' ') && item.ends_with(' '); });
    };
    if (std::ranges::all_of(lines, is_padded_row))
        emit({lines[0].number,
              Problem{"these lists could be the rows of one board, or a board each. Write dots for "
                      "empty squares, and no spaces around the marks."}});
    else if (are_also_grids(lines, dialect_, opener_))
        emit({lines[0].number, side_by_side_error()});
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
    skipped_ =
        "a header. If that is a list of moves, give it to --moves. If it is the empty board, write "
        "empty";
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
    constexpr std::size_t widest_labelled_row = 21;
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
    const auto abreast =
        static_cast<std::size_t>(std::ranges::count_if(lines, [&](const auto& line) {
            return !line.from_list && rows_side_by_side(line.text, dialect_) > 1;
        }));
    const bool each_a_board =
        abreast == lines.size() && abreast % dialect_.rows() != 0 &&
        std::ranges::all_of(lines, [&](const auto& line) { return is_board(line, dialect_); });
    if (each_a_board) {
        for (const NumberedLine& line : lines)
            emit({line.number, read_one_line(line, dialect_).value()});
        return;
    }
    if (abreast >= dialect_.rows() &&
        !std::ranges::all_of(lines, looks_like_grid_line, &NumberedLine::text)) {
        emit({lines[0].number, side_by_side_error()});
        return;
    }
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
    if (const auto problem = game_record_error(lines.empty() ? "" : lines[0], dialect))
        return *problem;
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
