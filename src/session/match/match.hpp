#pragma once

#include <deque>
#include <variant>
#include <vector>

#include "session/match/outcome.hpp"

namespace tictactoe {

/// Across two terminals, undo, reset and new match need both players: one proposes the command, and
/// the other agrees.
enum class Terminals : std::uint8_t { One, Two };

struct Proposal {
    Player by;
    SimpleCommand command;

    friend bool operator==(Proposal, Proposal) = default;
};

/// Says whether new settings keep the current game, start a new game, or start a new match.
enum class SetupEffect : std::uint8_t { Amends, StartsGame, StartsMatch };

SetupEffect effect_of(const Setup& setup, const MatchState& state);

/// A Match is a series of games with a score, and with the history for undo and redo.
class Match {
public:
    /// Undo can restore at most this many cleared boards, which limits memory use. Across two
    /// terminals it can restore only one, because a Snapshot holds only one.
    static constexpr std::size_t remembered_games = 1000;

    explicit Match(MatchState start = {}, Terminals terminals = Terminals::One)
        : state_(std::move(start)), terminals_(terminals) {}

    const MatchState& state() const { return state_; }
    Terminals terminals() const { return terminals_; }
    const std::optional<Proposal>& proposal() const { return proposal_; }
    /// Returns a number that identifies the current match. It changes when a new match begins, and
    /// changes back if that is undone.
    int serial() const { return serial_; }
    /// Returns a number that identifies the current board in the same way. It changes when the
    /// board is cleared.
    int round() const { return round_; }
    Snapshot snapshot() const;

    /// Returns a match that can take this one's place, because it shares no serial or round with
    /// it.
    Match successor(MatchState start, Terminals terminals) const;
    /// Skips the serials and rounds that a successor has used, so that this match can go on after
    /// it.
    void number_after(const Match& other);

    /// Forgets the boards before and after this game. Its own moves can still be undone and redone.
    void forget_other_boards();

    /// Applies the command or refuses it. Every command goes through this function.
    Outcome apply(Player by, const Command& command);
    /// Returns the reason why apply() would refuse the command, or nullopt if it would accept it.
    std::optional<Refusal> why_refused(Player by, const Command& command) const;

private:
    /// A Checkpoint is a board that undo or redo can bring back.
    struct Checkpoint {
        MatchState state;
        int serial;
        int round;
        std::vector<Square> undone_moves;
    };

    /// Handles a command across two terminals, where only a move takes effect without agreement.
    Outcome negotiate(Player by, const Command& command);
    /// Across two terminals, a player may change their own name, and the host may change the game.
    Outcome set_up_alone(Player by, const Setup& setup);
    Outcome propose(Player by, SimpleCommand simple);
    Outcome perform_agreed(Proposal proposal);
    Change::Answer drop_proposal(Player by);

    /// Handles a command at one terminal, where it takes effect at once.
    Outcome perform(const Command& command);
    Outcome play(Square square);
    Outcome pick(Hand hand);
    Outcome perform_simple(SimpleCommand simple);
    Outcome rewind(Rewind point);
    Outcome set_up(Setup setup);
    Outcome begin(const Setup& setup);
    Outcome load(const Snapshot& snapshot);
    /// Takes over the host's state of the match, which may be the same match or another one.
    void synchronise(const Snapshot& snapshot);
    Outcome undo();
    Outcome redo();
    /// Makes `next` the current state, and saves the old one so that undo can restore it.
    void replace(MatchState next, int serial);
    /// Makes the checkpoint current, and returns a checkpoint of the state that it replaced.
    Checkpoint swap_in(Checkpoint checkpoint);
    void clear_redo();

    MatchState state_;
    int serial_ = 0;
    int last_serial_ = 0;
    int round_ = 0;
    int last_round_ = 0;
    Terminals terminals_;
    std::optional<Proposal> proposal_;
    /// Holds the state before each clearing of the board. Single moves are not stored here, because
    /// the game has its own list of them.
    std::deque<Checkpoint> past_;
    /// These are the stacks for redo, which replays all of undone_moves_ before it uses future_.
    std::vector<Square> undone_moves_;
    std::vector<Checkpoint> future_;
};

}  // namespace tictactoe
