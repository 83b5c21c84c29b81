#include "session/match/settings.hpp"

namespace tictactoe {

bool applies_to(const Setup& setup, Field field) {
    return !has_fixed_grid(setup.variant.kind) || (field != Field::Size && field != Field::Win);
}

std::string setting_of(const Setup& setup, Field field) {
    if (field == Field::First && setup.alternate) return "in turn";
    return text_of(record_of(new_match(setup)), field);
}

Parsed<Setup> with_setting(const Setup& setup, Field field, const std::string& text) {
    Record record = record_of(new_match(setup));
    const std::string word = strings::lower(text);
    if (field == Field::First && (word == "in turn" || word == "alternate")) {
        record[Field::Alternate] = "";
    } else if (field == Field::First) {
        if (!parse_choice(text, firsts))
            return Problem{strings::quote(text) +
                           " is not a choice here. Give one of: x, o, in turn, toss."};
        record.erase(Field::Alternate);
        record[field] = text;
    } else {
        // Each game has its usual size, and each size its usual run.
        const bool other_game = field == Field::Game && word != to_string(setup.variant.kind);
        if (other_game) record.erase(Field::Size);
        if (other_game || field == Field::Size) record.erase(Field::Win);
        record[field] = text;
    }
    const Parsed<MatchState> state = read_record(record);
    if (state) return state->setup;
    return state.problem();
}

}  // namespace tictactoe
