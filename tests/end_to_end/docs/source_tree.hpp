#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace tictactoe::test {

inline const std::filesystem::path root = TICTACTOE_SOURCE_DIR;

inline std::string text_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

}  // namespace tictactoe::test
