#include "tools/boards/board_reader.hpp"

#include <algorithm>
#include <utility>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::only;
using strings::trim;

/// To limit memory, a block is not tested for grids side by side if it has more rows of them.
constexpr std::size_t most_rows_of_grids = 20;

constexpr const char* empty_board_or_line =
    "this could be an empty board or an empty line. Write the word empty for the board, or delete "
    "the line.";

bool are_boards(const std::vector<Reading>& readings) {
    const auto is_board = [](const Reading& reading) { return bool{reading.board}; };
    return !readings.empty() && std::ranges::all_of(readings, is_board);
}

}  // namespace

std::vector<Reading> BoardReader::take(std::uint64_t number, std::string_view text) {
    const std::string plain =
        trim(text).starts_with("```") ? "" : strings::replace_look_alikes(text);
    if (trim(plain).starts_with('#')) {
        if (skipped_.empty()) skipped_ = "comments, which start with #";
    } else if (const auto problem = game_record_error(plain, dialect_)) {
        take_board({number, ""}, *problem);
    } else {
        if (trim(plain).empty()) end_list();
        if (auto line = lists_.take(number, plain, dialect_)) take_line(std::move(*line));
    }
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::pause() {
    // A tall drawing is not complete until its paragraph ends, because more padding may follow.
    if (std::ranges::any_of(paragraph_, is_bars)) return {};
    const std::vector<Reading> grids = read_paragraph(paragraph_, dialect_);
    if (are_boards(grids))
        while (grids_returned_ < grids.size()) emit(grids[grids_returned_++]);
    return std::exchange(ready_, {});
}

std::vector<Reading> BoardReader::finish() {
    end_list();
    end_block();
    return std::exchange(ready_, {});
}

void BoardReader::take_line(Line line) {
    const std::string_view text = line.text;
    const bool in_table = header_ && header_->applies_to(text) && !only(text, "\t;, ");
    const bool may_be_header = part_ < Part::Boards && !line.from_list;
    if (is_rule(text) || (!in_table && belongs_to_grid(line, dialect_)))
        extend_paragraph(std::move(line));
    else if (only(text, "\t;, ") && (!line.from_list || text.empty()))
        take_blank_line(line);
    else if (const auto header = may_be_header ? Header::read(text, dialect_) : std::nullopt)
        take_header(line, *header);
    else if (!numbers_header_.empty() && trim(text) == numbers_header_)
        take_board(std::move(line),
                   Problem{"this could be the header again, or an empty board with numbered "
                           "squares. Delete it, or write empty for the board."});
    else if (const auto board =
                 in_table ? header_->read_board(text, dialect_) : read_one_line(line, dialect_);
             board && (*board || !is_prose(text, dialect_)))
        take_board(std::move(line), *board);
    else
        take_unknown_line(std::move(line));
}

/// A line of only delimiters can be a spreadsheet's empty row, or a board of blank squares.
void BoardReader::take_blank_line(const Line& line) {
    const auto board = only(line.text, " ") ? std::nullopt : split_board(line.text, dialect_);
    const bool comes_first = part_ == Part::Start;
    end_block();
    if (board && comes_first)
        take_board(line, to_board(*board, dialect_));
    else if (board && part_ == Part::BoardsWithBlankFields)
        emit({line.number, Problem{empty_board_or_line}});
    if (only(line.text, " ") && line.text.size() == dialect_.squares())
        line_of_spaces_ = line.number;
    check_for_board_of_spaces();
}

/// A line of spaces may be the empty board if other boards use spaces for their empty squares.
void BoardReader::check_for_board_of_spaces() {
    if (line_of_spaces_ && has_runs_with_spaces_)
        emit({*std::exchange(line_of_spaces_, std::nullopt), Problem{empty_board_or_line}});
}

void BoardReader::take_header(const Line& line, const Parsed<Header>& header) {
    end_titles();
    if (!header) emit({line.number, header.problem()});
    if (header && header->locates_squares()) header_ = *header;
    if (const auto board = read_one_line(line, dialect_); board && *board)
        numbers_header_ = trim(line.text);
    skipped_ = "a header. Give a list of moves to --moves, or write empty for the empty board";
}

/// A row of the wrong length joins the paragraph, so that a grid of another size gets one error.
void BoardReader::take_unknown_line(Line line) {
    constexpr std::size_t widest_labelled_row = 21;
    const std::size_t count = loose_tokens(line.text, dialect_).size();
    const bool nearly_a_board = count + 1 >= dialect_.squares() && count <= dialect_.squares() + 1;
    if (is_prose(line.text, dialect_)) {
        const std::string quoted = strings::quote(trim(line.text));
        end_titles();
        skipped_ = "a title, " + quoted;
        if (part_ >= Part::Boards || header_)
            emit({line.number, Problem{quoted + " is not a board."}});
    } else if (has_any(line.text, "/") || count > widest_labelled_row ||
               (nearly_a_board && paragraph_.empty())) {
        take_board(line, parse_error(line.text, dialect_.squares(), dialect_));
    } else {
        extend_paragraph(std::move(line));
    }
}

void BoardReader::take_board(Line line, const Parsed<Board>& board) {
    end_paragraph();
    if (board && line.text.size() == dialect_.squares() && has_any(line.text, " "))
        has_runs_with_spaces_ = true;
    check_for_board_of_spaces();
    emit({line.number, board});
    if (part_ == Part::Boards && has_any(line.text, "\t;,") &&
        std::ranges::count(strings::split(line.text, "\t;,"), "") > 0)
        part_ = Part::BoardsWithBlankFields;
    if (board && !header_ && one_line_boards_.size() <= most_rows_of_grids * dialect_.rows())
        one_line_boards_.push_back(std::move(line));
}

/// A rule with no rows next to it is an empty board, a mistyped empty board, or decoration.
void BoardReader::take_lone_rule(const Line& line) {
    const std::size_t length = loose_tokens(line.text, dialect_).size();
    const std::size_t squares = dialect_.squares();
    const bool two_boards = length + 1 >= 2 * squares && length <= 2 * squares + 1;
    const bool underline =
        part_ == Part::Titles && (length + 1 < squares || (header_ && has_any(line.text, "|")));
    const bool decoration =
        !has_any(line.text, "-_") || (length > squares + 1 && !two_boards) || underline;
    const auto board = only(line.text, "\t;, ") ? std::nullopt : read_one_line(line, dialect_);
    const bool is_board = board && *board && !(header_ && decoration);
    if (is_board) take_board(line, *board);
    if (!is_board && !decoration) emit({line.number, parse_error(line.text, squares, dialect_)});
}

/// To limit memory, a very long paragraph is cut in two, between grids if that is possible.
void BoardReader::extend_paragraph(Line line) {
    const std::size_t size = paragraph_.size();
    const bool between_grids = size >= 512 && size < 576 && !is_rule(line.text) &&
                               are_boards(read_paragraph(paragraph_, dialect_));
    if (between_grids || (size >= 1024 && size % dialect_.rows() == 0)) end_paragraph();
    paragraph_.push_back(std::move(line));
}

/// Takes what there is of a list that was never closed.
void BoardReader::end_list() {
    if (auto line = lists_.flush(dialect_)) take_line(std::move(*line));
}

void BoardReader::end_paragraph() {
    if (paragraph_.empty()) return;
    const Paragraph lines = std::exchange(paragraph_, {});
    const std::vector<Reading> readings = read_paragraph(lines, dialect_);
    if (readings.empty())
        for (const Line& line : lines) take_lone_rule(line);
    for (std::size_t index = 0; index < readings.size(); ++index)
        if (index >= grids_returned_ || !readings[index].board) emit(readings[index]);
    grids_returned_ = 0;
}

/// Rules above a title or a header are only decoration.
void BoardReader::end_titles() {
    const auto is_decoration = [&](const Line& line) {
        return is_rule(line.text) && !read_one_line(line, dialect_);
    };
    if (part_ < Part::Boards && std::ranges::all_of(paragraph_, is_decoration)) paragraph_.clear();
    end_paragraph();
    part_ = std::max(part_, Part::Titles);
}

/// Handles a blank line or the end of the input.
void BoardReader::end_block() {
    end_paragraph();
    if (const auto problem = second_reading_error(one_line_boards_, dialect_, opener_))
        emit({one_line_boards_.front().number, *problem});
    one_line_boards_.clear();
}

void BoardReader::emit(Reading reading) {
    part_ = std::max(part_, Part::Boards);
    ready_.push_back(std::move(reading));
}

Parsed<Board> read_board(std::string_view text, const Dialect& dialect) {
    const Tokens lines = strings::words(text, "\r\n");
    const std::string first = strings::replace_look_alikes(lines.empty() ? "" : lines[0]);
    if (const auto problem = game_record_error(first, dialect)) return *problem;
    if (lines.size() <= 1) {
        const Line line = ListParser().parse(0, first, dialect);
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
