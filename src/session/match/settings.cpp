#include "session/match/settings.hpp"

#include <cassert>

namespace tictactoe {
namespace {

/// Stores a parsed value in `target`, or returns the problem with it.
template <class T>
std::optional<Problem> assign(T& target, const Parsed<T>& parsed) {
    if (!parsed) return parsed.problem();
    target = *parsed;
    return std::nullopt;
}

std::optional<Problem> set_opener(Setup& setup, const std::string& text) {
    const Parsed<Opener> opener =
        strings::lower(text) == "alternate" ? Opener::InTurn : parse_choice(text, openers);
    if (!opener) return opener.problem();
    setup = with_opener(setup, *opener);
    return std::nullopt;
}

std::optional<Problem> set_game(Setup& setup, const std::string& text) {
    if (strings::lower(text) == "five in a row") {
        setup.variant = five_in_a_row_variant();
        return std::nullopt;
    }
    const Parsed<GameKind> kind = parse_choice(text, game_kinds);
    if (!kind) return kind.problem();
    if (*kind != setup.variant.kind) setup.variant = {*kind};
    return std::nullopt;
}

std::optional<Problem> set_field(Setup& setup, Field field, const std::string& text) {
    Rules& rules = setup.variant.rules;
    switch (field) {
        case Field::XName: return assign(setup.players.x.name, parse_name(text));
        case Field::OName: return assign(setup.players.o.name, parse_name(text));
        case Field::X: return assign(setup.players.x.kind, parse_player_kind(text));
        case Field::O: return assign(setup.players.o.kind, parse_player_kind(text));
        case Field::First: return set_opener(setup, text);
        case Field::Game: return set_game(setup, text);
        case Field::Size: return assign(rules, parse_size(text));
        default: assert(field == Field::Win); return assign(rules, parse_win_length(text, rules));
    }
}

}  // namespace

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
    if (const auto problem = set_field(setup, field, text)) return *problem;
    return setup;
}

}  // namespace tictactoe
