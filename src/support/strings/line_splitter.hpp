#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe::strings {

struct InputLine {
    enum class Flaw : std::uint8_t {
        None,
        TooLong,
        Endless,  ///< The line is so long that reading stops. No line follows it.
        Utf16,
        Binary,
        NotUtf8,
    };

    std::uint64_t number = 0;
    std::string text;  ///< This excludes the line ending, and is empty if the line has a flaw.
    Flaw flaw = Flaw::None;
};

/// Returns the end of an error message that starts with, for example, "line 3 ".
std::string describe(InputLine::Flaw flaw);

/// Splits a stream of bytes into lines at LF, CR LF or CR, using a bounded amount of memory.
class LineSplitter {
public:
    static constexpr std::size_t longest_line = std::size_t{64} * 1024;
    static constexpr std::size_t endless = 256 * longest_line;

    /// Adds bytes to the input, and returns the lines that they complete.
    std::vector<InputLine> feed(std::string_view bytes);
    /// Ends the input, and returns the last line if it had no line ending.
    std::vector<InputLine> finish();
    /// Returns whether the input has ended, so that no more lines will come.
    bool ended() const { return ended_; }

private:
    InputLine finish_line();

    std::string text_;
    std::size_t length_ = 0;
    std::uint64_t count_ = 0;
    bool after_cr_ = false;
    bool ended_ = false;
};

}  // namespace tictactoe::strings
