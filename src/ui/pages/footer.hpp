#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "session/match/state.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

// The game page shows these under the board: the status, a message and the buttons.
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

/// This class decides when to tell two people about a feature that they have not found yet. Each
/// hint is given only once.
class DiscoveryHints {
public:
    struct Hint {
        /// This is shown in place of the usual message.
        Caption caption;
        /// The menu opens at the row that the hint is about.
        MenuRow row;
    };

    /// Counts a game that has just ended, and returns the hint that is due.
    std::optional<Hint> after_game(const MatchState& state);

private:
    int draws_in_a_row_ = 0;
    bool mentioned_games_ = false;
    bool mentioned_names_ = false;
    bool mentioned_turns_ = false;
    std::optional<Player> last_opener_;
};

/// This class tells the player about a key that does nothing.
class UnusedKeys {
public:
    /// Returns the message for an input that no command has used, unless it is one that acts on the
    /// board. A character may take several bytes, and only the last of them returns a message.
    std::optional<Caption> describe(Input input, bool digits_play);

private:
    std::string bytes_;
};

Caption what_to_press(const MatchState& state);
/// Returns the opening hint, followed by an offer to continue the saved match.
Caption offer_to_continue(const MatchState& saved, const MatchState& state);

// In these two, `state` is the match just after the event.
Caption caption_for(const Change& change, const MatchState& state, const Context& context);
Caption caption_for(const Link& link, const MatchState& state, const Context& context);

std::vector<Button> game_buttons(const Context& context);
/// Draws the warning that stays at the end of the status row for as long as saving fails.
void draw_not_saved(Frame& frame, int row);
void draw_status(Frame& frame, Point middle, const Context& context);

}  // namespace tictactoe::ui
