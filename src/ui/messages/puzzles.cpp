#include "ui/messages/puzzles.hpp"

#include "ui/messages/ultimate_messages.hpp"

namespace tictactoe::messages {
namespace {

struct IdeaText {
    std::string name;
    std::string hint;
};

IdeaText text_of(const ai::Idea& idea, const Variant& variant) {
    using enum ai::Idea::Kind;
    // Players of five in a row call a threat a four.
    const bool is_five = variant.kind == GameKind::Classic && variant.rules.win_length() == 5;
    const std::string threat = is_five ? "four" : "threat";
    const std::string open_line = "open " + in_words(variant.rules.win_length() - 2);
    const std::string last_board =
        "The game ends in " + which_boards(idea.last_board, screen_naming) + ".";
    switch (idea.kind) {
        case Finish: return {"", "You can win with this move."};
        case Block: return {"", "O threatens to win, so deal with that first."};
        case Fork: return {"a fork", "Look for a square where two of your lines cross."};
        case OpenLine:
            return {"an open " + in_words(variant.rules.win_length() - 1),
                    "Look for a line that O could not block at both ends."};
        case VanishingMark:
            return {"a vanishing mark", "O cannot block on the square of O's own oldest mark."};
        case ThreatAndLine:
            return {"a " + threat + " and an " + open_line,
                    "Look for a " + threat + " that also makes an " + open_line + "."};
        case TwoOpenLines:
            return {"two " + open_line + "s", "Look for a move that makes two " + open_line + "s."};
        case VacatedSquare:
            return {"a threat through your old square",
                    "Your oldest mark is about to go. Make O block where it was."};
        case CounterThreat:
            return {
                "a block that attacks",
                "Keep making " + threat + "s. O will threaten too, so a block must also attack."};
        case RunOfThreats:
            return {"a run of " + threat + "s",
                    "Keep making " + threat + "s, so that O never has a choice."};
        case ThreatThenQuiet:
            return {"a " + threat + ", then a quiet move",
                    "Start with a " + threat + ". Later you will need a quiet move."};
        case Quiet:
            return {"a quiet move", "Start quietly, with a move that makes no " + threat + "."};
        case Sacrifice: return {"a sacrifice", "Let O win a board on the way. " + last_board};
        case TwoBoards:
            return {"one board after another",
                    last_board + " On the way you also win another board."};
        case FreeMove: return {"a free move", last_board + " Make O give you a free move."};
        case Steering: break;
    }
    return {"leaving O no safe square", last_board + " Make O send you there."};
}

std::string week_in_words(const Trainer& trainer, const Variant& variant) {
    std::vector<std::string> days;
    for (int ago = days_shown - 1; ago > 0; --ago)
        if (const Day day = trainer.today() - std::chrono::days(ago);
            trainer.progress().has_solved_daily(variant, day))
            days.push_back(weekday_of(day) + "'s");
    return days.empty() ? "" : " In the last week you solved " + listed(days, "and") + ".";
}

}  // namespace

std::string hint_for(const ai::Idea& idea, const Variant& variant) {
    return "Hint: " + text_of(idea, variant).hint;
}

std::string idea_was(const ai::Idea& idea, const Variant& variant) {
    const std::string name = text_of(idea, variant).name;
    return name.empty() ? "" : "The idea was " + name + ".";
}

std::string daily_title(Day day, Day today) {
    if (day == today) return "Today's puzzle";
    const bool is_recent = day < today && today - day < std::chrono::days(days_shown);
    return is_recent ? weekday_of(day) + "'s puzzle" : "Puzzle of " + to_string(day);
}

std::string daily_length(Day day, const Variant& variant) {
    const int length = ai::daily_wish(variant, day).length;
    if (length == ai::shortest_puzzle) return "short";
    return length == ai::longest_puzzle(variant) ? "long" : "medium";
}

std::array<PuzzleGame, 4> puzzle_games() {
    return {{{"Vanishing", {GameKind::Vanishing}},
             {"Ultimate", {GameKind::Ultimate}},
             {"Five in a row", {GameKind::Classic, *usual_rules({15, 15})}},
             {"3x3", {}}}};
}

std::string run_of_days(const Trainer& trainer) {
    const int run = trainer.progress().run_of_days(trainer.today());
    return run == 0 ? "" : strings::counted(run, "day") + " in a row";
}

std::string puzzle_totals(const Trainer& trainer) {
    const std::string run = run_of_days(trainer);
    return "Puzzles: " + std::to_string(trainer.progress().puzzles_solved.size()) + " solved" +
           (run.empty() ? "" : ", " + run) + ".";
}

std::string puzzle_progress(const Trainer& trainer) {
    const Progress& progress = trainer.progress();
    std::string text = puzzle_totals(trainer);
    for (const auto& [name, variant] : puzzle_games())
        text +=
            "\n" + std::string(name) + ": " + std::to_string(progress.puzzles_solved_in(variant)) +
            " solved. Today's is " +
            (progress.has_solved_daily(variant, trainer.today()) ? "solved." : "not solved yet.") +
            week_in_words(trainer, variant);
    return text;
}

}  // namespace tictactoe::messages
