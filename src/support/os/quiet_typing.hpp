#pragma once

namespace tictactoe::os {

/// While it lives, the terminal on standard input does not echo what is typed.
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
