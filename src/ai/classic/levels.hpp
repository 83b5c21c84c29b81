#pragma once

#include <vector>

#include "ai/classic/position.hpp"
#include "ai/level.hpp"

// These functions score moves for the levels that look only a few moves ahead.
namespace tictactoe::ai::classic {

const SkillTable& skills_on(const Rules& rules);

/// Scores the moves beside the marks by how many open lines they lie in, as a player would at a
/// glance. On a small board that is every move.
std::vector<MoveScore> first_impressions(const Position& position);

/// Scores the moves that a player would consider if they saw `depth` moves ahead.
std::vector<MoveScore> scores_within(Position position, int depth);

}  // namespace tictactoe::ai::classic
