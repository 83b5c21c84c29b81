#include "ui/line_mode/printing.hpp"

#include "session/match/settings.hpp"
#include "ui/games.hpp"

namespace tictactoe::line_mode {

std::string board_text(const AnyGame& game, bool in_words) {
    if (in_words) return messages_for(game.kind()).board_in_words(game);
    return view_for(game.kind()).as_text(game);
}

std::string match_in_brief(const MatchState& state) {
    return messages::standing(state) + " (" + messages::describe(state.setup.variant) + ")";
}

std::string toss_line(const Toss& toss) {
    return "Toss: X " + std::to_string(toss.wins.x) + ", O " + std::to_string(toss.wins.o) +
           ". The first to " + std::to_string(Toss::rounds_to_win) + " opens.";
}

std::string status_line(const MatchState& state) {
    if (state.toss) return messages::status(state) + ": rock, paper or scissors.";
    const messages::GameMessages& wording = messages_for(state.game.kind());
    if (state.game.winner())
        return messages::status(state) + ": " + wording.winning_line(state.game) + '.';
    const std::string where =
        state.over() ? "" : wording.where_to_play(state.game, messages::line_naming);
    return (where.empty() ? "" : where + '\n') + messages::status(state) + '.';
}

std::string help_text(const Variant& variant, Digits digits, Terminals terminals,
                      bool with_picture) {
    const messages::GameMessages& wording = messages_for(variant.kind);
    std::string text = messages::explain(variant, terminals);
    if (with_picture)
        for (const std::string& row : view_for(variant.kind).illustration()) text += "\n  " + row;
    text += "\nTo move, type a column's letter and a row's number, like b2";
    text += wording.typed_digits(variant.grid(), digits) + '.';
    for (const Binding& binding : bindings()) {
        if (binding.word.empty() || !is_offered(binding.control, terminals)) continue;
        text.append("\n").append(binding.word);
        if (binding.key != 0) text.append(" or ").append(1, binding.key);
        text.append(": ").append(binding.help).append(".");
    }
    text +=
        "\nrow 2, column b: read one row or column."
        "\nlook b2: read a square, and the marks that run from it."
        "\nthreats: list the threats.";
    if (terminals == Terminals::One)
        text +=
            "\nretry N: go back to move N."
            "\nset NAME VALUE: change a setting that menu lists."
            "\npast all: list every match, not only the newest 50."
            "\ncontinue N: go on with a match that past lists."
            "\nforget N: delete a match that past lists, with its games."
            "\nreview N: go through a game that games lists."
            "\ncontinue game N: go back to an unfinished game that games lists.";
    return text;
}

std::string settings_list(const Setup& setup) {
    std::string text;
    for (const Field field : settable_fields) {
        if (!applies_to(setup, field)) continue;
        const std::string value = setting_of(setup, field);
        text += to_string(field) + ": " + (value.empty() ? "(not set)" : value) + '\n';
    }
    return text + "To change one, type set, its name and a value, like: set x-name Ada";
}

}  // namespace tictactoe::line_mode
