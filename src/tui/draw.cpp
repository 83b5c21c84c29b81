#include "tui/draw.hpp"

#include <algorithm>

#include "match/controls.hpp"
#include "match/phrases.hpp"
#include "tui/chrome.hpp"
#include "tui/draw_board.hpp"
#include "tui/draw_help.hpp"
#include "tui/draw_panel.hpp"
#include "tui/draw_toss.hpp"
#include "tui/draw_waiting.hpp"
#include "tui/menu.hpp"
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

void draw_status(Frame& frame, Point middle, MatchState state, bool thinking) {
    if (text_width(status(state)) > frame.size().width)  // The names go before the news does.
        for (const Player player : both_players) state.setup.seats[player].name.clear();
    Style style = styles::of(state.actor());
    if (const auto winner = state.game.board().winner())
        style = styles::of(*winner);
    else if (state.over())
        style = styles::strong;
    const std::string text = state.over() ? " " + status(state) + " " : status(state);
    frame.write_centred(middle, text, state.over() ? styles::reversed(style) : style);
    if (thinking)
        frame.write({middle.x + (text_width(text) + 1) / 2 + 1, middle.y}, "(thinking)",
                    styles::faint);
}

std::vector<Button> game_buttons(const MatchState& state, const std::optional<net::Link>& link) {
    std::vector<Button> buttons;
    const auto offer = [&](Action action, int rank) {
        const bool agrees = link && link->must_answer() && link->proposal->action == action;
        if (is_offered(action, link.has_value()))
            buttons.push_back(button(action, agrees ? 0 : rank));
    };
    offer(Action::Reset, 0);
    offer(Action::NewMatch, 4);
    offer(Action::Undo, 2);
    if (link && link->proposal) buttons.push_back({"Esc", "No", Key::Escape, 1});
    if (!state.toss) offer(state.over() ? Action::Review : Action::Tip, 3);
    offer(Action::Menu, 1);
    offer(Action::Help, 0);
    offer(Action::Quit, 0);
    return buttons;
}

std::string title_with(const std::optional<net::Link>& link, const std::string& title) {
    if (!link) return title;
    return to_string(link->state) + (link->connected() ? " as " + to_string(link->player) : "");
}

/// For a window with no title: over the scoreboard, or on 3x3 under it, where only a rule is
/// covered.
void draw_link_beside(Frame& frame, const Layout& layout, const std::string& word) {
    const Rect& panel = layout.panel;
    if (layout.labelled)
        frame.write({panel.x, panel.y - 1}, shorten(word, panel.width), styles::strong);
    else
        frame.write({std::min(panel.x, frame.size().width - text_width(word)), panel.y + 3}, word,
                    styles::strong);
}

/// The board and the panel. Gives the middle of the row for the status.
Point draw_table(Frame& frame, const std::string& title, const MatchState& state, const Game& shown,
                 const View& view) {
    const Layout layout = lay_out(state.rules(), frame.size(), panel_width(state));
    draw_board(frame, layout, shown, view);
    draw_panel(frame, layout.panel, state, shown);
    if (layout.titled) {
        draw_title(frame, title_with(view.link, title), describe(state.rules()));
    } else if (view.link) {
        draw_link_beside(frame, layout, to_string(view.link->state));
    }
    return {layout.board.centre().x, layout.status_row};
}

void draw_page(Frame& frame, const MatchState& state, const View& view, GamePage /*page*/) {
    const Point middle = state.toss
                             ? Point{frame.size().width / 2, draw_toss(frame, state, view.hand)}
                             : draw_table(frame, "Tic-tac-toe", state, state.game, view);
    draw_buttons(frame, game_buttons(state, view.link));
    draw_status(frame, middle, state, view.thinking);
    draw_message(frame, {middle.x, middle.y + 1}, view.message);
}

void draw_page(Frame& frame, const MatchState& state, const View& view, HelpPage page) {
    draw_help(frame, {state.rules(), view.link.has_value()}, page.scroll);
}

void draw_page(Frame& frame, const MatchState& state, const View& /*view*/, const MenuPage& page) {
    draw_menu(frame, page, state.setup);
}

void draw_page(Frame& frame, const MatchState& state, const View& view, const ReviewPage& page) {
    Game shown = state.game;
    while (shown.moves().size() > page.index + 1) shown.undo();
    const ReviewAdvice::Note* const note = page.note();
    const View looking_back{.preferences = view.preferences,
                            .page = page,
                            .cursor = note ? note->better : shown.moves().back(),
                            .link = view.link};
    const Point middle = draw_table(frame, "Review", state, shown, looking_back);

    std::vector<Button> buttons{{"‹", "", Key::Left}, {"›", "", Key::Right}};
    if (page.review.mistakes.size() > 1) buttons.push_back({"V", "Next mistake", 'v', 2});
    if (!view.link) buttons.push_back({"Enter", "Retry", Key::Enter, 1});
    buttons.insert(buttons.end(), {{"Esc", "Close", Key::Escape}, button(Action::Quit, 3)});
    draw_buttons(frame, buttons);

    if (note) {
        draw_message(frame, middle, {note->sentence, styles::plain});
        return;
    }
    frame.write_centred(middle,
                        "Move " + std::to_string(page.index + 1) + " of " +
                            std::to_string(state.game.moves().size()),
                        styles::strong);
    draw_message(frame, {middle.x, middle.y + 1}, {page.review.summary, styles::plain});
}

}  // namespace

Frame draw(const MatchState& state, const View& view, Size window) {
    Frame frame(window, view.preferences.ascii);
    if (!fits(state.rules(), window))
        draw_too_small(frame, state.rules());
    else if (view.waiting())
        draw_waiting(frame, *view.link, state.rules());
    else
        std::visit([&](const auto& page) { draw_page(frame, state, view, page); }, view.page);
    return frame;
}

}  // namespace tictactoe::tui
