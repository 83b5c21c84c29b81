#pragma once

#include "session/match/notation.hpp"
#include "session/trainer.hpp"

// These functions read and write the lines of the lessons and the puzzles.
namespace tictactoe::line_mode {

/// A typed line is a command for the trainer, a request that this text answers, or a mistake.
using TrainingLine = std::variant<TrainerCommand, std::string, Problem>;

TrainingLine parse_training_line(std::string_view line, const Trainer& trainer, Digits digits,
                                 bool screen_reader);

/// Returns the lines that report the feedback, without the status. `introduces` adds the lesson's
/// explanation to an exercise that is posed.
std::string training_text(const Feedback& feedback, const Trainer& trainer, bool introduces,
                          bool screen_reader);

}  // namespace tictactoe::line_mode
