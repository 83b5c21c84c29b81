#include "ui/pages/square_entry.hpp"

#include <algorithm>
#include <utility>

#include "support/strings/strings.hpp"
#include "ui/controls.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr std::string_view cursor_letters = "wasdhjkl";

/// Returns the typed character in lower case, or zero if the input is not a character.
char character_of(Input input) {
    const auto* const typed = std::get_if<char>(&input);
    return typed ? strings::lower({typed, 1}).front() : '\0';
}

bool is_row_digit(char character) {
    return character >= '0' && character <= '9';
}

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

}  // namespace

std::optional<SquareKeys> square_keys(const AnyGame& game, std::string_view confirmed,
                                      std::string_view delayed) {
    const GameView& view = view_for(game.kind());
    if (game.over() || !view.names_play(game.grid())) return std::nullopt;
    return SquareKeys{game.grid(), view.digits_play(game.grid()), confirmed, delayed};
}

std::vector<Input> SquareEntry::handle(Input input, const std::optional<SquareKeys>& keys,
                                       Time now) {
    const char character = character_of(input);
    if (is_row_digit(character)) return take_digit(character, keys, now);
    if (keys && character >= 'a' && character < 'a' + keys->grid.cols)
        return take_column(character, *keys, now);
    return take_other(input);
}

std::vector<Input> SquareEntry::take_digit(char digit, const std::optional<SquareKeys>& keys,
                                           Time now) {
    const bool has_acted = state_ == State::Moved || state_ == State::Released;
    if (has_acted && keys_.digits_play && now > typed_at_ + longest_gap) *this = {};
    if (!keys && state_ != State::Released) *this = {};
    if (state_ == State::Idle && (!keys || keys->digits_play)) return {digit};

    // The key that turned the coach on turns it off again, and Esc closes a page that was opened.
    std::vector<Input> take_back;
    if (state_ == State::Released) take_back = {keys ? Input{column_.front()} : Key::Escape};
    if (keys) keys_ = *keys;
    state_ = State::Typing;
    constexpr std::size_t longest_row = 3;  // One digit too many must not leave a real square.
    if (row_.size() < longest_row) row_ += digit;
    return take_back;
}

std::vector<Input> SquareEntry::take_column(char letter, const SquareKeys& keys, Time now) {
    if (state_ == State::Confirming && column_.front() == letter) return take_other(Key::Enter);
    const bool row_came_first = state_ == State::Typing && column_.empty();
    column_ = letter;
    if (row_came_first) return {};

    keys_ = keys;
    row_.clear();
    typed_at_ = now;
    state_ = State::Typing;
    if (is_one_of(letter, keys.confirmed)) state_ = State::Confirming;
    if (is_one_of(letter, keys.delayed)) state_ = State::Delayed;
    if (!is_one_of(letter, cursor_letters)) return {};
    state_ = State::Moved;
    return {letter};
}

std::vector<Input> SquareEntry::take_other(Input input) {
    if (is(input, Key::Backspace) && state_ == State::Typing && !row_.empty()) {
        row_.pop_back();
        if (row_.empty() && column_.empty()) *this = {};
        return {};
    }
    const SquareEntry typed = std::exchange(*this, {});
    if (!typed.is_shown()) return {input};
    if (is(input, Key::Escape) || is(input, Key::Backspace)) return {};
    if (!is(input, Key::Enter) && input != Input{' '}) return {input};
    if (typed.state_ == State::Confirming) return {typed.column_.front()};
    if (const auto named = typed.square()) return {*named};
    return {};
}

std::optional<Input> SquareEntry::release(Time now, std::optional<Input> next) {
    if (state_ != State::Delayed) return std::nullopt;
    if (next ? is_row_digit(character_of(*next)) : now < typed_at_ + delay) return std::nullopt;
    state_ = State::Released;
    return column_.front();
}

std::optional<SquareEntry::Time> SquareEntry::wake_time() const {
    if (state_ != State::Delayed) return std::nullopt;
    return typed_at_ + delay;
}

std::optional<Square> SquareEntry::square() const {
    if (column_.empty() || row_.empty()) return std::nullopt;
    const Square named{column_.front() - 'a', strings::parse_number(row_).value_or(0) - 1};
    if (!keys_.grid.contains(named)) return std::nullopt;
    return named;
}

std::string SquareEntry::advice() const {
    if (state_ == State::Confirming) {
        const char key = column_.front();
        const std::string label(binding_of(control_for_key(key).value()).label);
        return "Type the row, or " + key_name(key) + " again: " + label;
    }
    if (column_.empty()) return "Type a letter and a row, like c3.";
    if (row_.empty() && keys_.digits_play) return "Press Esc, then a square's digit.";
    if (row_.empty()) return "Type the row. Esc cancels.";
    return square() ? "Enter plays it. Esc cancels." : "That is off the board.";
}

void SquareEntry::draw(Frame& frame) const {
    if (!is_shown()) return;
    const Size window = frame.size();
    const std::string name = " " + column_ + row_ + (square() ? " " : "_ ");
    const std::string text = advice();
    const int row = window.height - 1;
    const int left = std::max(0, (window.width - text_width(name + " " + text)) / 2);
    frame.clear({0, row, window.width, 1});
    const int end = frame.write({left, row}, name, styles::reversed(styles::strong));
    frame.write({end + 1, row}, text);
}

}  // namespace tictactoe::ui
