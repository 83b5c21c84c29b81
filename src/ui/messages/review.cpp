#include <algorithm>

#include "ui/messages/commentary.hpp"
#include "ui/messages/ultimate_messages.hpp"

namespace tictactoe::messages {

namespace {

using Kind = ai::Mistake::Kind;

std::string chances_in_words(int expected_score) {
    if (expected_score >= 850) return "very good";

    if (ai::is_even(expected_score)) return "even";
    if (expected_score > ai::full_score / 2) return "good";
    return expected_score > 150 ? "poor" : "very poor";
}

/// Returns words such as "from even to poor", or the percentages if the words would be the same.
std::string describe_fall(ai::Swing swing, bool was_won) {
    const auto percent = [](int score) {
        return std::to_string(ai::percent_of(std::clamp(score, 1, ai::full_score - 1))) + "%";
    };
    const std::string before = was_won ? "a forced win" : chances_in_words(swing.before);
    const std::string after = chances_in_words(swing.after);
    if (before != after) return "from " + before + " to " + after;
    return "from " + percent(swing.before) + " to " + percent(swing.after);
}

}  // namespace

std::string Commentary::short_note(const ai::Mistake& mistake) const {
    return "Move " + std::to_string(mistake.index + 1) + ": " +
           subject(game_.mover(mistake.index)) + " played " + place(game_.moves()[mistake.index]) +
           ". " + fault(mistake);
}

std::string Commentary::note(const ai::Mistake& mistake) const {
    std::string text = short_note(mistake);
    if (mistake.is_turning_point && mistake.danger) text += " This is the turning point.";
    if (naming_.on_screen) return text;
    if (mistake.swing) text += " " + change_of_chances(mistake);
    const std::string variation =
        describe_variation(mistake.principal_variation, mistake.variation_start());
    if (!mistake.missed_a_win()) return text + variation + " " + answer(mistake);
    return text + " " + answer(mistake) + (mistake.principal_variation.size() > 1 ? variation : "");
}

std::string Commentary::change_of_chances(const ai::Mistake& mistake) const {
    if (!mistake.swing) return "";
    const Player player = game_.mover(mistake.index);
    return (is_you(player) ? "Your" : short_name(player) + "'s") + " chances fall " +
           describe_fall(*mistake.swing, mistake.better.value == ai::Value::Win) + ".";
}

std::string Commentary::summary(const ai::Review& review) const {
    const auto by_person = [&](const ai::Mistake& mistake) {
        return setup_.is_person(game_.mover(mistake.index));
    };
    const bool is_exact = review.expected_scores.empty();
    if (review.mistakes.empty()) return is_exact ? "No mistakes." : "No move looks like a mistake.";
    const Player other = opponent(game_.mover(review.mistakes.front().index));
    if (std::ranges::any_of(review.mistakes, by_person) || !setup_.is_person(other)) return "";
    return (is_you(other) ? "None of your moves" : "No move by " + name(other)) +
           (is_exact ? " was" : " looks like") + " a mistake.";
}

std::string Commentary::answer(const ai::Mistake& mistake) const {
    using Reason = ai::Tip::Reason;
    const ai::Tip& better = mistake.better;
    const std::string lead = "Better was " + place(better.move);
    if (better.reason == Reason::Wins)
        return lead + ", which makes " + game_messages().winning_run(game_.variant().rules) + ".";
    if (better.tactics.of(game_.mover(mistake.index)).threats.size() > 1)
        return lead + ", which makes two threats at once.";
    if (mistake.kind == Kind::MissedWin)
        return lead + ", to win in " + in_words(mistake.moves_to_win()) + " moves.";
    if (better.value == ai::Value::Win) return lead + ", to " + way_to_win() + ".";
    if (better.reason == Reason::Blocks) return lead + ", which blocks.";
    if (better.reason == Reason::IsSafe) return lead + ", which is safe.";
    return "The coach prefers " + move_and_effect(better, mistake.index);
}

std::string Commentary::verdict(const ai::Verdict& verdict) const {
    if (verdict.approves()) return verdict.proven ? "Right!" : "That looks as good as any move.";
    const std::string again = !naming_.on_screen ? " Type undo to try again." : " U tries again.";
    if (verdict.mistake) return "Not that one. " + fault(*verdict.mistake) + again;
    return "Another move looks better." + again;
}

std::string Commentary::fault(const ai::Mistake& mistake) const {
    const std::string lets = mistake.danger ? "lets " + name(game_.mover(mistake.index + 1)) + " " +
                                                  danger(*mistake.danger)
                                            : "";
    const std::string and_lets = lets.empty() ? "." : ", and " + lets + ".";
    switch (mistake.kind) {
        case Kind::MissedWin:
            return "That misses a win" +
                   (mistake.moves_to_win() > 1
                        ? " in " + in_words(mistake.moves_to_win()) + " moves"
                        : "") +
                   and_lets;
        case Kind::MissedBlock:
            return "That misses a block" +
                   std::string(is_you(game_.mover(mistake.index + 1)) ? ". " : ": ") +
                   threat(mistake.allowed.threats) + ".";
        case Kind::LostWin: return "That misses a way to force a win" + and_lets;
        case Kind::AllowedWin: return "That " + lets + ".";
        case Kind::Drifted: break;
    }
    if (!mistake.reply) return "That looks like a mistake.";
    const std::string other = short_name(game_.mover(mistake.index + 1));
    const std::string reply = move_and_effect(*mistake.reply, mistake.index + 1);
    if (has_free_move(game_.rewound(mistake.index + 1)))
        return "That gives " + other + " a free move, such as " + reply;
    return "That looks weak: " + other + " can answer " + reply;
}

std::string Commentary::move_and_effect(const ai::Tip& tip, std::size_t moves_before) const {
    std::string effect = what_it_does(tip.facts, game_.mover(moves_before));
    if (tip.reason == ai::Tip::Reason::Wins) effect = "wins";
    if (tip.reason == ai::Tip::Reason::Blocks) effect = "blocks";
    return place(tip.move) + (effect.empty() ? "" : ", which " + effect) + ".";
}

}  // namespace tictactoe::messages
