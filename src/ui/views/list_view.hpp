#pragma once

#include <functional>
#include <string>

#include "ui/terminal/frame.hpp"
#include "ui/views/chrome.hpp"

// These functions are shared by the pages that show a scrolling list with one row selected.
namespace tictactoe::ui {

/// The last column of a list holds a date, and is this wide.
inline constexpr int day_width = 12;

/// Draws the text of the item with this index. The row has already been filled in `style`.
using DrawItem = std::function<void(std::size_t index, Rect row, Style style)>;

/// Draws as many of the items as fit, with the selected one in view and the caption below them. The
/// details follow if there is room. A click on an item gives a ListItem with its index.
void draw_list(Frame& frame, std::size_t count, std::size_t selected, const Caption& caption,
               const DrawItem& draw_item, const std::string& details = "");

/// Returns the index that is selected after the input, in a list that must not be empty.
std::size_t selection_after(Input input, std::size_t selected, std::size_t count, Size window);

}  // namespace tictactoe::ui
