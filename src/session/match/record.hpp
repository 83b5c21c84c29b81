#pragma once

#include <map>
#include <string>

#include "session/match/notation.hpp"

namespace tictactoe {

/// The parts of a match, in the order in which they are written.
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

/// A match written down: the text of each field that is not at its default. The command line,
/// the Resume line, a saved file and the protocol all carry one of these, so none can lose what
/// another keeps.
using Record = std::map<Field, std::string>;

/// The field's option without its dashes, like "x-name".
std::string to_string(Field field);
std::optional<Field> field_named(std::string_view name);
/// The field's text, or its default.
std::string text_of(const Record& record, Field field);

Record record_of(const MatchState& state, Digits digits = Digits::ReadingOrder);
Digits digits_of(const Record& record);
/// A problem's part is the name of the field at fault.
Parsed<MatchState> read_record(const Record& record);
/// For two terminals, which have no toss: X opens where one would have been held.
Record without_toss(Record record);
/// Quoted if a shell would not take it as it is.
std::string shell_word(const std::string& text);
/// The record as options for a shell, each with a blank before it.
std::string as_options(const Record& record);

}  // namespace tictactoe
