#include "support/strings/strings.hpp"
#include "ui/messages/advice.hpp"

namespace tictactoe::messages {

using Kind = ai::Mistake::Kind;

std::string Commentary::short_note(const ai::Mistake& mistake) const {
    return "Move " + std::to_string(mistake.index + 1) + ": " + name(game_.mover(mistake.index)) +
           " played " + place(game_.moves()[mistake.index]) + ". " + fault(mistake);
}

std::string Commentary::note(const ai::Mistake& mistake) const {
    std::string text = short_note(mistake);
    if (mistake.is_turning_point && mistake.danger)
        text += " This is the turning point: from here, " + name(game_.mover(mistake.index + 1)) +
                " is proven to win.";
    if (voice_ == Voice::Screen) return text;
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
    return lead + ", by the look of it.";
}

std::string Commentary::verdict(const ai::Verdict& verdict) const {
    if (verdict.approves())
        return verdict.proven ? "Right!"
                              : "That is the coach's choice too, though it is not proven.";
    const std::string again =
        voice_ == Voice::Line ? " Type undo to try again." : " U tries again.";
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
            return "That misses a block: " + threat(mistake.missed.threats) + ".";
        case Kind::LostWin: return "That misses a way to force a win" + and_lets;
        case Kind::AllowedWin: return "That " + lets + ".";
        case Kind::Drifted: break;
    }
    return "This looks like the turning point, but that is not proven.";
}

std::string summary(const ai::Review& review) {
    if (review.unproven == 0) return review.mistakes.empty() ? "No mistakes." : "";
    return strings::counted(review.unproven, review.mistakes.empty() ? "move" : "other move") +
           " could not be proven right or wrong.";
}

}  // namespace tictactoe::messages
