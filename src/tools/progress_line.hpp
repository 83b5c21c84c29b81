#pragma once

#include <ostream>
#include <string>

namespace tictactoe {

/// A ProgressLine is one line of a terminal that is rewritten in place. The destructor erases it.
class ProgressLine {
public:
    /// If `terminal` is null, nothing is ever shown.
    explicit ProgressLine(std::ostream* terminal) : terminal_(terminal) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    void show(const std::string& text) {
        if (terminal_ == nullptr) return;
        erase();
        width_ = text.size();
        *terminal_ << text << std::flush;
    }

    void erase() {
        if (width_ > 0) *terminal_ << '\r' << std::string(width_, ' ') << '\r' << std::flush;
        width_ = 0;
    }

private:
    std::ostream* terminal_;
    std::size_t width_ = 0;
};

}  // namespace tictactoe
