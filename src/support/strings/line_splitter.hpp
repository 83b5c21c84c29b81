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
        Endless,  ///< So long that its end is not waited for. No line follows it.
        Utf16,
        Binary,
        NotUtf8,
    };

    std::uint64_t number = 0;
    std::string text;  ///< Without its line end. Empty when there is a flaw.
    Flaw flaw = Flaw::None;
};

/// What is wrong with such a line, to follow "line 3 ".
std::string describe(InputLine::Flaw flaw);

/// Cuts a stream of bytes at LF, CR LF or CR, in bounded memory.
class LineSplitter {
public:
    static constexpr std::size_t longest_line = std::size_t{64} * 1024;
    static constexpr std::size_t endless = 256 * longest_line;

    /// The lines that these bytes complete.
    std::vector<InputLine> feed(std::string_view bytes);
    /// Ends the input, and gives the last line if it had no line end.
    std::vector<InputLine> finish();
    /// No more lines will come.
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
