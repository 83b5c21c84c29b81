#pragma once

#include <map>
#include <string>

#include "session/match/notation.hpp"

namespace tictactoe {

/// These are the fields of a Record, in the order in which they are written.
enum class Field : std::uint8_t {
    Moves,
    Game,
    Size,
    Win,
    First,
    Alternate,
    Score,
    X,
    XName,
    O,
    OName,
    NewFirst,
    Toss,
    Time,
    Numpad,
};

inline constexpr PerPlayer<Field> kind_field{Field::X, Field::O};
inline constexpr PerPlayer<Field> name_field{Field::XName, Field::OName};

/// A Record is a match as text. It holds each field that differs from its default. The command
/// line, the Resume line, saved matches and the protocol all use it, so they all keep the same
/// information.
using Record = std::map<Field, std::string>;

/// Returns the name of the field's command-line option without the dashes, like "x-name".
std::string to_string(Field field);
std::optional<Field> field_named(std::string_view name);
/// Returns the field's text, or its default if the record does not have the field.
std::string text_of(const Record& record, Field field);

Record record_of(const MatchState& state, Digits digits = Digits::ReadingOrder);
Digits digits_of(const Record& record);
/// Rebuilds the match. On failure, the Problem's `part` is the name of the invalid field.
Parsed<MatchState> read_record(const Record& record);
/// Returns the record with X opening in place of any toss, since two terminals have no toss.
Record without_toss(Record record);
/// Returns the text as one shell word, adding quotes only if they are needed.
std::string shell_word(const std::string& text);
/// Returns the record as command-line options for a shell, with a space before each.
std::string as_options(const Record& record);

/// Returns the options that set up this position, like `--game vanishing --moves "a1 b2"`.
std::string position_options(const AnyGame& game);

}  // namespace tictactoe
