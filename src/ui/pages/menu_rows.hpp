#pragma once

#include <optional>
#include <vector>

#include "ui/pages/form.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/geometry.hpp"

namespace tictactoe::ui {

/// A row of the menu offers options, has a name to type, or opens another page.
struct MenuRowContent {
    MenuRow id;
    FormRow shown;
    /// The settings that each option leads to.
    std::vector<Setup> setups;
    bool has_hidden_options = false;  ///< Some boards are left out because the window is too small.

    std::optional<Player> name_of;
};

/// Returns the rows for the settings that are being edited. `current` is what the match has now.
/// Its values are always offered, even if only the command line can set them.
std::vector<MenuRowContent> menu_rows(const Setup& draft, bool coaching, const Setup& current,
                                      Size window);
/// Returns the rows that the player `here` has across two terminals.
std::vector<MenuRowContent> connected_menu_rows(const Setup& draft, const MatchState& state,
                                                Player here, Size window);

}  // namespace tictactoe::ui
