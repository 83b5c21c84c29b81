#pragma once

#include <deque>
#include <variant>
#include <vector>

#include "session/match/outcome.hpp"

namespace tictactoe {

/// Across two terminals, an edit takes both players: one proposes it, and the other agrees.
enum class Terminals : std::uint8_t { One, Two };

struct Proposal {
    Player by;
    SimpleCommand edit;

    friend bool operator==(Proposal, Proposal) = default;
};

/// What new settings do to a match.
enum class SetupEffect : std::uint8_t { Amends, StartsGame, StartsMatch };

SetupEffect effect_of(const Setup& setup, const MatchState& state);

/// A run of games with a score, and the history that undo and redo walk through.
class Match {
public:
    /// Undo reaches back through this many cleared boards, which bounds memory. Across two
    /// terminals it reaches through one, which is all that a Snapshot holds.
    static constexpr std::size_t remembered_games = 1000;

    explicit Match(MatchState start = {}, Terminals terminals = Terminals::One)
        : state_(std::move(start)), terminals_(terminals) {}

    const MatchState& state() const { return state_; }
    Terminals terminals() const { return terminals_; }
    const std::optional<Proposal>& proposal() const { return proposal_; }
    /// Tells this match from those before and after it, which N and U move between.
    int serial() const { return serial_; }
    Snapshot snapshot() const;

    /// The only way that a match changes.
    Outcome apply(Player by, const Command& command);
    /// Why apply() would refuse, if it would.
    std::optional<Refusal> objection(Player by, const Command& command) const;

private:
    /// A board that was cleared away, or that undo has stepped back from.
    struct Stage {
        MatchState state;
        int serial;
        std::vector<Square> undone_moves;
    };

    Outcome negotiate(Player by, const Command& command);
    Outcome propose(Player by, SimpleCommand wanted);
    Outcome carry_out(Proposal proposal);
    Change::Answer drop_proposal(Player by);

    Outcome perform(const Command& command);
    Outcome play(Square square);
    Outcome pick(Hand hand);
    Outcome edit(SimpleCommand wanted);
    Outcome rewind(Rewind point);
    Outcome set_up(const Setup& setup);
    Outcome begin(const Setup& setup);
    Outcome load(const Snapshot& snapshot);
    Outcome undo();
    Outcome redo();
    void replace(MatchState next, int serial);
    Stage swap_in(Stage stage);
    void forget_undone();

    MatchState state_;
    int serial_ = 0;
    int last_serial_ = 0;
    Terminals terminals_;
    std::optional<Proposal> proposal_;
    /// How things stood before each cleared board. Moves need no entry: the game holds them.
    std::deque<Stage> past_;
    /// What was undone, the next to redo last. A board's moves come before its clearing.
    std::vector<Square> undone_moves_;
    std::vector<Stage> future_;
};

}  // namespace tictactoe
