#pragma once

#include <string>
#include <vector>

#include "engine/coach.hpp"
#include "match/state.hpp"

// The engine's facts, in the sentences that every face shows.
namespace tictactoe {

inline constexpr const char* nothing_proven = "The coach could not prove any square's value.";

struct TipAdvice {
    Square square;
    std::string sentence;
};

struct CoachAdvice {
    struct Label {
        Square square;
        std::string word;  ///< "win", "draw" or "lose".
    };

    /// In reading order. A square whose value is not proven has none.
    std::vector<Label> labels;
};

struct ReviewAdvice {
    struct Note {
        std::size_t index;  ///< In Game::moves().
        Square better;
        std::string sentence;
    };

    std::vector<Note> mistakes;
    /// What there is to say besides, such as "No mistakes."
    std::string summary;
};

TipAdvice word_tip(const MatchState& state, const engine::Tip& tip);
CoachAdvice word_ratings(std::vector<engine::Rating> ratings);
ReviewAdvice word_review(const MatchState& state, const engine::Review& review);

}  // namespace tictactoe
