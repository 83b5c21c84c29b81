#pragma once

#include <map>
#include <string>

#include "match/state.hpp"
#include "strings/parsed.hpp"

namespace tictactoe {

/// The parts of a match, in the order in which they are written.
enum class Field : std::uint8_t {
    Moves,
    Size,
    Win,
    First,
    Alternate,
    Score,
    X,
    XName,
    O,
    OName,
    NewFirst
};

/// A match written down: the text of each field that is not at its default. The command line,
/// the Resume line and the protocol all carry one of these, so none can lose what another keeps.
using Record = std::map<Field, std::string>;

/// The field's option without its dashes, like "x-name".
std::string to_string(Field field);
/// The field's text, or its default.
std::string text_of(const Record& record, Field field);

Record record_of(const MatchState& state);
/// A problem starts with the option at fault.
Parsed<MatchState> read_record(const Record& record);
/// The record as options for a shell, each with a blank before it.
std::string as_options(const Record& record);

}  // namespace tictactoe
