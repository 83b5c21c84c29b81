#include "support/strings/strings.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::messages {

namespace {

using Kind = ai::Mistake::Kind;

std::string chances_in_words(int expected_score) {
    if (expected_score >= 850) return "very good";
    if (expected_score >= 600) return "good";
    if (expected_score > 400) return "even";
    return expected_score > 150 ? "poor" : "very poor";
}

/// Returns words such as "from even to poor (55% to 20%)".
std::string describe_fall(ai::Swing swing) {
    const auto percent = [](int score) { return std::to_string(ai::percent_of(score)) + "%"; };
    const std::string numbers = percent(swing.before) + " to " + percent(swing.after);
    const std::string before = chances_in_words(swing.before);
    const std::string after = chances_in_words(swing.after);
    if (before == after) return "from " + numbers;
    return "from " + before + " to " + after + " (" + numbers + ")";
}

}  // namespace

std::string Commentary::short_note(const ai::Mistake& mistake) const {
    return "Move " + std::to_string(mistake.index + 1) + ": " +
           subject(game_.mover(mistake.index)) + " played " + place(game_.moves()[mistake.index]) +
           ". " + fault(mistake);
}

std::string Commentary::note(const ai::Mistake& mistake) const {
    std::string text = short_note(mistake);
    const bool proven_turning_point = mistake.is_turning_point && mistake.danger;
    if (proven_turning_point)
        text += " This is the turning point: from here, " + name(game_.mover(mistake.index + 1)) +
                (is_you(game_.mover(mistake.index + 1)) ? " are" : " is") + " proven to win.";
    // On the screen the graph shows the fall, so there it is put in words only if there is room.
    if (mistake.swing && mistake.swing->loss() >= 10 &&
        !(proven_turning_point && naming_.on_screen))
        text +=
            (is_you(game_.mover(mistake.index)) ? " Your"
                                                : " " + name(game_.mover(mistake.index)) + "'s") +
            " estimated chances fall " + describe_fall(*mistake.swing) + ".";
    if (naming_.on_screen) return text;
    const std::string variation =
        describe_variation(mistake.principal_variation, mistake.variation_start());
    if (!mistake.missed_a_win()) return text + variation + " " + answer(mistake);
    return text + " " + answer(mistake) + (mistake.principal_variation.size() > 1 ? variation : "");
}

std::string Commentary::answer(const ai::Mistake& mistake) const {
    using Reason = ai::Tip::Reason;
    const ai::Tip& better = mistake.better;
    const std::string lead = "Better was " + place(better.move);
    if (better.reason == Reason::Wins)
        return lead + ", which makes " + game_messages().winning_run(game_.variant().rules) + ".";
    if (better.reason == Reason::Forks) return lead + ", which makes two threats at once.";
    if (better.reason == Reason::Blocks)
        return lead + (better.tactics.threats.size() > 1 ? ", which blocks one of them."
                                                         : ", which blocks.");
    if (better.reason == Reason::ForcesWin)
        return lead + ", to " + game_messages().way_to_win() + ".";
    if (better.reason == Reason::IsSafe) return lead + ", which is safe.";
    return "The coach prefers " + move_and_effect(better, mistake.index);
}

std::string Commentary::verdict(const ai::Verdict& verdict) const {
    if (verdict.approves())
        return verdict.proven ? "Right!"
                              : "That looks as good as any move, though it is not proven.";
    const std::string again = !naming_.on_screen ? " Type undo to try again." : " U tries again.";
    if (verdict.mistake) return "Not that one. " + fault(*verdict.mistake) + again;
    return "The coach would play elsewhere, but cannot prove that move wrong." + again;
}

std::string Commentary::fault(const ai::Mistake& mistake) const {
    const std::string lets = mistake.danger ? "lets " + name(game_.mover(mistake.index + 1)) + " " +
                                                  danger(*mistake.danger)
                                            : "";
    const std::string and_lets = lets.empty() ? "." : ", and " + lets + ".";
    switch (mistake.kind) {
        case Kind::MissedWin: return "That misses a win" + and_lets;
        case Kind::MissedBlock:
            return "That misses a block" +
                   std::string(is_you(mistake.missed.threats.front().by) ? ". " : ": ") +
                   threat(mistake.missed.threats) + ".";
        case Kind::LostWin: return "That misses a way to force a win" + and_lets;
        case Kind::AllowedWin: return "That " + lets + ".";
        case Kind::Drifted: break;
    }
    if (!mistake.reply) return "That looks like a mistake.";
    return subject(game_.mover(mistake.index + 1)) + " can answer " +
           move_and_effect(*mistake.reply, mistake.index + 1);
}

std::string Commentary::move_and_effect(const ai::Tip& tip, std::size_t moves_before) const {
    const std::string effect = what_it_does(tip, game_.rewound(moves_before));
    if (effect.empty()) return place(tip.move) + ".";
    const bool has_clause = effect.find(", wh") != std::string::npos;
    return place(tip.move) + (has_clause ? ". That " : ", which ") + effect + ".";
}

std::string summary(const ai::Review& review) {
    if (review.unproven == 0) return review.mistakes.empty() ? "No mistakes." : "";
    return strings::counted(review.unproven, review.mistakes.empty() ? "move" : "other move") +
           " could not be proven right or wrong.";
}

}  // namespace tictactoe::messages
