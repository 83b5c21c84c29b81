#include "rules/vanishing_game.hpp"
#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

class VanishingMessages final : public GameMessages {
    std::string idea() const override { return "Three marks each. A fourth removes the oldest."; }

    LevelDescriptions level_descriptions(const Rules& /*rules*/) const override {
        return {"Takes a win, and otherwise plays anywhere.",
                "Blocks about half of your threats.",
                "Usually blocks, but has no plan.",
                "Always blocks, and sees its wins in two moves.",
                "Also sees your wins in two moves.",
                "Sees its wins in three moves.",
                "Sees your wins in three, and some of its own in four.",
                "Sees four moves ahead for each side.",
                "Sees five moves ahead for each side.",
                "Plays perfectly, and wins whenever it opens."};
    }

    std::string how_to_play(const Rules& /*rules*/) const override {
        return "Three in a row wins, but each player keeps only three marks: placing a fourth "
               "removes that player's oldest, which is shown faded or in lower case. It still "
               "blocks its square for that move, and does not count towards a line. After 100 "
               "moves the game is a draw.";
    }

    std::string side_effect(const AnyGame& game, Naming naming) const override {
        const AnyGame before = game.rewound(game.moves().size() - 1);
        const auto gone = before.as<VanishingGame>().next_to_vanish(before.turn());
        if (!gone) return "";
        const std::string owner = !naming.on_screen ? to_string(before.turn()) + "'s " : "";
        return owner + where_as_subject(*gone, game.variant(), naming) + " vanishes.";
    }

    std::vector<std::string> notes_on(const AnyGame& game, Square /*cursor*/) const override {
        const bool any_faded = game.as<VanishingGame>().next_to_vanish(Player::X) ||
                               game.as<VanishingGame>().next_to_vanish(Player::O);
        std::vector<std::string> notes{any_faded
                                           ? "A faded mark vanishes on its player's next move."
                                           : "You keep three marks each."};
        const auto left = static_cast<int>(VanishingGame::move_limit - game.moves().size());
        if (left <= 20) notes.push_back("A draw in " + strings::counted(left, "move") + ".");
        return notes;
    }

    std::string refused_move(const AnyGame& game, Square move, Naming naming) const override {
        if (game.as<VanishingGame>().next_to_vanish(game.turn()) != move)
            return GameMessages::refused_move(game, move, naming);
        return where_as_subject(move, game.variant(), naming) +
               " is taken until this move is made. Play elsewhere.";
    }

    std::string winning_line(const AnyGame& game) const override {
        return to_string(game.as<VanishingGame>().board().winning_squares());
    }

    std::string order_of_marks(const AnyGame& game) const override {
        const auto& vanishing = game.as<VanishingGame>();
        return "Oldest first, X is on " + to_string(vanishing.marks_of(Player::X)) + ", and O on " +
               to_string(vanishing.marks_of(Player::O)) + ".";
    }

    std::string mark_in_words(const AnyGame& game, Square square) const override {
        return GameMessages::mark_in_words(game, square) +
               (game.as<VanishingGame>().vanishes_next(square) ? " vanishing next" : "");
    }
};

}  // namespace

const GameMessages& vanishing_messages() {
    static const VanishingMessages instance;
    return instance;
}

}  // namespace tictactoe::messages
