#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/grade/explore.hpp"

// These functions recognise common errors in a bot. They return nothing unless the evidence fits.
namespace tictactoe::grade {

/// Returns a hint at why a bot loses, judging by all of its answers.
std::optional<std::string> strategy_hint(const Exploration& exploration);

/// Returns a hint at why a bot names the wrong squares. `answer_to` returns what the bot prints for
/// a game. It is called for games with one free square, where the intended move is known.
std::optional<std::string> naming_hint(const std::function<std::string(const AnyGame&)>& answer_to);

}  // namespace tictactoe::grade
