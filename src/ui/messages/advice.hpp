#pragma once

#include <string>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "ui/games.hpp"

// The coach's facts, in words that a child can follow.
namespace tictactoe::messages {

/// `game` is the one that a retry has gone back to, by taking these moves back.
std::string try_again(AnyGame game, const std::vector<Square>& taken_back);

/// The sentences about one game. Line mode's voice also spells out what the screen would draw.
class Commentary {
public:
    Commentary(Setup setup, AnyGame game, Voice voice)
        : setup_(std::move(setup)), game_(std::move(game)), voice_(voice) {}
    explicit Commentary(const MatchState& state, Voice voice = Voice::Line)
        : Commentary(state.setup, state.game, voice) {}

    /// About the game as it stands.
    std::string tip(const ai::Tip& tip) const;
    /// What the labels on the squares leave unsaid. Often empty on a small board.
    std::string survey(const ai::Survey& survey) const;

    /// "Move 4: ...". On the screen it does not give the better move away.
    std::string note(const ai::Mistake& mistake) const;
    /// What was wrong with the move, like "That misses a win."
    std::string fault(const ai::Mistake& mistake) const;
    /// "Better was b1 ..."
    std::string answer(const ai::Mistake& mistake) const;
    /// On a second try at the game's last move. It does not give the right one away either.
    std::string verdict(const ai::Verdict& verdict) const;

private:
    const GameMessages& game_messages() const { return messages_for(game_.kind()); }
    std::string name(Player player) const { return who(setup_, player, voice_); }
    std::string place(Square square) const { return where(square, game_.grid(), voice_); }
    std::string places(const std::vector<Square>& squares, std::string_view conjunction) const;
    /// " (a1 and c3)", which the screen shows on the board instead.
    std::string aside(const std::vector<Square>& squares) const;
    std::string threat(const std::vector<ai::Threat>& threats) const;
    std::string fork(const std::vector<ai::Fork>& forks) const;
    std::string danger(ai::Danger danger) const;
    std::string principal_variation(const std::vector<Square>& moves, std::size_t start) const;

    std::string order(Square move) const;
    std::string reason(const ai::Tip& tip) const;
    std::string block(const ai::Tip& tip) const;
    std::string traps(const ai::Tip& tip) const;

    Setup setup_;
    AnyGame game_;
    Voice voice_;
};

/// What there is to say besides the mistakes, such as "No mistakes."
std::string summary(const ai::Review& review);
/// "win", "draw" or "lose", or "try" for a move that only looks good.
std::string label(const ai::Rating& rating);

}  // namespace tictactoe::messages
