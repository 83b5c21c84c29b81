#include "wording/phrases.hpp"

#include <array>

#include "match/notation.hpp"
#include "match/record.hpp"

namespace tictactoe::wording {
namespace {

std::string run_length(const Rules& rules) {
    constexpr std::array names{"three", "four", "five", "six", "seven", "eight", "nine"};
    const auto index = static_cast<std::size_t>(rules.win_length() - 3);
    return index < names.size() ? names.at(index) : std::to_string(rules.win_length());
}

}  // namespace

std::string who(const Setup& setup, Player player) {
    const std::string& name = setup.players[player].name;
    return to_string(player) + (name.empty() ? "" : " (" + name + ")");
}

std::string status(const MatchState& state) {
    if (const auto winner = state.game.winner()) return who(state.setup, *winner) + " wins";
    if (state.over()) return "Draw";
    return who(state.setup, state.actor()) + (state.toss ? " to pick" : " to move");
}

std::string score_line(Score score) {
    return "Score: X " + std::to_string(score.x) + ", O " + std::to_string(score.o) + ", draws " +
           std::to_string(score.draws);
}

std::optional<std::string> resume_line(const MatchState& state) {
    if (state.over() || state.game.moves().empty()) return std::nullopt;
    return "Resume: tictactoe" + as_options(record_of(state));
}

std::string describe(const Variant& variant) {
    return size_name(variant.rules) + ", " + run_length(variant.rules) + " in a row";
}

std::string explain(const Variant& variant, Terminals terminals) {
    std::string text =
        "X and O take turns to mark an empty square. The first with " + run_length(variant.rules) +
        " in a row, across, down or diagonally, wins. A full board without that is a draw.";
    if (terminals == Terminals::Two)
        text +=
            " Undo, reset and a new match take both players: one proposes, and the other agrees by "
            "asking for the same.";
    return text;
}

std::string not_offered(Action action) {
    return std::string(control_for(action).label) + " is off across two terminals.";
}

}  // namespace tictactoe::wording
