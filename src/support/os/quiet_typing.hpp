#pragma once

namespace tictactoe::os {

/// Stops the terminal on standard input from echoing keys for the lifetime of this object.
class QuietTyping {
public:
    QuietTyping();
    QuietTyping(const QuietTyping&) = delete;
    QuietTyping& operator=(const QuietTyping&) = delete;
    ~QuietTyping();

private:
    bool echoed_;
};

}  // namespace tictactoe::os
