#pragma once

#include <vector>

#include "session/match/command.hpp"

// What comes of a command, as values. The sentences for them are in wording/.
namespace tictactoe {

/// What a command did.
struct Change {
    enum class Kind : std::uint8_t {
        Moved,
        Picked,  ///< X has picked in the toss, and O has yet to.
        PickTakenBack,
        RoundPlayed,
        TossWon,
        Cleared,
        MatchBegun,
        Amended,  ///< A name changed, or how later games open.
        TookBack,
        PutBack,
        BoardRestored,
        ClearedAgain,
        Proposed,
        ProposalDropped,
        Loaded,
    };

    /// How the command ended a proposal that was open.
    enum class Answer : std::uint8_t { None, Agreed, Declined, Withdrawn };

    Kind kind;
    std::vector<Square> squares;  ///< Played, put back, taken back, or proposed to be.
    PerPlayer<Hand> hands;        ///< In the round that was played.
    Answer answer = Answer::None;
    Player by = Player::X;
    Command command;

    bool only_proposes() const { return kind == Kind::Proposed || kind == Kind::ProposalDropped; }
};

/// Why a command or a question came to nothing.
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
        AlreadyProposed,
        OffAcrossTerminals,
        GameNotOver,
        GuestAway,
        HostAway,
        HostBehind,
        HostActedFirst,
        AnswerLost,
    };

    Reason reason;
    Square square;  ///< Of an illegal move.
};

using Outcome = std::variant<Change, Refusal>;

}  // namespace tictactoe
