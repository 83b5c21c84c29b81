#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

class ClassicMessages final : public GameMessages {
    std::string name(const Variant& variant) const override {
        return short_name(variant) + ", " + winning_run(variant.rules);
    }

    std::string short_name(const Variant& variant) const override {
        return to_string(variant.grid());
    }

    std::string subtitle(const Variant& variant) const override {
        return variant.is_ordinary() ? "" : name(variant);
    }

    std::string announcement(const Variant& variant) const override {
        return "The board is " + name(variant) + ".";
    }

    std::string idea() const override { return "The first with a line of marks wins."; }

    std::string how_to_play(const Rules& rules) const override {
        return "X and O take turns to mark an empty square. The first with " + winning_run(rules) +
               ", across, down or diagonally, wins. A full board without that is a draw.";
    }

    LevelDescriptions level_descriptions(const Rules& rules) const override {
        if (rules == Rules{})
            return {"Takes a win, and otherwise plays anywhere.",
                    "Often forgets to block.",
                    "Usually blocks, and likes the centre.",
                    "Always blocks, but falls for forks.",
                    "Makes forks, and sometimes sees yours coming.",
                    "Usually sees your forks coming.",
                    "Stops every fork, but can open badly.",
                    "Sometimes answers your first move badly.",
                    "Seldom slips, and only at the start.",
                    "Never loses, and sets traps."};
        return {"Plays anywhere beside the marks, and usually blocks.",
                "Makes short lines, and can miss your win.",
                "Builds lines, but is easily distracted.",
                "Always blocks your win, but falls for forks.",
                "Sometimes spots a fork, for you or for itself.",
                "Stops forks, and finishes with a run of threats.",
                "Plans its attacks a few moves ahead.",
                "Punishes slow moves, like a club player.",
                "Finds long forced wins.",
                "Plays as well as it can."};
    }

    std::string winning_line(const AnyGame& game) const override {
        return to_string(game.as<Game>().board().winning_squares());
    }
};

}  // namespace

const GameMessages& classic_messages() {
    static const ClassicMessages instance;
    return instance;
}

}  // namespace tictactoe::messages
