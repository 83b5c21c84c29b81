#pragma once

#include "tools/boards/grid.hpp"
#include "tools/boards/header.hpp"

namespace tictactoe::boards {

/// Reads boards one line at a time, using a bounded amount of memory. Each line is a comment, a
/// title, a header, a board, part of a grid, or an error. The grammar is in docs/boards.md.
class BoardReader {
public:
    explicit BoardReader(Dialect dialect, Player opener = Player::X)
        : dialect_(std::move(dialect)), opener_(opener) {}

    // Each of the next three functions returns the boards and errors that the call completes.
    std::vector<Reading> take(std::uint64_t number, std::string_view line);
    /// Call this when a person stops typing, so that a complete grid is returned without waiting
    /// for the end of its paragraph.
    std::vector<Reading> pause();
    std::vector<Reading> finish();

    /// Describes the lines that were skipped, for the error message about input with no board.
    std::string what_was_skipped() const { return skipped_; }

private:
    void sort_line(NumberedLine line, bool whole_list);
    bool take_bare_delimiters(const NumberedLine& line);
    bool take_header(const NumberedLine& line);
    void take_prose(const NumberedLine& line);
    void end_titles();
    bool is_misshapen_row(std::string_view text) const;
    void extend_paragraph(NumberedLine line);
    void settle_paragraph();
    void end_paragraph();
    void take_lone_grid_line(const NumberedLine& line);
    void end_answered_lines();
    void emit(Reading reading);

    Dialect dialect_;
    Player opener_;
    std::optional<Header> header_;
    Paragraph answered_;  ///< These are the latest consecutive lines that were each a board.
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
