#include "ui/messages/page_help.hpp"

namespace tictactoe::messages {

std::vector<std::string> review_help(bool has_graph, bool can_retry) {
    std::vector<std::string> paragraphs{
        "The review goes through the game, and has a note on each move that mattered. The arrows "
        "step through the moves, and V jumps to the next note.",
        "At a note, T shows the better move, and P plays out what could have followed."};
    if (has_graph)
        paragraphs.emplace_back(
            "The graph shows who was ahead: X above the line, and O below it. The percentage is "
            "the score that the leader can expect, where a draw counts half.");
    if (can_retry)
        paragraphs.emplace_back(
            "Enter goes back to just before the move, so that you can try another.");
    return paragraphs;
}

std::vector<std::string> toss_help() {
    return {
        "Rock, paper, scissors decides who opens. Rock beats scissors, scissors beat paper, and "
        "paper beats rock. The first player to win two rounds makes the first move.",
        "Press 1, 2 or 3 to pick. Between two people X picks first, and nothing shows until "
        "both have picked. M opens the menu, where you can choose another opener."};
}

std::vector<std::string> past_matches_help() {
    return {
        "Every match is saved as you play it, and the latest is at the top. The line below the "
        "list adds up all the matches of the selected players in that game.",
        "Enter continues the selected match, with its score. G lists its games. Del deletes it, "
        "after asking."};
}

std::vector<std::string> games_help() {
    return {"These are the games of one match, oldest first.",
            "Enter reviews the selected game. If it is unfinished, C continues it."};
}

std::vector<std::string> lessons_help() {
    return {
        "Each lesson teaches one rule. If you always use the first rule that fits, you will never "
        "lose.",
        "You are X. Pick a square with the arrows and Enter, or press its number. Get three right "
        "in a row to pass a lesson.",
        "T shows the answer. Tab skips a lesson."};
}

std::vector<std::string> puzzle_help(const std::string& rules) {
    return {
        "You are X, and can win in the stated number of your own moves, however well O defends. "
        "Pick a square with the arrows and Enter.",
        "After a wrong move you see why it fails, and try again. T shows the right move. Tab skips "
        "the puzzle.",
        rules};
}

}  // namespace tictactoe::messages
