#include "ui/messages/history.hpp"

#include <algorithm>
#include <array>

#include "rules/turns.hpp"
#include "session/history/calendar.hpp"
#include "session/history/opening.hpp"

namespace tictactoe::messages {
namespace {

/// The whole command is shown, because the player has to see everything that would be run.
std::string whole_command(const Bot& bot) {
    return '"' + strings::printable(bot.command) + '"';
}

}  // namespace

std::string day_name(Date then, std::chrono::system_clock::time_point now) {
    const Day day = local_day(then);
    if (day == local_day(now)) return "today";
    return day + std::chrono::days(1) == local_day(now) ? "yesterday" : to_string(day);
}

std::string all_time_record(const Setup& setup, Score record) {
    return "All time: " + standing(setup, record) + ", " + strings::counted(record.draws, "draw") +
           ".";
}

std::string latest_results(const Setup& setup, const AllTimeRecord& record, Naming naming) {
    constexpr std::size_t most_shown = 10;
    constexpr std::array letters{"", "W", "L", "D"};
    constexpr std::array words{"", "won", "lost", "drew"};
    const std::vector<GameState>& latest = record.latest;
    if (latest.empty()) return "";
    std::vector<std::string> shown;
    for (std::size_t index = std::min(latest.size(), most_shown); index-- > 0;)
        shown.emplace_back(
            (naming.on_screen ? letters : words).at(static_cast<std::size_t>(latest[index])));
    const std::string x = who(setup, Player::X, naming);
    std::string text = naming.on_screen
                           ? "Latest for " + x + ": " + strings::join(shown, " ") + "."
                           : "Latest games, oldest first: " + x + " " + listed(shown, "and") + ".";
    const auto run =
        std::ranges::find_if(latest, [&](GameState each) { return each != latest.front(); }) -
        latest.begin();
    if (const auto winner = winner_of(latest.front()); winner && run > 1)
        text += " " + who_does(setup, *winner, "have", naming) + " won the last " +
                std::to_string(run) + ".";
    return text;
}

std::string outcome(const SavedGame& game, const Setup& setup, Naming naming) {
    if (!game.finished()) return "unfinished";
    const std::optional<Player> winner = winner_of(game.result);
    return (winner ? who_as_subject(setup, *winner, naming) + " won" : "a draw") +
           (game.undone ? ", then undone" : "");
}

std::string bot_commands(const Setup& setup) {
    std::vector<std::string> sentences;
    for (const Player player : both_players)
        if (const auto* const bot = std::get_if<Bot>(&setup.players[player].kind))
            sentences.push_back(
                to_string(player) + " is the bot " + whole_command(*bot) +
                (bot->folder.empty() ? "" : " in " + strings::printable(bot->folder)) + ".");
    return strings::join(sentences, " ");
}

std::string bot_folder_warning(const Setup& setup) {
    std::vector<std::string> sentences;
    for (const Bot& bot : bots_without_folder(setup))
        sentences.push_back(
            "This match runs the command " + whole_command(bot) +
            (bot.folder.empty()
                 ? ", and its folder is not known."
                 : ", and its folder " + strings::printable(bot.folder) + " is gone."));
    return strings::join(sentences, " ");
}

std::string bot_folder_question(const Setup& setup, const std::string& folder) {
    return bot_folder_warning(setup) + " Run it in " + strings::printable(folder) + "?";
}

std::string cannot_save(const std::string& reason) {
    return "The match cannot be saved (" + reason + "). Play goes on.";
}

std::string saved_on_leaving(const MatchState& state, const std::string& program) {
    const int draws = state.score().draws;
    return standing(state) + (draws > 0 ? ", " + strings::counted(draws, "draw") : "") +
           ". The match is saved.\nTo go on with it: " + program + " --continue";
}

std::string not_saved(const std::string& reason) {
    return "The match was not saved (" + reason + ").";
}

}  // namespace tictactoe::messages
