#include "ui/pages/scene.hpp"

#include <algorithm>

#include "ui/games.hpp"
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

}  // namespace

Point draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                 const MatchState& state, const std::optional<Link>& link) {
    const Variant variant = scene.game.variant();
    const GameView& view = view_for(variant.kind);
    const Layout layout = lay_out(variant, frame.size(), panel_width(state));
    view.draw(frame, layout, scene);
    view.draw_notes(frame, draw_score(frame, layout.panel, state), scene);

    const std::string subtitle = variant.is_ordinary() ? "" : messages::describe(variant);
    if (link)
        draw_link(frame, layout, *link, subtitle);
    else if (layout.has_title)
        draw_title(frame, title, subtitle);
    return {layout.board.centre().x, layout.status_row};
}

}  // namespace tictactoe::ui
