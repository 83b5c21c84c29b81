#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "match/match.hpp"

namespace tictactoe::net {

/// A move, or one of Undo, Reset, NewMatch and Decline.
using Act = std::variant<Square, Action>;

/// Nothing for a command that is no Act.
std::optional<Act> as_act(const Command& command);

struct Proposal {
    Player by;
    Action action;

    friend bool operator==(Proposal, Proposal) = default;
};

/// All that a guest needs to take up a match.
struct Snapshot {
    MatchState now;
    /// Before the board was last cleared. Undo reaches no further, so that this fits on a line.
    std::optional<MatchState> before;

    void name(Player player, const std::string& name);

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// A match between two people who each answer for one mark. Both sides keep a Table and apply the
/// same acts in the same order, which is how they stay alike and how each checks the other.
class Table {
public:
    explicit Table(const Snapshot& snapshot);

    const MatchState& state() const { return match_.state(); }
    const std::optional<Proposal>& proposal() const { return proposal_; }
    /// Counts moves and agreed proposals, so that an act meant for an older board can be told.
    std::uint64_t revision() const { return revision_; }
    Snapshot snapshot() const;

    Outcome apply(Player by, const Act& act);

private:
    Outcome move(Player by, Square square);
    Outcome propose(Player by, Action action);
    Outcome decline(Player by);
    /// Clears the proposal, and says how it ended.
    std::string end_proposal(Player by);

    Match match_;
    std::optional<Proposal> proposal_;
    std::uint64_t revision_ = 0;
};

}  // namespace tictactoe::net
