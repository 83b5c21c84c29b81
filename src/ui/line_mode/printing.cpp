#include "ui/line_mode/printing.hpp"

#include "session/match/settings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/history.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::line_mode {
namespace {

std::string day_of(Date date) {
    return messages::day_name(date, std::chrono::system_clock::now());
}

}  // namespace

std::string board_text(const AnyGame& game, bool in_words) {
    if (in_words) return messages::messages_for(game.kind()).board_in_words(game);
    return ui::view_for(game.kind()).as_text(game);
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
    const messages::GameMessages& wording = messages::messages_for(state.game.kind());
    if (state.game.winner())
        return messages::status(state) + ": " + wording.winning_line(state.game) + '.';
    const std::string where =
        state.over() ? "" : wording.where_to_play(state.game, messages::line_naming);
    return (where.empty() ? "" : where + '\n') + messages::status(state) + '.';
}

std::string with_typed_name(std::string reason, Square square, std::string_view typed) {
    const std::string usual = to_string(square);
    const std::string name = strings::lower(strings::trim(typed));
    if (name == usual || !reason.starts_with(usual + " ")) return reason;
    const bool is_words = !strings::has_any(name, "0123456789");
    return reason.replace(0, usual.size(),
                          strings::printable(is_words ? strings::capitalised(name) : name));
}

std::string how_to_play(const Variant& variant, Digits digits, Terminals terminals,
                        bool with_picture) {
    const messages::GameMessages& wording = messages::messages_for(variant.kind);
    std::string text = messages::explain(variant, terminals);
    if (with_picture)
        for (const std::string& row : ui::view_for(variant.kind).illustration())
            text += "\n  " + row;
    text += "\nTo move, type a column's letter and a row's number, like b2";
    return text + wording.typed_digits(variant.grid(), digits) + '.';
}

std::string basic_commands() {
    return "Type board to hear the board, undo to take back a move, reset to play again, or "
           "quit.\nType help again for every command.";
}

std::string all_commands(Terminals terminals) {
    std::string text;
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
    return text.substr(1);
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

std::string list_matches(const SessionView& session, std::size_t count) {
    const PastMatches past = session.past_matches(1, count);
    std::string text;
    for (const auto& [number, match] : past.matches) {
        const MatchState& state = match.state;
        const std::string bots = messages::bot_commands(state.setup);
        const std::optional<std::string> level = messages::computers_level(state.setup);
        text += std::to_string(number) + ". " + messages::standing(state) + ", draws " +
                std::to_string(state.score().draws) + "; " +
                messages::describe(state.setup.variant) + (level ? ", " + *level : "") + "; " +
                day_of(match.played) + "." + (bots.empty() ? "" : " " + bots) + '\n';
    }
    for (const std::string& problem : past.problems) text += problem + '\n';
    if (past.matches.empty() && past.unreadable) return text.substr(0, text.size() - 1);
    if (past.matches.empty()) return text + "There are no saved matches.";
    if (past.total > count)
        text += "To list all " + std::to_string(past.total) + " matches, type past all.\n";
    return text + "To go on with one, type continue and its number.";
}

std::string list_games(const SessionView& session) {
    const Setup& setup = session.state().setup;
    const SavedGames games = session.games();
    std::vector<std::string> lines;
    if (games.empty()) lines.emplace_back("This match has no games yet.");
    for (std::size_t index = 0; index < games.size(); ++index) {
        const SavedGame& game = games[index];
        lines.push_back("Game " + std::to_string(index + 1) + ": " +
                        messages::outcome(game, setup, messages::line_naming) + "; " +
                        day_of(game.played) + "; " + to_string(game.opener) +
                        " opened: " + strings::printable(game.moves));
    }
    // Where nothing is saved, an empty record would seem to deny the games above.
    if (const Parsed<AllTimeRecord> record = session.all_time_record(setup);
        record && (record->score != Score{} || session.status().saving)) {
        lines.push_back(messages::all_time_record(setup, record->score));
        if (!record->latest.empty())
            lines.push_back(messages::latest_results(setup, *record, messages::line_naming));
    }
    if (!games.empty()) lines.emplace_back("To go through one, type review and its number.");
    return strings::join(lines, "\n");
}

}  // namespace tictactoe::line_mode
