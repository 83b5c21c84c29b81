#pragma once

#include <cstdint>
#include <utility>

#include "ui/views/chrome.hpp"

namespace tictactoe::ui {

/// The MessageBar holds the one message that is shown under the board. When messages compete for
/// it, the one with the higher priority stays, and between equals the newer one wins.
class MessageBar {
public:
    enum class Priority : std::uint8_t {
        Hint,     ///< It says what to press, or which move was just made.
        Coach,    ///< The coach said it without being asked.
        News,     ///< It reports a change to the match, or why one was refused.
        Tip,      ///< The player asked for it.
        Verdict,  ///< It judges a retried move, and must outlast the computer's reply.
        Error,    ///< Something went wrong, and the player has not yet seen it.
    };

    explicit MessageBar(Caption hint) : caption_(std::move(hint)) {}

    const Caption& caption() const { return caption_; }
    Priority priority() const { return priority_; }

    /// Shows the message, unless the current one has a higher priority.
    void offer(Caption caption, Priority priority) {
        if (priority < priority_) return;
        caption_ = std::move(caption);
        priority_ = priority;
    }

    /// Shows the message in place of anything but an error that has not been seen.
    void show(Caption caption, Priority priority = Priority::News) {
        expire(Priority::Verdict);
        offer(std::move(caption), priority);
    }

    /// Lets any message replace the current one, provided that its priority is at most `up_to`.
    void expire(Priority up_to) {
        if (priority_ <= up_to) priority_ = Priority::Hint;
    }

    /// Records that the player has seen the message, because they pressed a key while it was shown.
    void mark_seen() {
        if (priority_ == Priority::Error) priority_ = Priority::News;
    }

private:
    Caption caption_;
    Priority priority_ = Priority::Hint;
};

}  // namespace tictactoe::ui
