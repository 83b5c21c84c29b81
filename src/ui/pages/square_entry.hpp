#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/any_game.hpp"
#include "support/os/poll.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// A page that takes the names of squares describes its board and its keys with this.
struct SquareKeys {
    Grid grid;
    /// If digits play by themselves, a digit belongs to a name only straight after a letter.
    bool digits_play = false;
    /// These keys cannot be taken back, so on a board with such a column they must be confirmed.
    std::string_view confirmed;
    /// These keys turn the coach on or open a page. They wait for a moment in case a row follows.
    std::string_view delayed;
};

/// Returns nothing if the game takes no names, because it is over or its board is 3x3.
std::optional<SquareKeys> square_keys(const AnyGame& game, std::string_view confirmed,
                                      std::string_view delayed);

/// A SquareEntry picks the name of a square, such as h8, out of the keys on their way to a page.
/// Most columns' letters are also keys, so only the digit after one shows which was meant.
class SquareEntry {
public:
    using Time = os::Clock::time_point;

    /// A delayed key waits for this long.
    static constexpr std::chrono::milliseconds delay{500};
    /// Where digits play by themselves, a key and a digit this far apart are not a name.
    static constexpr std::chrono::milliseconds longest_gap{2000};

    /// Returns the inputs that the page should get. A finished name arrives as a Square.
    std::vector<Input> handle(Input input, const std::optional<SquareKeys>& keys, Time now);
    /// Returns a delayed key if its time has come, or if the next input shows that it is no column.
    std::optional<Input> release(Time now, std::optional<Input> next = std::nullopt);
    std::optional<Time> wake_time() const;

    /// Returns the square that has been typed so far, if it is on the board.
    std::optional<Square> square() const;
    /// Draws what has been typed, and what to press next, in place of the buttons.
    void draw(Frame& frame) const;

private:
    enum class State : std::uint8_t {
        Idle,
        Moved,       ///< The letter has moved the cursor, and a row may still follow it.
        Delayed,     ///< The letter is being held back for a moment.
        Released,    ///< The delayed letter has acted. A row takes that back.
        Confirming,  ///< The letter acts only if it is pressed again, or Enter is.
        Typing,      ///< The keys are certainly a name.
    };

    std::vector<Input> take_digit(char digit, const std::optional<SquareKeys>& keys, Time now);
    std::vector<Input> take_column(char letter, const SquareKeys& keys, Time now);
    std::vector<Input> take_other(Input input);
    bool is_shown() const { return state_ == State::Confirming || state_ == State::Typing; }
    std::string advice() const;

    State state_ = State::Idle;
    SquareKeys keys_;
    std::string column_;
    std::string row_;
    Time typed_at_;
};

}  // namespace tictactoe::ui
