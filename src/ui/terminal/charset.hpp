#pragma once

#include <cstdint>

namespace tictactoe::ui {

/// A Charset says which characters a terminal can draw, from the most to the fewest. The fonts of
/// the Linux console have line characters, but no half blocks.
enum class Charset : std::uint8_t { Unicode, Console, Ascii };

}  // namespace tictactoe::ui
