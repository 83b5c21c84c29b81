#include "session/match/record.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

struct FieldInfo {
    std::string_view name;
    std::string_view default_text;
};

constexpr auto field_info = std::to_array<FieldInfo>({{"moves", ""},
                                                      {"game", "classic"},
                                                      {"size", "3x3"},
                                                      {"win", "3"},
                                                      {"first", "x"},
                                                      {"alternate", ""},
                                                      {"score", "0,0,0"},
                                                      {"x", "human"},
                                                      {"x-name", ""},
                                                      {"o", "human"},
                                                      {"o-name", ""},
                                                      {"new-first", "x"},
                                                      {"toss", "0,0"},
                                                      {"time", "10"},
                                                      {"numpad", ""}});
static_assert(field_info.size() == static_cast<std::size_t>(Field::Numpad) + 1);

Parsed<Toss> parse_toss(const std::string& text, const MatchState& state) {
    if (!state.toss) return Problem{"this goes with --first toss."};
    for (int x = 0; x < Toss::rounds_to_win; ++x)
        for (int o = 0; o < Toss::rounds_to_win; ++o)
            if (text == std::to_string(x) + "," + std::to_string(o)) return Toss{{x, o}};
    return Problem{strings::quote(text) +
                   " is not the rounds that X and O have won. Give 0 or 1 for each, like 1,0."};
}

/// Remembers the first parse error, so that the caller can read every field and check only once.
struct FieldReader {
    std::optional<Problem> problem;

    template <class T>
    T take(Field field, const Parsed<T>& parsed) {
        if (parsed) return *parsed;
        if (!problem) problem = Problem{parsed.problem().reason, to_string(field)};
        return T{};
    }
};

}  // namespace

std::string to_string(Field field) {
    return std::string(field_info.at(static_cast<std::size_t>(field)).name);
}

std::optional<Field> field_named(std::string_view name) {
    const auto* const info = std::ranges::find(field_info, name, &FieldInfo::name);
    if (info == field_info.end()) return std::nullopt;
    return static_cast<Field>(info - field_info.begin());
}

Digits digits_of(const Record& record) {
    return record.contains(Field::Numpad) ? Digits::Numpad : Digits::ReadingOrder;
}

std::string text_of(const Record& record, Field field) {
    if (record.contains(field)) return record.at(field);
    if (field == Field::NewFirst) return text_of(record, Field::First);
    return std::string(field_info.at(static_cast<std::size_t>(field)).default_text);
}

Record record_of(const MatchState& state, Digits digits) {
    Record record;
    const auto write = [&](Field field, const std::string& text) {
        if (text != text_of(record, field)) record[field] = text;
    };
    write(Field::Moves, to_string(state.game.moves()));
    write(Field::Game, to_string(state.game.kind()));
    // Both fields are written, so that the win length never depends on the default for a size.
    if (const Rules& rules = state.setup.variant.rules; rules != Rules{}) {
        record[Field::Size] = to_string(grid_of(rules));
        record[Field::Win] = std::to_string(rules.win_length());
    }
    const First opener = state.game.opener() == Player::X ? First::X : First::O;
    write(Field::First, to_string(state.toss ? First::Toss : opener));
    write(Field::NewFirst, to_string(state.setup.first));
    if (state.setup.alternate) record[Field::Alternate] = "";
    if (digits == Digits::Numpad) record[Field::Numpad] = "";
    // A pick that is still secret is not recorded, so X picks again after resuming.
    if (state.toss)
        write(Field::Toss,
              std::to_string(state.toss->wins.x) + "," + std::to_string(state.toss->wins.o));
    write(Field::Score, to_string(state.earlier));
    for (const Player player : both_players) {
        write(kind_field[player], to_string(state.setup.players[player].kind));
        if (const auto* const bot = std::get_if<Bot>(&state.setup.players[player].kind))
            write(Field::Time, in_seconds(bot->time));
        write(name_field[player], state.setup.players[player].name);
    }
    return record;
}

Parsed<MatchState> read_record(const Record& record) {
    const auto text = [&](Field field) { return text_of(record, field); };
    FieldReader reader;
    Setup setup{.alternate = record.contains(Field::Alternate)};
    setup.variant.kind = reader.take(Field::Game, parse_choice(text(Field::Game), game_kinds));
    const bool fixed = has_fixed_grid(setup.variant.kind);
    for (const Field field : {Field::Size, Field::Win})
        if (fixed && record.contains(field))
            return Problem{to_string(setup.variant.kind) +
                               " has a board of its own. This goes with the classic game.",
                           to_string(field)};
    Rules& rules = setup.variant.rules;
    rules = reader.take(Field::Size, parse_size(text(Field::Size)));
    if (record.contains(Field::Win))
        rules = reader.take(Field::Win, parse_win_length(text(Field::Win), rules));
    for (const Player player : both_players)
        setup.players[player] = {
            reader.take(name_field[player], parse_name(text(name_field[player]))),
            reader.take(kind_field[player], parse_player_kind(text(kind_field[player])))};
    const auto time = reader.take(Field::Time, parse_seconds(text(Field::Time)));
    for (const Player player : both_players)
        if (auto* const bot = std::get_if<Bot>(&setup.players[player].kind)) bot->time = time;
    setup.first = reader.take(Field::First, parse_choice(text(Field::First), firsts));

    MatchState state = new_match(setup);
    if (state.toss && !text(Field::Moves).empty())
        return Problem{"toss cannot go with --moves. Say who made the first move: x or o.",
                       to_string(Field::First)};
    state.setup.first = reader.take(Field::NewFirst, parse_choice(text(Field::NewFirst), firsts));
    state.game = reader.take(Field::Moves, parse_moves(text(Field::Moves), state.game));
    state.earlier = reader.take(Field::Score, parse_score(text(Field::Score)));
    if (record.contains(Field::Toss))
        state.toss = reader.take(Field::Toss, parse_toss(text(Field::Toss), state));
    if (reader.problem) return *reader.problem;
    return state;
}

Record without_toss(Record record) {
    record.erase(Field::Toss);
    for (const Field field : {Field::First, Field::NewFirst})
        if (text_of(record, field) == to_string(First::Toss)) record[field] = to_string(First::X);
    return record;
}

// Quotes and backslashes are escaped outside the single quotes, because that is the only form that
// sh, zsh and fish all read in the same way.
std::string shell_word(const std::string& text) {
    if (strings::only(strings::lower(text), "abcdefghijklmnopqrstuvwxyz0123456789_.,/-"))
        return text;
    std::string word = "'";
    for (const char c : text) {
        if (c == '\'' || c == '\\')
            word += {'\'', '\\', c, '\''};
        else
            word += c;
    }
    return word + "'";
}

std::string as_options(const Record& record) {
    std::string options;
    for (const auto& [field, text] : record) {
        options += " --" + to_string(field);
        if (field == Field::Moves) options += " \"" + text + '"';
        // As a separate word, this value would be mistaken for an option.
        else if (text.starts_with('-'))
            options += '=' + shell_word(text);
        else if (!text.empty())
            options += ' ' + shell_word(text);
    }
    return options;
}

std::string position_options(const AnyGame& game) {
    const First first = game.opener() == Player::X ? First::X : First::O;
    const Record board = record_of(new_match({.variant = game.variant(), .first = first}));
    return (as_options(board) + as_options({{Field::Moves, to_string(game.moves())}})).substr(1);
}

}  // namespace tictactoe
