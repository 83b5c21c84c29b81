#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

// The transcripts show behaviour that earlier releases promised. If one fails, fix the program and
// not the transcript.
namespace tictactoe::test {

/// Holds a line that starts with "$ ", and the lines that follow it up to the next such line.
struct Recording {
    std::string command;
    std::vector<std::string> lines;
};

/// Reads a transcript, skipping blank lines and comments that start with "#".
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
