#include "ui/views/toss_view.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/terminal/input.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/panel.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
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

/// The hands are drawn as a row of boxes under the scoreboard. If the window is too small for that,
/// they are drawn as a list beside it.
struct TossLayout {
    explicit TossLayout(Size size)
        : window(size),
          boxed(size.width >= 3 * button_width + 2 && size.height >= 10),
          pictured(boxed && size.height >= 14),
          roomy(boxed && size.height >= 18) {}

    int top() const { return roomy ? (window.height - 14) / 2 : 1; }
    int margin() const { return roomy ? 1 : 0; }

    Rect button(Hand hand) const {
        const int place = static_cast<int>(hand);
        if (!boxed) return {window.width / 2 - 10, top() + place, button_width, 1};
        const int spread = roomy && window.width >= 60 ? 4 : 0;
        const int width = button_width + spread;
        const int pitch = width + 1 + spread / 2;
        return {(window.width - width) / 2 + (place - 1) * pitch,
                top() + (pictured ? picture_height : 2) + margin(), width, roomy ? 5 : 3};
    }

    Size window;
    bool boxed;
    bool pictured;
    bool roomy;
};

void draw_scoreboard(Frame& frame, const TossLayout& layout, const Setup& setup,
                     const PerPlayer<int>& wins, const std::optional<PerPlayer<Hand>>& revealed,
                     int full_width) {
    const int window_width = layout.window.width;
    const int width =
        layout.boxed ? std::min(full_width, window_width - 2 * (picture_width + 2)) : 6;
    const Rect scores{layout.boxed ? (window_width - width) / 2 : window_width / 2 + 3,
                      layout.pictured ? layout.top() + 1 : layout.top(), width, 1};
    const int gap = window_width >= 60 ? 6 : 2;
    for (const Player player : both_players) {
        draw_score_row(frame, {scores.x, scores.y + static_cast<int>(player), scores.width, 1},
                       setup, player, wins[player]);
        const int left =
            player == Player::X ? scores.x - gap - picture_width : scores.right() + gap;
        if (revealed && layout.pictured)
            draw_picture(frame, {left, layout.top()}, (*revealed)[player], styles::of(player));
    }
}

}  // namespace

std::string TossView::what_to_press(const MatchState& state) {
    if (state.picks_are_secret()) return "Press 1, 2 or 3. Nothing shows until both have picked.";
    return "Arrows choose, Enter picks.";
}

std::optional<Hand> TossView::handle(Input input, const MatchState& state) {
    for (const Hand hand : hands)
        if (input == Input{key_for(hand)}) return hand;
    if (state.picks_are_secret()) return std::nullopt;  // A cursor would give the pick away.
    if (is(input, Key::Enter)) return selected_;
    const int step = horizontal_step(input) + vertical_step(input);
    selected_ = hands.at(stepped(static_cast<std::size_t>(selected_), step, hands.size()));
    return std::nullopt;
}

void TossView::follow(const Change& change, const MatchState& state) {
    using enum Change::Kind;
    if (state.toss) wins_ = state.toss->wins;
    if (change.kind == TossWon) wins_[state.game.opener()] = Toss::rounds_to_win;
    if (change.kind == TossRoundPlayed || change.kind == TossWon)
        revealed_ = change.hands;
    else if (state.setup.is_person(change.by))
        revealed_.reset();
}

Point TossView::draw(Frame& frame, const MatchState& state) const {
    const Size window = frame.size();
    const TossLayout layout(window);
    draw_title(frame, "Toss", window.width < 40 ? "first to 2" : "the first to two rounds opens");
    draw_scoreboard(frame, layout, state.setup, state.toss ? state.toss->wins : wins_, revealed_,
                    panel_width(state));
    const bool highlighted = state.toss && !state.picks_are_secret() && !state.program_to_act();
    if (state.toss) {
        for (const Hand hand : hands)
            draw_hand(frame, layout.button(hand), hand,
                      highlighted && hand == selected_ ? std::optional(styles::of(state.actor()))
                                                       : std::nullopt);
    } else {
        frame.on_click({0, 0, window.width, window.height - 1}, Key::Enter);
    }
    const Rect last = layout.button(hands.back());
    return {window.width / 2,
            state.toss || !layout.pictured ? last.bottom() + layout.margin() : last.y + 1};
}

}  // namespace tictactoe::ui
