#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "boards/grid.hpp"

namespace tictactoe::boards {

struct Reading {
    std::uint64_t line;
    Parsed<Board> board;
};

/// Reads boards as people write them, a line at a time and in bounded memory.
class BoardReader {
public:
    explicit BoardReader(Rules rules) : rules_(rules), grid_(rules) {}

    /// The boards that this line completes.
    std::vector<Reading> take(std::uint64_t number, std::string_view line);
    /// What is left when the input ends.
    std::vector<Reading> finish();

private:
    void sort_line(std::uint64_t number, std::string_view line);
    bool take_bare_separators(std::uint64_t number, std::string_view line);
    bool take_heading(std::string_view line);
    void take_squares(std::uint64_t number, std::string_view line);
    Parsed<Cells> cut_by_header(std::string_view line) const;
    void add_whole(const Written& written);
    void collect(bool grid_ended);
    void emit(const Written& written);

    Rules rules_;
    Grid grid_;
    std::vector<Reading> ready_;
    /// For each square its field, when a header has named them all.
    std::vector<std::size_t> columns_;
    /// A board of dashes alone waits for the next line: above a row, it was a rule.
    std::optional<Written> dashes_;
    bool after_row_ = false;
    bool seen_heading_ = false;
    bool seen_board_ = false;
    bool seen_blank_square_ = false;
};

/// Reads text that is meant as one board, such as an argument.
Parsed<Board> read_board(std::string_view text, const Rules& rules);

}  // namespace tictactoe::boards
