#pragma once

#include <string>

#include "session/history/saved_match.hpp"
#include "ui/messages/phrases.hpp"

// These functions word what both front ends say about saved matches and games.
namespace tictactoe::messages {

/// Returns "today", "yesterday" or a date such as "2026-12-25", in local time.
std::string day_name(Date then, std::chrono::system_clock::time_point now);
/// Returns a sentence such as "All time: Ada 12, Alan 9, 3 draws."
std::string all_time_record(const Setup& setup, Score record);
/// Gives the last few results, and says who is on a winning run. It is empty if there are none.
std::string latest_results(const Setup& setup, const AllTimeRecord& record, Naming naming);
/// Returns words such as "Ada won", "a draw, then undone" or "unfinished".
std::string outcome(const SavedGame& game, const Setup& setup, Naming naming);
/// Returns a sentence for each bot that gives its command and its folder, or else an empty string.
std::string bot_commands(const Setup& setup);

/// Says which bots cannot be run in the folder where they ran before, and gives their commands.
std::string bot_folder_warning(const Setup& setup);
/// Gives that warning, and asks whether to run those bots in this folder instead.
std::string bot_folder_question(const Setup& setup, const std::string& folder);

inline constexpr const char* migration_notice = "Upgrading the saved matches. This happens once.";
/// Tells the player that saving has started to fail.
std::string cannot_save(const std::string& reason);
/// Gives the score as the full screen closes, and the command that goes on with the match.
std::string saved_on_leaving(const MatchState& state, const std::string& program);
/// Tells the player, as the program ends, that saving was still failing.
std::string not_saved(const std::string& reason);

}  // namespace tictactoe::messages
