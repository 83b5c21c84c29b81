#pragma once

#include "session/match/notation.hpp"
#include "session/trainer.hpp"

// These functions read and write the lines of the lessons and the puzzles.
namespace tictactoe::line_mode {

/// Passes a typed line to the trainer. Returns the text that answers it, which is empty if the
/// answer will come as Feedback.
Parsed<std::string> take_training_line(std::string_view line, Trainer& trainer, Digits digits,
                                       bool screen_reader);

/// Returns the lines that report the feedback, without the status. `introduces` adds the lesson's
/// explanation to an exercise that is posed.
std::string training_text(const Feedback& feedback, const Trainer& trainer, bool introduces,
                          bool screen_reader);

}  // namespace tictactoe::line_mode
