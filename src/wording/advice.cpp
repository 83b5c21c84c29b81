#include "wording/advice.hpp"

#include "strings/strings.hpp"

namespace tictactoe::wording {
namespace {

using engine::Reason;
using engine::Value;

std::string line_name(engine::Direction direction) {
    constexpr std::array names{"row", "column", "diagonal"};
    return names.at(static_cast<std::size_t>(direction));
}

std::string what_it_does(const engine::Tip& tip, const std::string& other) {
    switch (tip.reason) {
        case Reason::Wins: return "wins: it completes the " + line_name(tip.direction);
        case Reason::Blocks: return "blocks " + other + "'s " + line_name(tip.direction);
        case Reason::Forks:
            return "forks: it makes two threats, and " + other + " can block only one";
        case Reason::ForcesWin: return "forces a win";
        case Reason::StopsFork: return "stops a fork by " + other;
        case Reason::TakesBoard:
            return "takes a small board and looks best, but that is not proven";
        case Reason::HoldsDraw: return "holds the draw";
        case Reason::LastsLongest: return "lasts longest, but " + other + " can force a win";
        case Reason::FightsOn: return "fights on, but " + other + " can force a win";
        case Reason::LooksBest: return "looks best, but that is not proven";
    }
    return "";
}

std::string what_was_lost(const engine::Mistake& mistake) {
    if (mistake.before == Value::Draw) return "lost the draw";
    return mistake.after == Value::Draw ? "lost the win" : "turned a win into a loss";
}

std::string what_follows(const engine::Mistake& mistake, const AnyGame& game, Voice voice) {
    if (mistake.after == Value::Draw || !mistake.answer) return "can hold the draw";
    const std::string square = where(mistake.answer->move, game.rules(), voice);
    if (mistake.answer->reason == Reason::Wins) return "can win at " + square;
    if (mistake.answer->reason == Reason::Forks) return "can fork at " + square;
    if (game.kind() != GameKind::Classic) return "can force a win";
    return "can force a fork";  // One threat can be blocked, so every forced win comes to that.
}

std::string what_was_better(const engine::Mistake& mistake) {
    const Reason reason = mistake.better.reason;
    if (mistake.before == Value::Draw) return reason == Reason::Blocks ? "blocks" : "holds";
    if (reason == Reason::Wins) return "wins at once";
    return reason == Reason::Forks ? "forks" : "forces a win";
}

}  // namespace

std::string sentence(const engine::Tip& tip, const MatchState& state, Voice voice) {
    const std::string other = who(state.setup, opponent(state.game.turn()));
    const bool of_boards = state.game.kind() == GameKind::Ultimate && tip.reason == Reason::Wins;
    return "Tip: " + where(tip.move, state.rules(), voice) + " " + what_it_does(tip, other) +
           (of_boards ? " of boards." : ".");
}

std::string sentence(const engine::Mistake& mistake, const MatchState& state, Voice voice) {
    const Player player = state.game.mover(mistake.index);
    const std::string sequel = mistake.answer ? who(state.setup, opponent(player), voice) + " " +
                                                    what_follows(mistake, state.game, voice)
                                              : "That ended the game";
    return "Move " + std::to_string(mistake.index + 1) + ": " + who(state.setup, player, voice) +
           " played " + where(state.game.moves()[mistake.index], state.rules(), voice) + " and " +
           what_was_lost(mistake) + ". " + sequel + "; " +
           where(mistake.better.move, state.rules(), voice) + " " + what_was_better(mistake) + ".";
}

std::string summary(const engine::Review& review) {
    if (review.unproven > 0)
        return strings::counted(review.unproven, "move") + " could not be proven right or wrong.";
    return review.mistakes.empty() ? "No mistakes." : "";
}

std::string label(Value value) {
    if (value == Value::Draw) return "draw";
    return value == Value::Win ? "win" : "lose";
}

}  // namespace tictactoe::wording
