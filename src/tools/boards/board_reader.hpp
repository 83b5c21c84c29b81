#pragma once

#include "tools/boards/grid.hpp"
#include "tools/boards/header.hpp"

namespace tictactoe::boards {

/// Reads boards a line at a time and in bounded memory. Each line is a comment, a title, a header,
/// a board, a part of a grid, or refused; docs/boards.md has the grammar.
class BoardReader {
public:
    explicit BoardReader(Dialect dialect) : dialect_(std::move(dialect)) {}

    // Each gives the readings that it completes.
    std::vector<Reading> take(std::uint64_t number, std::string_view line);
    /// No more input is waiting, so a grid that is whole should not wait for its paragraph's end.
    std::vector<Reading> pause();
    std::vector<Reading> finish();

    /// What the input had, for when it had no board.
    std::string what_was_skipped() const { return skipped_; }

private:
    void sort_line(NumberedLine line);
    bool take_bare_delimiters(const NumberedLine& line);
    bool take_header(const NumberedLine& line);
    void take_prose(const NumberedLine& line);
    void end_titles();
    bool is_misshapen_row(std::string_view text) const;
    void extend_paragraph(NumberedLine line);
    void settle_paragraph();
    void end_paragraph();
    void take_lone_rule(const NumberedLine& line);
    void emit(Reading reading);

    Dialect dialect_;
    std::optional<Header> header_;
    Paragraph paragraph_;
    std::vector<Reading> ready_;
    std::string skipped_;
    int open_brackets_ = 0;
    bool settled_ = false;  ///< The paragraph's earlier rows have been read.
    bool seen_title_ = false;
    bool seen_board_ = false;
    bool seen_blank_square_ = false;
};

/// Reads text that is meant as one board, such as an argument.
Parsed<Board> read_board(std::string_view text, const Dialect& dialect);

}  // namespace tictactoe::boards
