#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "session/match/auto_rating.hpp"
#include "session/match/state.hpp"

// These types are the commands that change a match, and their results.
namespace tictactoe {

/// These commands take no argument. Decline rejects or withdraws a proposal.
enum class SimpleCommand : std::uint8_t { Reset, NewMatch, Undo, Redo, Decline };

/// Across two terminals, undo, reset and new match need both players: one proposes the command, and
/// the other agrees.
enum class Terminals : std::uint8_t { One, Two };

struct Proposal {
    Player by;
    SimpleCommand command;

    friend bool operator==(Proposal, Proposal) = default;
};

/// Takes moves back until only this many remain.
struct Rewind {
    std::size_t move_count;

    friend bool operator==(Rewind, Rewind) = default;
};

/// Holds everything that a guest needs in order to go on with the host's match.
struct Snapshot {
    MatchState now;
    /// This is the state just before the board was last cleared, which undo can restore.
    std::optional<MatchState> before;

    void set_name(Player player, const std::string& name);

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// A Command is any change to a match, whether it comes from the user, the computer or the other
/// terminal. A Square is a move, a Hand is a pick in the toss, a Setup changes the settings, and a
/// Snapshot brings two terminals into step.
using Command = std::variant<Square, Hand, SimpleCommand, Rewind, Setup, Snapshot>;

inline bool is(const Command& command, SimpleCommand simple) {
    const auto* const held = std::get_if<SimpleCommand>(&command);
    return held != nullptr && *held == simple;
}

/// Pairs a command with the player who gave it.
struct PlayerCommand {
    Player by;
    Command command;
};

/// Returns the Rewind that lets the user retry the move at this index. Returns nullopt if the
/// computer made that move and no person has moved yet.
std::optional<Rewind> retry_from(const MatchState& state, std::size_t index);

/// Describes what a command did to the match.
struct Change {
    enum class Kind : std::uint8_t {
        Moved,
        Picked,  ///< X has picked in the toss, and O has not yet.
        PickTakenBack,
        TossRoundPlayed,
        TossWon,
        Cleared,
        MatchBegun,
        Amended,  ///< The settings changed without affecting the current game.
        TookBack,
        PutBack,
        BoardRestored,
        ClearedAgain,
        Proposed,
        ProposalDropped,
        Loaded,
        Renamed,      ///< Across two terminals, a player has changed their own name.
        GameChanged,  ///< Across two terminals, the host has begun a match of another game.
        Returned,     ///< Play across two terminals has stopped, and goes on at one keyboard.
    };

    /// Says how the command ended an open proposal, if there was one.
    enum class Answer : std::uint8_t { None, Agreed, Declined, Withdrawn };

    Kind kind;
    /// These are the moves that were played, undone or redone, or that a proposal would undo.
    std::vector<Square> squares;
    PerPlayer<Hand> hands;  ///< These are the picks in the round of the toss that just ended.
    Answer answer = Answer::None;
    Player by = Player::X;
    Command command;
    /// Another player has taken a seat, so a new match has begun with the old one's score.
    bool carries_score = false;
    /// What the end of a game against Auto did to its level.
    std::optional<LevelChange> level_change;

    /// Returns whether the board now shows another game than before.
    bool begins_game() const {
        return kind == Kind::Cleared || kind == Kind::ClearedAgain || kind == Kind::MatchBegun ||
               kind == Kind::TossWon || kind == Kind::Loaded || kind == Kind::GameChanged ||
               kind == Kind::Returned || carries_score;
    }
    bool only_proposes() const { return kind == Kind::Proposed || kind == Kind::ProposalDropped; }
};

/// Describes why a command or a question was refused.
struct Refusal {
    enum class Reason : std::uint8_t {
        IllegalMove,
        OutOfTurn,
        TossComesFirst,
        NoToss,
        GameOver,
        NothingToUndo,
        NothingToRedo,
        NothingToReview,
        NothingToRetry,
        NothingToDecline,
        NoSuchMatch,
        UnreadableMatches,
        NoSuchGame,
        GameIsFinished,
        GameIsDamaged,
        AlreadyProposed,
        OffAcrossTerminals,
        NotYourSetting,
        NameNeeded,
        NotBetweenGames,
        GameNotOver,
        GuestAway,
        HostAway,
        HostBehind,
        HostActedFirst,
        AnswerLost,
    };

    Reason reason;
    Square square;  ///< This is set only for IllegalMove.
};

using Outcome = std::variant<Change, Refusal>;

}  // namespace tictactoe
