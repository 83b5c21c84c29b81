#pragma once

#include "session/match/record.hpp"

// The settings that the menu and line mode's `set` can change, each as text.
namespace tictactoe {

inline constexpr std::array settable_fields{Field::XName, Field::OName, Field::X,    Field::O,
                                            Field::First, Field::Game,  Field::Size, Field::Win};

/// False for the size of a game that has a board of its own.
bool applies_to(const Setup& setup, Field field);
/// For Field::First, this is "x", "o", "in turn" or "toss".
std::string setting_of(const Setup& setup, Field field);
Parsed<Setup> with_setting(const Setup& setup, Field field, const std::string& text);

}  // namespace tictactoe
