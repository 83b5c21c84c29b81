#include "ui/messages/phrases.hpp"

#include <algorithm>
#include <array>

#include "rules/three_by_three.hpp"
#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {

namespace {

/// Returns the player's own name, or else what kind of program they are, or else nothing.
std::string name_of(const Setup& setup, Player player) {
    const auto& [name, kind] = setup.players[player];
    if (!name.empty() || setup.is_person(player)) return name;
    const PlayerKind& other = setup.players[opponent(player)].kind;
    if (kind.index() != other.index()) return setup.is_computer(player) ? "Computer" : "Bot";
    // Two computers are told apart by their levels, if those differ.
    if (kind == other || !setup.is_computer(player)) return "";
    const std::string level = to_string(kind);
    return strings::parse_number(level) ? "Level " + level : strings::capitalised(level);
}

}  // namespace

bool is_you(const Setup& setup, Player player, Naming naming) {
    if (!naming.on_screen) return false;
    if (naming.here) return player == *naming.here;
    return setup.is_person(player) && !setup.is_person(opponent(player));
}

std::string who(const Setup& setup, Player player, Naming naming) {
    if (is_you(setup, player, naming)) return "you";
    const std::string name = naming.on_screen ? name_of(setup, player) : setup.players[player].name;
    if (name.empty()) return to_string(player);
    return naming.on_screen ? name : to_string(player) + " (" + name + ")";
}

std::string who_as_subject(const Setup& setup, Player player, Naming naming) {
    return is_you(setup, player, naming) ? "You" : who(setup, player, naming);
}

std::string who_does(const Setup& setup, Player player, const std::string& verb, Naming naming) {
    if (is_you(setup, player, naming)) return "You " + verb;
    return who(setup, player, naming) + " " + (verb == "have" ? "has" : verb + "s");
}

std::string where(Square square, const Variant& variant, Naming naming) {
    return where({square}, "", variant, naming);
}

std::string where_as_subject(Square square, const Variant& variant, Naming naming) {
    const std::string name = where(square, variant, naming);
    return name == to_string(square) ? name : strings::capitalised(name);
}

std::string where(const std::vector<Square>& squares, std::string_view conjunction,
                  const Variant& variant, Naming naming) {
    const auto is_on_grid = [&](Square square) { return variant.grid().contains(square); };
    if (naming.on_screen && std::ranges::all_of(squares, is_on_grid))
        return messages_for(variant.kind)
            .squares_on_screen(squares, conjunction, variant.grid(), naming.digits);
    std::vector<std::string> names(squares.size());
    std::ranges::transform(squares, names.begin(), [](Square square) { return to_string(square); });
    return listed(names, conjunction);
}

std::string place_name(Square square) {
    constexpr std::array places{"top left",    "top middle",    "top right",
                                "middle left", "centre",        "middle right",
                                "bottom left", "bottom middle", "bottom right"};
    return places.at(place_of(square));
}

std::string listed(const std::vector<std::string>& words, std::string_view conjunction) {
    std::string text;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0)
            text += index + 1 < words.size() ? ", " : " " + std::string(conjunction) + " ";
        text += words[index];
    }
    return text;
}

std::string in_words(int number) {
    constexpr std::array names{"no",   "one", "two",   "three", "four",
                               "five", "six", "seven", "eight", "nine"};
    const auto index = static_cast<std::size_t>(number);
    return index < names.size() ? names.at(index) : std::to_string(number);
}

std::string status(const MatchState& state, Naming naming) {
    if (const auto winner = state.game.winner())
        return who_does(state.setup, *winner, "win", naming);
    if (state.over()) return "Draw";
    const std::string mark = to_string(state.actor());
    const std::string verb = state.toss ? "pick" : "move";
    if (is_you(state.setup, state.actor(), naming)) return "Your " + verb + " (" + mark + ")";
    const std::string actor = who(state.setup, state.actor(), naming);
    return actor + (naming.on_screen && actor != mark ? " (" + mark + ")" : "") + " to " + verb;
}

std::string label(const Setup& setup, Player player) {
    const std::string name = name_of(setup, player);
    return name.empty() && is_you(setup, player, screen_naming) ? "You" : name;
}

std::optional<std::string> computers_level(const Setup& setup) {
    if (setup.is_computer(Player::X) == setup.is_computer(Player::O)) return std::nullopt;
    const Player player = setup.is_computer(Player::X) ? Player::X : Player::O;
    const std::optional<Level> level = std::get<Computer>(setup.players[player].kind).level;
    return level ? "level " + std::to_string(level->number()) : "Auto";
}

std::string standing(const MatchState& state) {
    return standing(state.setup, state.score());
}

std::string standing(const Setup& setup, Score score) {
    const auto name = [&](Player player) {
        const std::string text = label(setup, player);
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

std::string not_offered(Control control) {
    if (control == Control::Past) return "Past matches are off across two terminals.";
    if (control == Control::Games) return "Past games are off across two terminals.";
    if (control == Control::Puzzle) return "The puzzles are off across two terminals.";
    if (control == Control::Learn) return "The lessons are off across two terminals.";
    return std::string(binding_of(control).label) + " is off across two terminals.";
}

}  // namespace tictactoe::messages
