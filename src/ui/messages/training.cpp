#include "ui/messages/training.hpp"

#include "ui/messages/commentary.hpp"
#include "ui/messages/ultimate_messages.hpp"

namespace tictactoe::messages {
namespace {

struct LessonText {
    const char* title;
    const char* idea;
    const char* task;
    const char* praise;
};

constexpr std::array<LessonText, lessons::all_lessons.size()> lesson_texts{{
    {"Win", "Three in a row wins. Do you have two in a row, and an empty square? Play there!",
     "You are X. Win the game.", "Three in a row."},
    {"Block",
     "Does O have two in a row, and an empty square? That is a threat. If you cannot win, block "
     "it.",
     "You are X. Do not let O win.", "That blocks O's threat."},
    {"Make a fork",
     "A fork makes two threats at once. O can block only one, so you win! No win or block? Look "
     "for "
     "a fork.",
     "You are X. Make two threats at once.", "O can block only one of your threats."},
    {"Stop a fork",
     "If O has one square for a fork, take it. If O has more, get two in a row. But O's block "
     "must not make a fork.",
     "You are X. Do not let O make a fork.", "Now O cannot win with a fork."},
    {"The openings",
     "If no other lesson helps, take the centre. Is it taken? Take a corner. No corner left? Take "
     "any square.",
     "You are X, and O went first. Find a safe square.", "That square is safe."},
}};

const LessonText& text_of(lessons::Lesson lesson) {
    return lesson_texts.at(static_cast<std::size_t>(lesson));
}

std::string praise_in_lesson(const Feedback& feedback) {
    const lessons::Lesson lesson = *feedback.exercise.lesson;
    std::string praise = std::string("Right! ") + text_of(lesson).praise;
    if (feedback.help == Help::Tip) praise += " Now try one without help.";
    if (feedback.help == Help::SecondTry) praise += " Now get one right at the first try.";
    if (feedback.passes_lesson)
        praise += " Lesson " + std::to_string(number_of(lesson)) + " passed.";
    return praise;
}

/// Says why a wrong answer to a puzzle fails. The attacker had `moves_left` moves before it.
std::string why_attack_fails(const ai::Attempt& attempt, int moves_left, Naming naming) {
    if (attempt.replies.empty()) return "that ends the game without a win.";
    if (attempt.wins_later) return "that wins, but not in time.";
    const Square reply = attempt.replies.front();
    const std::string answer = "O answers " + where(reply, attempt.game.variant(), naming);
    if (attempt.game.after(reply).winner()) return answer + ", and wins.";
    if (moves_left == 1) return "that does not win, and it was your last move.";
    if (moves_left == 2) return answer + ", and you cannot win on your next move.";
    return answer + ", and you cannot force a win in " + std::to_string(moves_left - 1) +
           " more moves.";
}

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

std::string title(lessons::Lesson lesson) {
    return text_of(lesson).title;
}

std::string heading(lessons::Lesson lesson) {
    return "Lesson " + std::to_string(number_of(lesson)) + " of " +
           std::to_string(lessons::all_lessons.size()) + ": " + title(lesson);
}

std::string idea_of(lessons::Lesson lesson) {
    return text_of(lesson).idea;
}

std::vector<std::string> lessons_help() {
    return {
        "Each lesson teaches one rule. If you always use the first rule that fits, you will never "
        "lose.",
        "You are X. Pick a square with the arrows and Enter, or press its number. Get three right "
        "in a row to pass a lesson.",
        "T shows the answer. Tab skips a lesson."};
}

std::string goal(const ai::Exercise& exercise) {
    if (exercise.lesson) return text_of(*exercise.lesson).task;
    return "You are X. Win in " + strings::counted(exercise.moves_left, "move") + ".";
}

std::string judgement(const Feedback& feedback, Naming naming) {
    const auto& attempt = std::get<ai::Attempt>(feedback.what);
    const ai::Exercise& exercise = feedback.exercise;
    if (attempt.result == ai::Attempt::Result::Solved) {
        if (exercise.lesson) return praise_in_lesson(feedback);
        if (feedback.help == Help::Tip)
            return "That wins. You were shown a move, so it is not counted.";
        return feedback.help == Help::None ? "Solved, without a slip!" : "Solved!";
    }
    if (attempt.result == ai::Attempt::Result::Right) {
        const int left = exercise.moves_left - 1;
        return "Right! O plays " + where(attempt.replies.front(), attempt.game.variant(), naming) +
               ". Now win in " + strings::counted(left, "move") + ".";
    }
    std::string text =
        exercise.lesson
            ? "Not that one. " + Commentary({}, attempt.game, naming).fault(*attempt.mistake)
            : "Wrong: " + why_attack_fails(attempt, exercise.moves_left, naming);
    const bool says_enough =
        !exercise.lesson && (attempt.replies.size() <= 1 || attempt.wins_later);
    if (naming.on_screen || says_enough) return text;
    return text + (exercise.lesson ? " It goes on: " : " It could go: ") +
           in_turn(attempt.replies, attempt.game.turn()) + ".";
}

std::string progress(int streak) {
    return std::to_string(streak) + " of " + std::to_string(lessons::Course::streak_to_pass) +
           " right";
}

std::string no_puzzles(const Variant& variant) {
    return "No puzzle can be found for " + describe(variant) +
           ". Vanishing, Ultimate, 15x15 and 3x3 have puzzles.";
}

std::string conclusion(const lessons::Course& course) {
    if (course.passed_count() == std::ssize(lessons::all_lessons)) return "All lessons passed.";
    return "You passed " + std::to_string(course.passed_count()) + " of the " +
           std::to_string(lessons::all_lessons.size()) + " lessons, and skipped the rest.";
}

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
             {"Five in a row", five_in_a_row_variant()},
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
