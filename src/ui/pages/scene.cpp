#include "ui/pages/scene.hpp"

#include <algorithm>

#include "ui/messages/game_messages.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {
namespace {

/// In a window with no room for a title, the link's state goes above the score, or on 3x3 below it.
void draw_link(Frame& frame, const Layout& layout, const Link& link, const std::string& subtitle) {
    const std::string word = messages::heading(link);
    const Rect& panel = layout.panel;
    if (layout.has_title)
        draw_title(frame, link.connected() ? word + " as " + to_string(link.player) : word,
                   subtitle);
    else if (layout.has_axes)
        frame.write({panel.x, panel.y - 1}, shorten(word, panel.width), styles::strong);
    else
        frame.write({std::min(panel.x, frame.size().width - text_width(word)), panel.y + 3}, word,
                    styles::strong);
}

std::string play_out_banner(Imagined imagined, Size window) {
    return (window.width >= 40 ? " What could follow: " : " Imagined: ") +
           std::to_string(imagined.shown) + " of " + std::to_string(imagined.total) + " ";
}

}  // namespace

Legend draw_board(Frame& frame, const Layout& layout, const std::string& title, const Scene& scene,
                  const std::optional<Link>& link) {
    const Variant variant = scene.game.variant();
    Legend legend = view_for(variant.kind).draw(frame, layout, scene);
    const std::string subtitle = messages::messages_for(variant.kind).subtitle(variant);
    if (scene.is_imagined() && layout.has_title)
        draw_banner(frame, title, play_out_banner(scene.imagined, frame.size()),
                    layout.board.centre().x);
    else if (link)
        draw_link(frame, layout, *link, subtitle);
    else if (layout.has_title)
        draw_title(frame, title, subtitle);
    return legend;
}

CaptionRoom draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                       const MatchState& state, const std::optional<Link>& link,
                       const std::vector<std::string>& under_score) {
    const Layout layout = lay_out(scene.game.variant(), frame.size(), panel_width(state));
    const Legend legend = draw_board(frame, layout, title, scene, link);
    Rect rest = draw_lines(frame, draw_score(frame, layout.panel, state), under_score);
    rest = draw_legend(frame, rest, legend);
    // The notes are about the real game, so they are left out while it is not on the board.
    if (!scene.is_imagined()) view_for(scene.game.kind()).draw_notes(frame, rest, scene);
    const bool link_is_in_panel = link && !layout.has_title && !layout.has_axes;
    return {{layout.board.centre().x, layout.status_row},
            link_is_in_panel ? Rect{} : beside_board(layout, frame.size())};
}

PlayOut::PlayOut(AnyGame game, const std::vector<Square>& moves, Time start) : start_(start) {
    for (const Square move : moves) {
        game.play(move);
        positions_.push_back(game);
    }
}

Scene PlayOut::scene_at(Time now, const Scene& real) const {
    const std::size_t shown = changes_by(now);
    if (shown == 0 || shown > positions_.size()) return real;
    return {
        .game = positions_[shown - 1],
        .cursor = real.cursor,
        .cursor_owner = real.cursor_owner,
        // The labels of empty squares would no longer be true, but what the caption mentions stays.
        .overlay = {.facts = real.overlay.facts, .squares = real.overlay.squares},
        .digits = real.digits,
        .imagined = {.shown = shown, .total = positions_.size()}};
}

std::optional<PlayOut::Time> PlayOut::next_change(Time now) const {
    const std::size_t next = changes_by(now);
    if (empty() || next > positions_.size()) return std::nullopt;
    return time_of(next);
}

PlayOut::Time PlayOut::time_of(std::size_t index) const {
    if (index == positions_.size()) return time_of(index - 1) + time_on_last_move;
    return start_ + time_before_first_move + time_per_move * static_cast<int>(index);
}

std::size_t PlayOut::changes_by(Time now) const {
    std::size_t count = 0;
    while (!empty() && count <= positions_.size() && time_of(count) <= now) ++count;
    return count;
}

}  // namespace tictactoe::ui
