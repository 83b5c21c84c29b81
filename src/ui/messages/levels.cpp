#include "ui/messages/levels.hpp"

#include "support/strings/strings.hpp"

namespace tictactoe::messages {
namespace {

std::string number_of(Level level) {
    return std::to_string(level.number());
}

std::string what_the_level_does(const LevelChange& change) {
    const std::string level = number_of(change.after.level);
    if (change.after.level > change.before) return "the level goes up to " + level + ".";
    if (change.after.level < change.before) return "the level goes down to " + level + ".";
    return "the level stays at " + level + (change.before == levels::hard ? ", the highest." : ".");
}

std::string result_and_effect(const LevelChange& change) {
    using enum LevelChange::Reason;
    const std::string effect = what_the_level_does(change);
    switch (change.reason) {
        case Won:
            return "You beat level " + number_of(change.before) + "! " +
                   strings::capitalised(effect);
        case WonWithHelp: return "You had advice or an undo, so " + effect;
        case DrewInARow:
            return strings::capitalised(in_words(AutoRating::draws_for_a_win)) +
                   " draws in a row count as a win, so " + effect;
        case Lost: return strings::capitalised(effect);
        case GaveUp: return "You were losing that game, so " + effect;
        case Drew: break;
    }
    const int draws = change.after.draws_in_a_row;
    if (draws == 0 || change.before == levels::hard) return strings::capitalised(effect);
    const int missing = AutoRating::draws_for_a_win - draws;
    return strings::capitalised(effect) + " It goes up after " + in_words(missing) + " more " +
           (missing == 1 ? "draw." : "draws.");
}

}  // namespace

std::string plays_at(Level level) {
    return "The computer plays at level " + number_of(level) + ".";
}

std::string highest_beaten(Level level) {
    return "Highest level beaten: " + number_of(level) + ".";
}

std::string sentence(const LevelChange& change, const Setup& setup, Naming naming) {
    if (!setup.is_person(Player::X) && !setup.is_person(Player::O))
        return "For Auto, " + what_the_level_does(change);
    if (!change.suggests_other_games) return result_and_effect(change);
    return strings::capitalised(what_the_level_does(change)) + " You have stopped losing on 3x3! " +
           (naming.on_screen ? "M has harder games."
                             : "For a harder game, type set game vanishing, set game ultimate or "
                               "set game five in a row.");
}

std::vector<std::string> level_lines(const Setup& setup,
                                     const std::optional<AutoStatus>& against_auto) {
    if (!against_auto) {
        const std::optional<std::string> fixed = computers_level(setup);
        return fixed ? std::vector{strings::capitalised(*fixed)} : std::vector<std::string>{};
    }
    std::vector<std::string> lines{"Level " + std::to_string(against_auto->level.number())};
    if (const auto& change = against_auto->change; change && change->after.level != change->before)
        lines.push_back("Next: " + std::to_string(change->after.level.number()));
    if (const auto beaten = against_auto->highest_beaten)
        lines.push_back("Beat level " + std::to_string(beaten->number()));
    return lines;
}

}  // namespace tictactoe::messages
