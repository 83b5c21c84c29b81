#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::fuzz {

/// Each fuzzer defines this.
void try_input(const std::string& input);

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// Aborts if the output contains a control character or invalid UTF-8, which no input may cause.
inline void require_plain_text(const std::string& output) {
    for (const std::string_view field : strings::split(output, "\t\n"))
        require(strings::printable(field) == field);
}

}  // namespace tictactoe::fuzz

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer needs it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tictactoe::fuzz::try_input({data, data + size});
    return 0;
}
