#include "ui/messages/phrases.hpp"

#include <array>

#include "session/match/notation.hpp"

namespace tictactoe::messages {

std::string who(const Setup& setup, Player player, Voice voice) {
    const std::string& name = setup.players[player].name;
    if (name.empty()) return to_string(player);
    return voice == Voice::Screen ? name : to_string(player) + " (" + name + ")";
}

std::string where(Square square, Grid grid, Voice voice) {
    constexpr std::array places{"top left",    "top middle",    "top right",
                                "middle left", "centre",        "middle right",
                                "bottom left", "bottom middle", "bottom right"};
    if (voice == Voice::Line || !grid.is_3x3() || !grid.contains(square)) return to_string(square);
    return std::string("the ") +
           places.at(static_cast<std::size_t>(digit_for_square(square, Digits::ReadingOrder) - 1));
}

std::string where_as_subject(Square square, Grid grid, Voice voice) {
    const std::string name = where(square, grid, voice);
    return name == to_string(square) ? name : strings::capitalised(name);
}

std::string where(const std::vector<Square>& squares, std::string_view conjunction, Grid grid,
                  Voice voice) {
    std::string text;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        if (index > 0)
            text += index + 1 < squares.size() ? ", " : " " + std::string(conjunction) + " ";
        text += where(squares[index], grid, voice);
    }
    return text;
}

std::string in_words(int number) {
    constexpr std::array names{"no",   "one", "two",   "three", "four",
                               "five", "six", "seven", "eight", "nine"};
    const auto index = static_cast<std::size_t>(number);
    return index < names.size() ? names.at(index) : std::to_string(number);
}

std::string status(const MatchState& state, Voice voice) {
    if (const auto winner = state.game.winner()) return who(state.setup, *winner, voice) + " wins";
    if (state.over()) return "Draw";
    std::string actor = who(state.setup, state.actor(), voice);
    if (voice == Voice::Screen && !state.setup.players[state.actor()].name.empty())
        actor += " (" + to_string(state.actor()) + ")";
    return actor + (state.toss ? " to pick" : " to move");
}

std::string label(const Participant& participant) {
    if (!participant.name.empty() || std::holds_alternative<Person>(participant.kind))
        return participant.name;
    if (std::holds_alternative<Bot>(participant.kind)) return "Bot";
    const std::string level = to_string(participant.kind);
    return strings::parse_number(level) ? "Level " + level : strings::capitalised(level);
}

std::string standing(const MatchState& state) {
    return standing(state.setup, state.score());
}

std::string standing(const Setup& setup, Score score) {
    const auto name = [&](Player player) {
        const std::string text = label(setup.players[player]);
        return text.empty() ? to_string(player) : text;
    };
    return name(Player::X) + " " + std::to_string(score.x) + ", " + name(Player::O) + " " +
           std::to_string(score.o);
}

std::string move_list(const AnyGame& game) {
    if (game.moves().empty()) return "There are no moves yet.";
    return "Moves: " + in_turn(game.moves(), game.opener()) + ".";
}

std::string in_turn(const std::vector<Square>& moves, Player first) {
    std::vector<std::string> steps;
    for (const Square move : moves) {
        steps.push_back(to_string(first) + " " + to_string(move));
        first = opponent(first);
    }
    return strings::join(steps, ", ");
}

std::string score_line(Score score) {
    return "Score: X " + std::to_string(score.x) + ", O " + std::to_string(score.o) + ", draws " +
           std::to_string(score.draws);
}

std::string not_offered(Action action) {
    if (action == Action::Past) return "Past matches are off across two terminals.";
    if (action == Action::Games) return "Past games are off across two terminals.";
    if (action == Action::Puzzle) return "The puzzles are off across two terminals.";
    if (action == Action::Learn) return "The lessons are off across two terminals.";
    return std::string(control_for(action).label) + " is off across two terminals.";
}

}  // namespace tictactoe::messages
