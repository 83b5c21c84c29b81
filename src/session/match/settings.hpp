#pragma once

#include <array>
#include <string>

#include "session/match/record.hpp"

// These functions read and change the settings that the menu and line mode's `set` offer.
namespace tictactoe {

/// To a player, Setup::first and Setup::alternate are one setting with these four values.
enum class Opener : std::uint8_t { X, O, InTurn, Toss };

inline constexpr std::array openers{Opener::X, Opener::O, Opener::InTurn, Opener::Toss};

/// Returns "x", "o", "in turn" or "toss".
std::string to_string(Opener opener);
Setup with_opener(Setup setup, Opener opener);

/// Returns the settings for a match on 3x3 between Auto and the person who is X, if there is one.
Setup with_auto_opponent(const Setup& setup);

inline constexpr std::array settable_fields{Field::XName, Field::OName, Field::X,    Field::O,
                                            Field::First, Field::Game,  Field::Size, Field::Win};

/// Returns false for the size and the winning run of a game that has a fixed grid.
bool applies_to(const Setup& setup, Field field);
/// Returns the value of a settable field, as a player would type it.
std::string setting_of(const Setup& setup, Field field);
/// Changes a settable field to a value that a player has typed.
Parsed<Setup> with_setting(Setup setup, Field field, const std::string& text);

}  // namespace tictactoe
