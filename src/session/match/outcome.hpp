#pragma once

#include <vector>

#include "session/match/auto_rating.hpp"
#include "session/match/command.hpp"

// These types describe the result of a command. Their sentences are in ui/messages/.
namespace tictactoe {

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
