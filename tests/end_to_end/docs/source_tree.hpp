#pragma once

#include <filesystem>

#include "helpers/temp_folder.hpp"

namespace tictactoe::test {

inline const std::filesystem::path root = TICTACTOE_SOURCE_DIR;

}  // namespace tictactoe::test
