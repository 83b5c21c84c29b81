#include "ui/line_mode/history_listing.hpp"

#include "ui/messages/game_messages.hpp"
#include "ui/messages/history.hpp"

namespace tictactoe::line_mode {
namespace {

std::string day_of(Date date) {
    return messages::day_name(date, std::chrono::system_clock::now());
}

}  // namespace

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
