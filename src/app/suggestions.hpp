#pragma once

#include <string>
#include <string_view>
#include <vector>

// What was probably meant, as a sentence to follow the complaint. Empty if there is no good guess.
namespace tictactoe::app {

std::string meant_option(std::string_view typed, const std::vector<std::string>& options);
std::string meant_by_word(std::string_view typed, const std::vector<std::string>& commands);

}  // namespace tictactoe::app
