#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

class ClassicMessages final : public GameMessages {
    std::string idea() const override { return "The first with a line of marks wins."; }

    std::string how_to_play(const Rules& rules) const override {
        return "X and O take turns to mark an empty square. The first with " + winning_run(rules) +
               ", across, down or diagonally, wins. A full board without that is a draw.";
    }

    std::string winning_line(const AnyGame& game) const override {
        return to_string(game.as<Game>().board().winning_squares());
    }

    // One threat can always be blocked, so every forced win ends with a fork.
    std::string way_to_win() const override { return "set up two threats at once"; }
};

}  // namespace

const GameMessages& classic_messages() {
    static const ClassicMessages instance;
    return instance;
}

}  // namespace tictactoe::messages
