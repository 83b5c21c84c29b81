#pragma once

#include <string>
#include <vector>

// These functions return the paragraphs that `?` shows on each page of the full screen.
namespace tictactoe::messages {

std::vector<std::string> review_help(bool has_graph, bool can_retry);
std::vector<std::string> toss_help();
std::vector<std::string> past_matches_help();
std::vector<std::string> games_help();
std::vector<std::string> lessons_help();
std::vector<std::string> puzzle_help(const std::string& rules);

}  // namespace tictactoe::messages
