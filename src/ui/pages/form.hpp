#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "session/match/notation.hpp"
#include "ui/terminal/frame.hpp"

// The menu is a form, and so are the pages that host and join.
namespace tictactoe::ui {

/// A row has options to choose from, or a text field. With neither, it leads somewhere else.
struct FormRow {
    std::string title;
    /// This line is shown under the rows while this one is selected.
    std::string description;
    std::vector<std::string> options;
    std::size_t chosen = 0;

    std::optional<std::string> text;
    std::size_t max_length = longest_name;
    int text_room = 21;
    Style text_style = styles::strong;
};

/// Returns the width that is needed to show every option of every row.
int full_width(const std::vector<FormRow>& rows);
/// A click on the row gives a ListItem with this index. Unless the window is `wide`, only the
/// chosen option is shown.
void draw_form_row(Frame& frame, Point at, const FormRow& row, std::size_t index, bool selected,
                   bool wide);

/// A Form is a list of rows, one of which is selected.
class Form {
public:
    Form(std::vector<FormRow> rows, std::size_t selected)
        : rows_(std::move(rows)), selected_(selected) {}

    std::size_t selected() const { return selected_; }
    const FormRow& selected_row() const { return rows_.at(selected_); }
    void select(std::size_t row) { selected_ = row; }
    /// Returns the text of a row that has a text field.
    std::string& text(std::size_t row) { return rows_.at(row).text.value(); }

    /// Moves the selection, and then lets the input choose an option or edit the text of that row.
    void handle(Input input);
    void paste(std::string_view text);
    /// Draws the rows in the middle of the window. Under them goes the problem or, if there is
    /// none, the selected row's description.
    void draw(Frame& frame, const std::string& problem) const;

private:
    std::vector<FormRow> rows_;
    std::size_t selected_;
};

}  // namespace tictactoe::ui
