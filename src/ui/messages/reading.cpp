#include "ui/messages/reading.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "ai/engine.hpp"
#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

/// Returns words such as "X on h8 i8, O on g8" for the squares that are selected.
template <class Predicate>
std::string marks_where(const AnyGame& game, Predicate is_selected) {
    std::vector<std::string> parts;
    for (const Player player : both_players) {
        std::vector<Square> squares = game.grid().squares();
        std::erase_if(squares,
                      [&](Square each) { return !is_selected(each) || game.at(each) != player; });
        if (!squares.empty()) parts.push_back(to_string(player) + " on " + to_string(squares));
    }
    return parts.empty() ? "empty" : strings::join(parts, ", ");
}

/// Describes a square, and then the marks that follow it without a gap in each direction.
std::string look_around(Square middle, const AnyGame& game) {
    constexpr auto directions =
        std::to_array<std::pair<const char*, Square>>({{"Left", {-1, 0}},
                                                       {"Right", {1, 0}},
                                                       {"Up", {0, -1}},
                                                       {"Down", {0, 1}},
                                                       {"Up left", {-1, -1}},
                                                       {"Down right", {1, 1}},
                                                       {"Up right", {1, -1}},
                                                       {"Down left", {-1, 1}}});
    std::string around;
    bool any_empty = false;
    for (const auto& [name, step] : directions) {
        std::vector<std::string> marks;
        Square next{middle.col + step.col, middle.row + step.row};
        any_empty = any_empty || (game.grid().contains(next) && !game.at(next));
        for (; game.at(next); next = {next.col + step.col, next.row + step.row})
            marks.push_back(to_string(*game.at(next)) + " on " + to_string(next));
        if (!marks.empty())
            around += " " + std::string(name) + ": " + strings::join(marks, ", ") + ".";
    }
    if (any_empty)
        around +=
            around.empty() ? " Its neighbours are empty." : " The other neighbours are empty.";
    const std::string part = messages_for(game.kind()).part_around(game, middle);
    return to_string(middle) + " is " + (game.at(middle) ? to_string(*game.at(middle)) : "empty") +
           "." + around + (part.empty() ? "" : "\n" + part);
}

/// Returns sentences about this player's threats. On a large board they include forks.
std::vector<std::string> threats_by(Player player, const AnyGame& game) {
    const ai::Tactics tactics = ai::make_engine(game.kind())->tactics(game).of(player);
    std::vector<std::string> sentences;
    const auto add = [&](const char* verb, const std::vector<Square>& squares) {
        if (!squares.empty())
            sentences.push_back(to_string(player) + verb +
                                where(squares, "or", game.variant(), line_naming) + ".");
    };
    add(" can win at ", squares_of(tactics.threats));
    // On a large board an open three catches the eye. On 3x3, naming a fork would be a tip.
    if (!game.grid().is_3x3()) add(" can make two threats at once at ", squares_of(tactics.forks));
    std::ranges::move(messages_for(game.kind()).threats_to_parts(game, player),
                      std::back_inserter(sentences));
    return sentences;
}

std::string threats_in(const AnyGame& game) {
    if (game.over()) return "The game is over.";
    std::vector<std::string> sentences = threats_by(Player::X, game);
    std::ranges::move(threats_by(Player::O, game), std::back_inserter(sentences));
    return sentences.empty() ? "There are no threats." : strings::join(sentences, "\n");
}

}  // namespace

std::string read_out(const Reading& reading, const AnyGame& game) {
    const Square square = reading.square;
    switch (reading.kind) {
        case Reading::Kind::Row:
            return "Row " + std::to_string(square.row + 1) + ": " +
                   marks_where(game, [&](Square each) { return each.row == square.row; }) + ".";
        case Reading::Kind::Column:
            return "Column " + to_string(square).substr(0, 1) + ": " +
                   marks_where(game, [&](Square each) { return each.col == square.col; }) + ".";
        case Reading::Kind::Look: return look_around(square, game);
        case Reading::Kind::Threats: break;
    }
    return threats_in(game);
}

std::vector<std::string> seen_at_a_glance(const AnyGame& game) {
    if (game.over() || game.grid().is_3x3()) return {};
    std::vector<std::string> lines = threats_by(opponent(game.turn()), game);
    if (const std::string part = messages_for(game.kind()).part_in_play(game); !part.empty())
        lines.push_back(part);
    return lines;
}

}  // namespace tictactoe::messages
