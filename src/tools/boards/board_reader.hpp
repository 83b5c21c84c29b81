#pragma once

#include "tools/boards/formats.hpp"

namespace tictactoe::boards {

/// Reads boards one line at a time, using a bounded amount of memory. It passes each line to the
/// parser for its format. See docs/boards.md.
class BoardReader {
public:
    explicit BoardReader(Dialect dialect, Player opener = Player::X)
        : dialect_(std::move(dialect)), opener_(opener) {}

    // Each of the next three functions returns the boards and errors that the call completes.
    std::vector<Reading> take(std::uint64_t number, std::string_view text);
    /// Call this when a person stops typing, so that a complete grid is returned at once.
    std::vector<Reading> pause();
    std::vector<Reading> finish();

    /// Describes the lines that were skipped, for the error message about input with no board.
    std::string what_was_skipped() const { return skipped_; }

private:
    /// The reader only ever moves forward through these parts of the input.
    enum class Part : std::uint8_t { Start, Titles, Boards, BoardsWithBlankFields };

    void take_line(Line line);
    void take_blank_line(const Line& line);
    void check_for_board_of_spaces();
    void take_header(const Line& line, const Parsed<Header>& header);
    void take_unknown_line(Line line);
    void take_board(Line line, const Parsed<Board>& board);
    void take_lone_rule(const Line& line);
    void extend_paragraph(Line line);
    void end_list();
    void end_paragraph();
    void end_titles();
    void end_block();
    void emit(Reading reading);

    Dialect dialect_;
    Player opener_;
    Part part_ = Part::Start;
    ListParser lists_;
    std::optional<Header> header_;
    /// This is the text of the header, if it would also be an empty board with numbered squares.
    std::string numbers_header_;
    Paragraph paragraph_;
    std::size_t grids_returned_ = 0;  ///< pause() has returned this many of the paragraph's grids.
    Paragraph one_line_boards_;       ///< These are the first few since the last blank line.
    /// This is the number of the last line that has exactly a board's worth of spaces.
    std::optional<std::uint64_t> line_of_spaces_;
    bool has_runs_with_spaces_ = false;
    std::vector<Reading> ready_;
    std::string skipped_;
};

/// Reads text that is meant as one board, such as an argument.
Parsed<Board> read_board(std::string_view text, const Dialect& dialect);

}  // namespace tictactoe::boards
