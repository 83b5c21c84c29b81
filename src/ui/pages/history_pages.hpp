#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/pages/page.hpp"

// These functions read the history, and make the pages that show what was read.
namespace tictactoe::ui {

/// Opens the list of matches with the match of this number selected. A `problem` is shown under it.
std::unique_ptr<Page> load_past_page(History& history, std::size_t selected, Size window,
                                     const std::optional<Problem>& problem = std::nullopt);
/// Opens the games of a saved match, or without one, of the match that is being played.
std::unique_ptr<Page> load_games_page(Session& session, const std::optional<SavedMatch>& match);

}  // namespace tictactoe::ui
