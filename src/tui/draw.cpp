#include "tui/draw.hpp"

#include <algorithm>

#include "match/phrases.hpp"
#include "tui/chrome.hpp"
#include "tui/draw_board.hpp"
#include "tui/draw_help.hpp"
#include "tui/draw_panel.hpp"
#include "tui/text.hpp"

namespace tictactoe::tui {
namespace {

void draw_too_small(Frame& frame, const Rules& rules) {
    const Size needed = smallest_window(rules);
    const std::string size = std::to_string(needed.width) + "x" + std::to_string(needed.height);
    const Size window = frame.size();
    auto lines = wrap("The window is too small. It needs " + size + ". Q quits.", window.width);
    if (std::ssize(lines) > window.height) lines = wrap("Need " + size, window.width);
    if (std::ssize(lines) > window.height) lines = {size};
    int row = (window.height - static_cast<int>(lines.size())) / 2;
    for (const std::string& line : lines) frame.write_centred({window.width / 2, row++}, line);
}

void draw_status(Frame& frame, Point middle, MatchState state) {
    if (text_width(status(state)) > frame.size().width)  // The names go before the news does.
        for (const Player player : both_players) state.setup.seats[player].name.clear();
    Style style = styles::of(state.game.turn());
    if (const auto winner = state.game.board().winner())
        style = styles::of(*winner);
    else if (state.over())
        style = styles::strong;
    if (state.over())
        frame.write_centred(middle, " " + status(state) + " ", styles::reversed(style));
    else
        frame.write_centred(middle, status(state), style);
}

std::vector<Button> game_buttons() {
    return {button(Action::Reset, 0), button(Action::NewMatch, 2), button(Action::Undo, 1),
            button(Action::Help, 0), button(Action::Quit, 0)};
}

void draw_game(Frame& frame, const MatchState& state, const View& view) {
    const Layout layout = lay_out(state.rules(), frame.size(), panel_width(state));
    if (layout.titled) draw_title(frame, "Tic-tac-toe", describe(state.rules()));
    draw_board(frame, layout, state.game, view);
    draw_panel(frame, layout.panel, state);
    draw_buttons(frame, game_buttons());
    const int middle = layout.board.centre().x;
    draw_status(frame, {middle, layout.status_row}, state);
    draw_message(frame, {middle, layout.status_row + 1}, view.message);
}

}  // namespace

Frame draw(const MatchState& state, const View& view, Size window) {
    Frame frame(window, view.preferences.ascii);
    if (!fits(state.rules(), window))
        draw_too_small(frame, state.rules());
    else if (view.page == Page::Help)
        draw_help(frame, state.rules(), view.help_scroll);
    else
        draw_game(frame, state, view);
    return frame;
}

}  // namespace tictactoe::tui
