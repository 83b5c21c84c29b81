#include "boards/cells.hpp"

#include <algorithm>
#include <span>

#include "boards/symbols.hpp"
#include "match/notation.hpp"
#include "strings/strings.hpp"
#include "strings/utf8.hpp"

namespace tictactoe::boards {
namespace {

using strings::trim;
using Fields = std::span<const std::string_view>;

struct Shape {
    std::size_t cols;
    std::size_t rows;

    std::size_t count() const { return cols * rows; }
};

std::optional<Cells> cut(std::string_view text, Shape shape);

bool is_label(std::string_view field) {
    return mostly_not_marks(field);
}

/// A character to a square, or a word to a square. Blanks are padding if the count allows, and
/// otherwise empty squares, at one or two columns to a square.
std::optional<Cells> cut_characters(std::string_view text, Shape shape) {
    Cells written;
    Cells placed;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view character = strings::take_character(rest).bytes;
        placed.emplace_back(character == " " ? "" : character);
        if (character != " ") written.emplace_back(character);
        if (written.size() > shape.count()) return std::nullopt;
    }
    if (written.size() == shape.count()) return written;
    if (placed.size() == shape.count()) return placed;

    const std::size_t padding = placed.size() == 2 * shape.count() + 1 ? 1 : 0;
    if (placed.size() != 2 * (shape.count() + padding) - 1) return std::nullopt;
    Cells spaced;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (i % 2 == padding)
            spaced.push_back(placed[i]);
        else if (!placed[i].empty())
            return std::nullopt;
    }
    return spaced;
}

/// Each of the fields is one `part`, until `whole` is filled. Blanks and labels may follow.
std::optional<Cells> cut_parts(Fields fields, Shape part, Shape whole) {
    const std::size_t needed = whole.count() / part.count();
    if (fields.size() < needed) return std::nullopt;
    int blanks = 0;
    for (const std::string_view extra : fields.subspan(needed)) {
        const bool spare = trim(extra).empty() ? ++blanks <= (whole.rows > 1 ? 2 : 1)
                                               : whole.rows > 1 && is_label(extra);
        if (!spare) return std::nullopt;
    }
    Cells cells;
    for (const std::string_view field : fields.first(needed)) {
        const auto more = cut(field, part);
        if (!more) return std::nullopt;
        cells.insert(cells.end(), more->begin(), more->end());
    }
    return cells;
}

/// The fields are squares, or rows, or one of them is the whole.
std::optional<Cells> cut_fields(Fields fields, Shape shape) {
    for (const Shape part : {Shape{1, 1}, Shape{shape.cols, 1}, shape})
        if (auto cells = cut_parts(fields, part, shape)) return cells;
    const auto labels = std::ranges::find_if_not(fields, is_label) - fields.begin();
    if (shape.rows == 1 || labels == 0) return std::nullopt;
    return cut_fields(fields.subspan(static_cast<std::size_t>(labels)), shape);
}

/// What is inside the outer bars. " | O | " has none: those bars have an empty square beyond.
std::optional<std::string_view> inside_frame(std::string_view text, Shape shape) {
    text = trim(text);
    if (text.size() < 2 || !text.starts_with('|') || !text.ends_with('|')) return std::nullopt;
    const std::string_view inside = text.substr(1, text.size() - 2);
    const auto fields = strings::split(inside, "|");
    const bool centred =
        fields.front().size() <= 3 && inside.starts_with(' ') == inside.ends_with(' ');
    if (fields.size() + 2 == shape.count() && centred && cut_cell(fields.front()))
        return std::nullopt;
    return inside;
}

std::optional<Cells> cut(std::string_view text, Shape shape) {
    if (shape.count() == 1) {
        const auto cell = cut_cell(text);
        return cell ? std::optional(Cells{*cell}) : std::nullopt;
    }
    text = inside_frame(text, shape).value_or(text);
    const bool separated = text.find_first_of(separators) != std::string_view::npos;
    if (!separated)
        if (auto cells = cut_characters(text, shape)) return cells;
    for (const char separator : separators)
        if (text.find(separator) != std::string_view::npos)
            if (auto cells = cut_fields(strings::split(text, {&separator, 1}), shape)) return cells;
    const auto words = strings::words(text);
    if (words.size() < 2 || strings::has_any(text, "\t;,|")) return std::nullopt;
    return cut_fields(words, shape);
}

Shape shape_of(const Rules& rules) {
    return {static_cast<std::size_t>(rules.cols()), static_cast<std::size_t>(rules.rows())};
}

Problem stray(std::string_view cell) {
    if (cell == "0") return {"0 could mean O or an empty square. Write O, or a dot."};
    return {strings::quote(cell) + " is not a mark. Write X, O, or a dot for an empty square."};
}

/// The line's squares in any number, less the labels behind them.
Cells loose_cells(std::string_view line) {
    auto fields = strings::split(inside_frame(line, {}).value_or(line), separators);
    while (fields.size() > 1 && is_label(fields.back()) && !cut_cell(fields.back()))
        fields.pop_back();
    Cells cells;
    for (const std::string_view field : fields) {
        if (const auto cell = cut_cell(field)) {
            cells.push_back(*cell);
            continue;
        }
        for (std::string_view rest = field; !rest.empty();)
            if (const auto bytes = strings::take_character(rest).bytes; bytes != " ")
                cells.emplace_back(bytes);
    }
    return cells;
}

}  // namespace

std::optional<Cells> cut_row(std::string_view line, const Rules& rules) {
    return cut(line, {shape_of(rules).cols, 1});
}

std::optional<Cells> cut_board(std::string_view line, const Rules& rules) {
    if (strings::lower(trim(line)) == "empty") return Cells(shape_of(rules).count(), ".");
    auto cells = cut(line, shape_of(rules));
    // "Total,,,,,,,,," is a spreadsheet's caption, and not an empty board with a label.
    if (cells && std::ranges::all_of(*cells, &std::string::empty) && is_label(line))
        return std::nullopt;
    return cells;
}

std::optional<std::string> cut_cell(std::string_view field) {
    field = trim(field);
    if (field.empty() || strings::parse_number(field)) return std::string(field);
    if (is_empty_word(field)) return ".";
    if (field.find_first_of(separators) != std::string_view::npos) return std::nullopt;
    const std::string_view character = strings::take_character(field).bytes;
    return field.empty() ? std::optional<std::string>(character) : std::nullopt;
}

int count_cells(std::string_view line) {
    return static_cast<int>(loose_cells(line).size());
}

Problem misfit(std::string_view line, int wanted, const Rules& rules) {
    const Cells cells = loose_cells(line);
    const std::string squares = strings::join(cells, " ");
    if (mostly_not_marks(line) && mostly_not_marks(squares) &&
        !strings::only(squares, "0123456789 "))
        return {strings::quote(trim(line)) + " is not a board."};
    for (const std::string& cell : cells)
        if (!cell.empty() && !is_mark(cell[0]) && !is_empty_sign(cell[0]) &&
            strings::parse_number(cell).value_or(0) == 0)
            return stray(cell);
    if (std::ssize(cells) == wanted)
        return {"the rows do not have " + std::to_string(rules.cols()) + " squares each."};
    return {"this has " + strings::counted(std::ssize(cells), "square") + ", but a " +
            (wanted == rules.cols() ? "row" : "board") + " of " + size_name(rules) + " has " +
            std::to_string(wanted) + ". For another size, give --size."};
}

Parsed<Board> to_board(const Cells& cells, const Rules& rules) {
    Board board(rules);
    bool signs = false;
    std::size_t index = 0;
    for (const Square square : rules.squares()) {
        const std::string& cell = cells[index++];
        if (cell.empty()) continue;
        if (is_mark(cell[0])) {
            static_cast<void>(
                board.place(square, cell == "X" || cell == "x" ? Player::X : Player::O));
            continue;
        }
        if (!is_empty_sign(cell[0]) && cell != std::to_string(index)) return stray(cell);
        signs = true;
    }
    // A blank beside a dot is more likely a square left out than an empty one.
    if (signs && std::ranges::count(cells, "") > 0)
        return Problem{"a square is missing, or blank where other empty squares have a sign. " +
                       std::string("Write each of the ") + std::to_string(cells.size()) +
                       " squares."};
    return board;
}

}  // namespace tictactoe::boards
