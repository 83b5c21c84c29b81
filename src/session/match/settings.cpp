#include "session/match/settings.hpp"

namespace tictactoe {

std::string to_string(Opener opener) {
    constexpr std::array names{"x", "o", "in turn", "toss"};
    return names.at(static_cast<std::size_t>(opener));
}

Setup with_opener(Setup setup, Opener opener) {
    setup.alternate = opener == Opener::InTurn;
    if (opener == Opener::X) setup.first = First::X;
    if (opener == Opener::O) setup.first = First::O;
    if (opener == Opener::Toss) setup.first = First::Toss;
    return setup;
}

Setup with_auto_opponent(const Setup& setup) {
    const Participant person = setup.is_person(Player::X) ? setup.players.x : Participant{};
    return {.players = {person, {.kind = Computer{}}}};
}

bool applies_to(const Setup& setup, Field field) {
    return !has_fixed_grid(setup.variant.kind) || (field != Field::Size && field != Field::Win);
}

std::string setting_of(const Setup& setup, Field field) {
    if (field == Field::First && setup.alternates()) return to_string(Opener::InTurn);
    return text_of(record_of(new_match(setup)), field);
}

Parsed<Setup> with_setting(Setup setup, Field field, const std::string& text) {
    if (!applies_to(setup, field))
        return Problem{to_string(setup.variant.kind) +
                       " has a board of its own. To choose a board, first set game classic."};
    if (field == Field::First) {
        const Parsed<Opener> opener =
            strings::lower(text) == "alternate" ? Opener::InTurn : parse_choice(text, openers);
        return opener ? Parsed<Setup>(with_opener(setup, *opener)) : opener.problem();
    }
    if (field == Field::Game && strings::lower(text) == "five in a row") {
        setup.variant = five_in_a_row_variant();
        return setup;
    }

    // Another game or size starts from its usual board.
    Record record = record_of(new_match(setup));
    const bool changes_game =
        field == Field::Game && strings::lower(text) != text_of(record, field);
    if (changes_game) record.erase(Field::Size);
    if (changes_game || field == Field::Size) record.erase(Field::Win);
    record[field] = text;
    const Parsed<MatchState> changed = read_record(record);
    if (!changed) return changed.problem();

    // A Record does not hold a bot's folder, so a seat is taken from it only if it was set.
    setup.variant = changed->setup.variant;
    for (const Player player : both_players) {
        const auto& [name, kind] = changed->setup.players[player];
        setup.players[player].name = name;
        if (field == kind_field[player]) setup.players[player].kind = kind;
    }
    return setup;
}

}  // namespace tictactoe
