#pragma once

#include <string>
#include <vector>

#include "session/match/auto_rating.hpp"
#include "ui/messages/phrases.hpp"

// These functions write the sentences about Auto and its level.
namespace tictactoe::messages {

/// Returns "The computer plays at level 4."
std::string plays_at(Level level);
/// Returns "Highest level beaten: 3."
std::string highest_beaten(Level level);
/// Says what a finished game did to the level, and why.
std::string sentence(const LevelChange& change, const Setup& setup, Naming naming);
/// Returns the lines about the computer's level that go under the score.
std::vector<std::string> level_lines(const Setup& setup,
                                     const std::optional<AutoStatus>& against_auto);

}  // namespace tictactoe::messages
