#pragma once

#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "match/command.hpp"
#include "match/state.hpp"

namespace tictactoe {

/// What a command did, and the sentence that tells the players.
struct Outcome {
    enum class Kind : std::uint8_t {
        Refused,     ///< Nothing changed, and the sentence says why.
        Moved,       ///< A mark was placed.
        Changed,     ///< The match changed in some other way.
        FreshBoard,  ///< A game begins.
        Tossed,      ///< Someone picked, and the toss goes on.
        Proposed,    ///< A proposal was made or dropped, and the board is as it was.
    };

    Kind kind = Kind::Refused;
    std::string sentence;  ///< Or several, a line each.
    /// Who moved or proposed, or who took the round of the toss.
    std::optional<Player> player;

    bool refused() const { return kind == Kind::Refused; }
};

/// A run of games with a score, and the history that undo and redo walk through.
class Match {
public:
    /// Undo reaches back through this many cleared boards, which bounds memory.
    static constexpr std::size_t remembered_games = 1000;

    Match() = default;
    explicit Match(MatchState start, std::deque<MatchState> past = {},
                   std::size_t remembered = remembered_games)
        : state_(std::move(start)), past_(std::move(past)), remembered_(remembered) {}

    const MatchState& state() const { return state_; }
    /// How things stood before each cleared board. Moves need no entry: the Game holds them.
    const std::deque<MatchState>& past() const { return past_; }

    /// The only way that a match changes.
    Outcome apply(const Command& command);

private:
    Outcome perform(Square square);
    Outcome perform(Hand hand);
    Outcome perform(Action action);
    Outcome perform(Rewind rewind);
    Outcome perform(const Setup& setup);
    Outcome undo();
    Outcome redo();

    void replace(MatchState next);

    MatchState state_;
    std::deque<MatchState> past_;
    std::size_t remembered_ = remembered_games;
    /// What was undone, the next to redo last.
    std::vector<std::variant<Square, MatchState>> undone_;
};

}  // namespace tictactoe
