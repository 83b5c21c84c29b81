#pragma once

#include <vector>

#include "ai/random.hpp"
#include "session/match/command.hpp"
#include "session/match/saved_game.hpp"

namespace tictactoe {

/// A Checkpoint is a board that a match can start from, or that undo or redo can bring back.
struct Checkpoint {
    MatchState state;
    Entry entry;
    std::vector<Square> undone_moves;
};

/// A Match is a series of games with a score, and with the history for undo and redo.
class Match {
public:
    /// Undo can restore at most this many cleared boards, which limits memory use. Across two
    /// terminals it can restore only one, because a Snapshot holds only one.
    static constexpr std::size_t remembered_games = 1000;

    explicit Match(MatchState start = {}, Terminals terminals = Terminals::One)
        : Match({std::move(start)}, std::nullopt, terminals, ai::Random(0)) {}
    /// Undo can go back to `before`. Every new id is drawn from `ids`, including any that the
    /// start's entry lacks.
    Match(Checkpoint start, std::optional<Checkpoint> before, Terminals terminals, ai::Random ids);

    const MatchState& state() const { return state_; }
    const Entry& entry() const { return entry_; }
    AutoNotes& auto_notes() { return entry_.game.against_auto; }
    Terminals terminals() const { return terminals_; }
    const std::optional<Proposal>& proposal() const { return proposal_; }
    Snapshot snapshot() const;

    /// Applies the command or refuses it. Every command goes through this function.
    Outcome apply(Player by, const Command& command);
    /// Returns the reason why apply() would refuse the command, or nullopt if it would accept it.
    std::optional<Refusal> why_refused(Player by, const Command& command) const;

    /// Takes the players from the settings. Returns whether they have started a new match.
    bool seat_players(const Setup& setup);
    /// A guest's link can break just after a proposal is agreed. If the host's snapshot follows
    /// from such a proposal, this performs it.
    void catch_up_with(const Snapshot& snapshot);
    /// Gives another id to the match or the game that has this one.
    void replace_id(Id old_id, Id new_id);

private:
    /// Handles a command across two terminals, where only a move takes effect without agreement.
    Outcome negotiate(Player by, const Command& command);
    /// Across two terminals, a player may change their own name, and the host may change the game.
    Outcome change_own_settings(Player by, const Setup& setup);
    Outcome propose(Player by, SimpleCommand simple);
    Outcome perform_agreed(Proposal proposal);
    Change::Answer drop_proposal(Player by);
    /// Returns whether the match now leads to the snapshot, after one proposal or none.
    bool perform_missed_proposal(const Snapshot& snapshot);
    /// Takes over the host's state, which may be of the same match or of another one.
    Outcome load(const Snapshot& snapshot);

    /// Handles a command at one terminal, where it takes effect at once.
    Outcome perform(const Command& command);
    Outcome play(Square square);
    Outcome pick(Hand hand);
    Outcome perform_simple(SimpleCommand simple);
    Outcome rewind(std::size_t move_count);
    Outcome change_settings(Setup setup);
    Outcome begin(const Setup& setup);
    Outcome undo();
    Outcome redo();
    /// Makes `next` the current state, and saves the old one so that undo can restore it.
    void replace(MatchState next, Id match);
    /// Makes the checkpoint current, and returns a checkpoint of the state that it replaced.
    Checkpoint swap_in(Checkpoint checkpoint);
    void clear_redo();
    Id new_id() { return id_from(ids_.next()); }
    /// Returns the entry of a new match that starts with this board.
    Entry new_entry(const AnyGame& board);

    MatchState state_;
    Entry entry_;
    ai::Random ids_;
    Terminals terminals_;
    std::optional<Proposal> proposal_;
    /// Holds the state before each clearing of the board. Single moves are not stored here, because
    /// the game has its own list of them.
    std::vector<Checkpoint> past_;
    /// These are the stacks for redo, which replays all of undone_moves_ before it uses future_.
    std::vector<Square> undone_moves_;
    std::vector<Checkpoint> future_;
};

}  // namespace tictactoe
