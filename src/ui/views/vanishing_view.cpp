#include <array>

#include "ui/messages/game_messages.hpp"
#include "ui/views/classic_view.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {
namespace {

/// Numbers the player's marks in the order in which they will vanish.
void draw_order(Frame& frame, const Layout& layout, const AnyGame& game, Player player) {
    constexpr std::array labels{"1st", "2nd", "3rd"};
    const std::vector<Square> marks = game.as<VanishingGame>().marks_of(player);
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Rect cell = layout.cell_at(marks[index]);
        if (cell.height >= 5)
            frame.write_centred({cell.centre().x, cell.y}, labels.at(index), styles::faint);
        else
            frame.write({cell.right() - 1, cell.y}, std::to_string(index + 1),
                        {styles::of(player).ink});
    }
}

/// The vanishing game looks like the classic one, except that each player's oldest mark fades.
class VanishingView final : public BoardView<VanishingGame> {
public:
    Legend draw(Frame& frame, const Layout& layout, const Scene& scene) const override {
        Legend legend = BoardView::draw(frame, layout, scene);
        // The marks of a threat have their own sign in the same place.
        if (scene.is_puzzle && !scene.game.over() && scene.overlay.tactics.threats.empty())
            for (const Player player : both_players) draw_order(frame, layout, scene.game, player);
        return legend;
    }

    void draw_notes(Frame& frame, Rect area, const Scene& scene) const override {
        if (scene.game.over() || !scene.cursor_owner) return;
        if (scene.is_puzzle) {
            draw_paragraphs(frame, area, {"You keep three marks each. The 1st vanishes next."});
            return;
        }
        draw_paragraphs(frame, area,
                        messages::vanishing_messages().notes_on(scene.game, scene.cursor.square));
    }

    int least_panel_width() const override { return 17; }

    std::vector<std::string> illustration() const override {
        // clang-format off
        return {"x O .  X plays, and  . O .",
                "O X .  its oldest    O X X",
                "X . O  mark goes:    X . O"};
        // clang-format on
    }

private:
    bool is_faded(const VanishingGame& game, Square square) const override {
        return game.vanishes_next(square);
    }
};

}  // namespace

const GameView& vanishing_view() {
    static const VanishingView view;
    return view;
}

}  // namespace tictactoe::ui
