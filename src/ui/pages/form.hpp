#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/terminal/frame.hpp"

// These functions draw the rows of the menu, and of the forms that it leads to.
namespace tictactoe::ui {

/// A row has options to choose from, or a text field. With neither, it leads somewhere else.
struct FormRow {
    std::string title;
    /// This line is shown under the rows while this one is selected.
    std::string description;
    std::vector<std::string> options;
    std::size_t chosen = 0;

    std::optional<std::string> text;
    int text_room = 21;
    Style text_style = styles::strong;
};

/// Returns the width that is needed to show every option of every row.
int full_width(const std::vector<FormRow>& rows);
/// A click on the row gives a ListItem with this index. Unless the window is `wide`, only the
/// chosen option is shown.
void draw_form_row(Frame& frame, Point at, const FormRow& row, std::size_t index, bool selected,
                   bool wide);
/// Draws a few rows in the middle of the window. Under them goes the problem or, if there is none,
/// the selected row's description.
void draw_form(Frame& frame, const std::vector<FormRow>& rows, std::size_t selected,
               const std::string& problem);

/// Returns the row that is selected after a click, Tab or an arrow.
std::size_t row_after(Input input, std::size_t selected, std::size_t count);
/// Returns the option that is chosen after a click or an arrow.
std::size_t option_after(Input input, std::size_t chosen, std::size_t count);

}  // namespace tictactoe::ui
