#include "boards/grid.hpp"

#include <algorithm>

#include "boards/symbols.hpp"
#include "match/notation.hpp"
#include "strings/strings.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::only;

/// "a b c" with 'a' as `first`, or "1 2 3" with '1'.
bool counts_columns(std::string_view line, char first, const Rules& rules) {
    std::string wanted;
    for (int col = 0; col < rules.cols(); ++col)
        wanted +=
            first == 'a' ? std::string{static_cast<char>('a' + col)} : std::to_string(col + 1);
    std::string found = strings::lower(line);
    std::erase_if(found, [](char c) { return c == ' ' || has_any({&c, 1}, separators); });
    return found == wanted;
}

/// The row without the number or letter that it starts with, if that is the right one.
std::optional<Cells> cut_after_label(std::string_view line, int row, const Rules& rules) {
    line.remove_prefix(std::min(line.find_first_not_of("| "), line.size()));
    const std::string label = strings::lower(line.substr(0, line.find_first_of(" \t;,|:")));
    if (label != std::to_string(row + 1) && label != std::string{static_cast<char>('a' + row)})
        return std::nullopt;
    line.remove_prefix(label.size());
    // A separator after the label is the label's own, unless the row needs it.
    const std::string_view rest = strings::trim(line);
    if (rest.starts_with('|') && rest.ends_with('|') &&
        std::ranges::count(rest, '|') > rules.cols())
        return cut_row(rest, rules);
    if (const std::size_t at = line.find_first_not_of(' ');
        at < line.size() && has_any(line.substr(at, 1), "\t;,|:"))
        if (auto cells = cut_row(line.substr(at + 1), rules)) return cells;
    return cut_row(line.substr(line.starts_with(' ') ? 1 : 0), rules);
}

}  // namespace

bool Grid::is_decoration(std::string_view line) const {
    if (counts_columns(line, 'a', rules_)) return true;
    if (!only(line, "-_=+|: ") || !has_any(line, "-_=+")) return false;
    if (has_any(line, "=+:")) return true;
    // Dashes that would make a row are one, except where a table's rule belongs.
    if (!cut_row(line, rules_)) return has_any(line, "|") || !empty() || !cut_board(line, rules_);
    return has_any(line, "|") ? under_letters_ : has_bars();
}

void Grid::add_decoration(std::string_view line) {
    under_letters_ = counts_columns(line, 'a', rules_);
    under_rule_ = !under_letters_;
}

void Grid::add_row(std::uint64_t number, std::string_view line) {
    // "1 2 3" was the columns' numbers, not a row of empty squares, if a labelled row follows.
    if (rows_.size() == 1 && counts_columns(rows_[0].text, '1', rules_) &&
        cut_after_label(line, 0, rules_))
        rows_.clear();
    rows_.push_back({number, std::string(line), under_rule_});
    under_rule_ = under_letters_ = false;
}

bool Grid::add_spaces(std::uint64_t number, std::string_view line) {
    const auto is_bare = [](const Row& row) { return only(row.text, "XxOo "); };
    if (!cut_row(line, rules_) || !std::ranges::all_of(rows_, is_bare)) return false;
    if (empty())
        ++spaces_above_;
    else
        add_row(number, line);
    return true;
}

std::vector<Written> Grid::take(bool ended) {
    const auto is_blank = [](const Row& row) { return only(row.text, "| "); };
    const bool may_be_padded = has_bars() && std::ranges::any_of(rows_, is_blank);
    if (may_be_padded && ended) drop_padding();
    if (may_be_padded && !ended && rows_.size() <= 5 * height()) return {};
    if (ended && !empty() && rows_.size() + spaces_above_ == height())
        rows_.insert(
            rows_.begin(), spaces_above_,
            {rows_[0].number, std::string(static_cast<std::size_t>(rules_.cols()), ' '), false});

    std::vector<Written> boards;
    while (rows_.size() >= height() || (ended && !empty())) {
        std::size_t count = std::min(height(), rows_.size());
        // A grid of another size is one mistake, however many rows it has.
        if (!cut_row(rows_[0].text, rules_) && !cut_after_label(rows_[0].text, 0, rules_)) {
            if (!ended && rows_.size() < 20) break;
            if (rows_.size() % height() != 0) count = rows_.size();
        }
        boards.push_back(cut_rows(count));
        rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
        spaces_above_ = 0;
    }
    if (ended) *this = Grid(rules_);
    return boards;
}

bool Grid::has_bars() const {
    return std::ranges::any_of(rows_, [](const Row& row) { return has_any(row.text, "|"); });
}

/// In a tall drawing each row is a band between two rules, and its other lines hold only bars.
void Grid::drop_padding() {
    std::vector<Row> bands;
    for (const Row& row : rows_) {
        if (bands.empty() || row.under_rule)
            bands.push_back(row);
        else if (only(bands.back().text, "| "))
            bands.back() = row;
        else if (!only(row.text, "| "))
            return;
    }
    if (bands.size() == height()) rows_ = bands;
}

std::optional<Cells> Grid::cut_labelled(std::size_t count) const {
    Cells cells;
    for (std::size_t i = 0; i < count; ++i) {
        const auto more = cut_after_label(rows_[i].text, static_cast<int>(i), rules_);
        if (!more) return std::nullopt;
        cells.insert(cells.end(), more->begin(), more->end());
    }
    return cells;
}

Written Grid::cut_rows(std::size_t count) const {
    std::optional<Cells> cells = cut_labelled(count);
    if (!cells) {
        cells.emplace();
        for (std::size_t i = 0; i < count; ++i) {
            const auto more = cut_row(rows_[i].text, rules_);
            if (!more) return {rows_[i].number, misfit(rows_[i].text, rules_.cols(), rules_)};
            cells->insert(cells->end(), more->begin(), more->end());
        }
    }
    if (count == height()) return {rows_[0].number, *cells};
    return {rows_[0].number,
            Problem{"this has " + strings::counted(static_cast<long long>(count), "row") +
                    ", but a board of " + size_name(rules_) + " has " + std::to_string(height()) +
                    ". For another size, give --size."}};
}

}  // namespace tictactoe::boards
