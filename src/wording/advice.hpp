#pragma once

#include <string>

#include "engine/advice.hpp"
#include "wording/phrases.hpp"

// The engine's facts, in the sentences that every face shows.
namespace tictactoe::wording {

inline constexpr const char* nothing_proven = "The coach could not prove any square's value.";

std::string sentence(const engine::Tip& tip, const MatchState& state, Voice voice = Voice::Line);
std::string sentence(const engine::Mistake& mistake, const MatchState& state,
                     Voice voice = Voice::Line);
/// What there is to say besides the mistakes, such as "No mistakes."
std::string summary(const engine::Review& review);
/// "win", "draw" or "lose".
std::string label(engine::Value value);

}  // namespace tictactoe::wording
