#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "boards/cells.hpp"

namespace tictactoe::boards {

/// A board's squares as written, or why they could not be told apart, and the line to look at.
struct Written {
    std::uint64_t line;
    Parsed<Cells> cells;
};

/// Gathers lines that follow one another into boards written a row to a line.
class Grid {
public:
    explicit Grid(Rules rules) : rules_(rules) {}

    bool empty() const { return rows_.empty(); }
    /// A line between or round the rows, such as "---+---+---", or the letters above them.
    bool is_decoration(std::string_view line) const;

    void add_decoration(std::string_view line);
    void add_row(std::uint64_t number, std::string_view line);
    /// A line of spaces may be an empty row. Gives false when it is just a blank line.
    bool add_spaces(std::uint64_t number, std::string_view line);

    /// The boards that no later line can change. `ended` says that no more rows follow.
    std::vector<Written> take(bool ended);

private:
    struct Row {
        std::uint64_t number;
        std::string text;
        bool under_rule;
    };

    std::size_t height() const { return static_cast<std::size_t>(rules_.rows()); }
    bool has_bars() const;
    void drop_padding();
    std::optional<Cells> cut_labelled(std::size_t count) const;
    Written cut_rows(std::size_t count) const;

    Rules rules_;
    std::vector<Row> rows_;
    std::size_t spaces_above_ = 0;
    bool under_rule_ = false;
    bool under_letters_ = false;
};

}  // namespace tictactoe::boards
