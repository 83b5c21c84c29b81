#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

// The transcripts hold the promises that earlier releases made. If one fails, it is the
// program that has to change.
namespace tictactoe::test {

/// A line that starts with "$ ", and the lines from there to the next.
struct Recording {
    std::string command;
    std::vector<std::string> lines;
};

/// Blank lines, and comments that start with "#", are left out.
inline std::vector<Recording> read_transcript(const std::string& name) {
    std::ifstream file(TICTACTOE_SOURCE_DIR
                       "/tests/end_to_end/released"
                       "/" +
                       name);
    std::vector<Recording> recordings;
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with('#')) continue;
        if (line.starts_with("$ "))
            recordings.push_back({.command = line.substr(2)});
        else if (recordings.empty())
            throw std::runtime_error(name + " does not start with a command");
        else
            recordings.back().lines.push_back(line);
    }
    if (recordings.empty()) throw std::runtime_error("cannot read a command from " + name);
    return recordings;
}

}  // namespace tictactoe::test
