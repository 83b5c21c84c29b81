#include "ui/messages/game_messages.hpp"
#include "ui/views/classic_view.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {
namespace {

/// The vanishing game looks like the classic one, except that each player's oldest mark fades.
class VanishingView final : public ClassicView {
public:
    void draw_notes(Frame& frame, Rect area, const Scene& scene) const override {
        if (scene.game.over() || scene.cursor_owner != scene.game.turn()) return;
        draw_paragraphs(frame, area,
                        messages::vanishing_messages().notes_on(scene.game, scene.cursor.square));
    }

    std::vector<std::string> illustration() const override {
        // clang-format off
        return {"x O .  X plays, and  . O .",
                "O X .  its oldest    O X X",
                "X . O  mark goes:    X . O"};
        // clang-format on
    }

private:
    const Board& board_of(const AnyGame& game) const override {
        return game.as<VanishingGame>().board();
    }

    bool is_faded(const AnyGame& game, Square square) const override {
        return game.as<VanishingGame>().vanishes_next(square);
    }
};

}  // namespace

const GameView& vanishing_view() {
    static const VanishingView view;
    return view;
}

}  // namespace tictactoe::ui
