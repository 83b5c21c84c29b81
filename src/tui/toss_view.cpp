#include "tui/toss_view.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "tui/chrome.hpp"
#include "tui/gestures.hpp"
#include "tui/panel.hpp"

namespace tictactoe::tui {
namespace {

constexpr int button_width = 12;

constexpr int picture_width = 9;
constexpr int picture_height = 4;

// clang-format off
constexpr std::array<std::array<std::string_view, picture_height>, hands.size()> hand_pictures{{
    {R"(   ___   )",
     R"( /`   `\ )",
     R"(|  __/  |)",
     R"( \_____/ )"},
    {R"( .-----. )",
     R"( | --- | )",
     R"( | --- | )",
     R"( '-----' )"},
    {R"(  \   /  )",
     R"(   \ /   )",
     R"(    X    )",
     R"( (_) (_) )"},
}};
// clang-format on

void draw_picture(Frame& frame, Point corner, Hand hand, Style style) {
    for (const std::string_view row : hand_pictures.at(static_cast<std::size_t>(hand))) {
        frame.write(corner, row, style);
        ++corner.y;
    }
}

char key_for(Hand hand) {
    return static_cast<char>('1' + static_cast<int>(hand));
}

void draw_box(Frame& frame, Rect box, Style style) {
    const int last = box.bottom() - 1;
    for (const int y : {box.y, last}) frame.fill({box.x, y, box.width, 1}, "─", style);
    for (const int x : {box.x, box.right() - 1}) frame.fill({x, box.y, 1, box.height}, "│", style);
    frame.write({box.x, box.y}, "┌", style);
    frame.write({box.right() - 1, box.y}, "┐", style);
    frame.write({box.x, last}, "└", style);
    frame.write({box.right() - 1, last}, "┘", style);
}

void draw_hand(Frame& frame, Rect area, Hand hand, std::optional<Style> highlight) {
    if (area.height > 1) draw_box(frame, area, highlight.value_or(styles::faint));
    const std::string label = key_name(key_for(hand)) + " " + strings::capitalised(to_string(hand));
    const Style style = highlight ? styles::reversed(*highlight) : styles::plain;
    if (area.height > 1)
        frame.write_centred(area.centre(), label, style);
    else
        frame.write({area.x, area.y}, label, style);
    frame.on_click(area, key_for(hand));
    if (highlight) frame.cursor = area.centre();
}

}  // namespace

std::string TossView::what_to_press(const MatchState& state) {
    if (state.picks_are_secret()) return "Press 1, 2 or 3. Nothing shows until both have picked.";
    return "Arrows choose, Enter picks.";
}

std::optional<Hand> TossView::handle(Gesture gesture, const MatchState& state) {
    for (const Hand hand : hands)
        if (gesture == Gesture{key_for(hand)}) return hand;
    if (state.picks_are_secret()) return std::nullopt;  // A cursor would give the pick away.
    if (is(gesture, Key::Enter)) return selected_;
    const int step = across(gesture) + down(gesture);
    selected_ = hands.at(stepped(static_cast<std::size_t>(selected_), step, hands.size()));
    return std::nullopt;
}

void TossView::follow(const Change& change, const MatchState& state) {
    using enum Change::Kind;
    if (state.toss) wins_ = state.toss->wins;
    if (change.kind == TossWon) wins_[state.game.opener()] = Toss::rounds_to_win;
    if (change.kind == RoundPlayed || change.kind == TossWon)
        revealed_ = change.hands;
    else if (state.setup.is_person(change.by))
        revealed_.reset();
}

Point TossView::draw(Frame& frame, const MatchState& state) const {
    const Size window = frame.size();
    const bool boxed = window.width >= 3 * button_width + 2 && window.height >= 10;
    const bool pictured = boxed && window.height >= 14;
    const bool roomy = boxed && window.height >= 18;
    const int top = roomy ? (window.height - 14) / 2 : 1;
    draw_title(frame, "Toss", window.width < 40 ? "first to 2" : "the first to two rounds opens");

    // Boxes stand in a row under the scoreboard. Without room for them, a list stands beside it.
    const int tally_width =
        boxed ? std::min(panel_width(state), window.width - 2 * (picture_width + 2)) : 6;
    const Rect tally{boxed ? (window.width - tally_width) / 2 : window.width / 2 + 3,
                     pictured ? top + 1 : top, tally_width, 1};
    for (const Player player : both_players) {
        draw_tally(frame, {tally.x, tally.y + static_cast<int>(player), tally.width, 1},
                   state.setup, player, (state.toss ? state.toss->wins : wins_)[player]);
        const int gap = window.width >= 60 ? 6 : 2;
        const int left = player == Player::X ? tally.x - gap - picture_width : tally.right() + gap;
        if (revealed_ && pictured)
            draw_picture(frame, {left, top}, (*revealed_)[player], styles::of(player));
    }

    const int spread = roomy && window.width >= 60 ? 4 : 0;
    const int width = button_width + spread;
    const int pitch = width + 1 + spread / 2;
    const int boxes_top = top + (pictured ? picture_height : 2) + (roomy ? 1 : 0);
    const bool highlighted = state.toss && !state.picks_are_secret() && !state.program_to_act();
    Rect area;
    for (const Hand hand : hands) {
        const int n = static_cast<int>(hand);
        area = boxed ? Rect{(window.width - width) / 2 + (n - 1) * pitch, boxes_top, width,
                            roomy ? 5 : 3}
                     : Rect{window.width / 2 - 10, top + n, button_width, 1};
        if (state.toss)
            draw_hand(frame, area, hand,
                      highlighted && hand == selected_ ? std::optional(styles::of(state.actor()))
                                                       : std::nullopt);
    }
    if (!state.toss) frame.on_click({0, 0, window.width, window.height - 1}, Key::Enter);
    return {window.width / 2,
            state.toss || !pictured ? area.bottom() + (roomy ? 1 : 0) : boxes_top + 1};
}

}  // namespace tictactoe::tui
