#pragma once

#include "ai/coach/chances.hpp"
#include "ai/coach/tip.hpp"

namespace tictactoe::ai {

struct Mistake {
    enum class Kind : std::uint8_t {
        MissedWin,  ///< The player could have won in one move.
        MissedBlock,
        LostWin,     ///< The player had a forced win, and gave it up.
        AllowedWin,  ///< The opponent can now force a win.
        Drifted,     ///< The player's chances seem to have fallen, but nothing is proven.
    };

    std::size_t index;  ///< This is the move's index in AnyGame::moves().
    Kind kind;
    Tip better;
    /// This says how the opponent can now win, if their win is proven.
    std::optional<Danger> danger;
    /// These are the threats that the player failed to complete or to block.
    Tactics missed;
    /// If a win was missed, these moves show it, starting with the better move. Otherwise they show
    /// how the opponent wins after the mistake.
    std::vector<Square> principal_variation;
    /// This is true if the move decided the game against its player, as far as the search can tell.
    /// It is never set in classic 3x3.
    bool is_turning_point = false;

    /// These two are set only in a game that is too large to be solved exactly. The reply is the
    /// opponent's best answer to a move of the kind Drifted.
    std::optional<Swing> swing;
    std::optional<Tip> reply;

    bool missed_a_win() const { return kind == Kind::MissedWin || kind == Kind::LostWin; }
    /// Returns how many of the game's moves come before the principal variation.
    std::size_t variation_start() const { return missed_a_win() ? index : index + 1; }
};

struct Review {
    std::vector<Mistake> mistakes;
    /// This counts the moves that the search could not prove to be right or wrong.
    int unproven = 0;
    /// Entry n is X's expected score after n moves. The list is empty for a game that is small
    /// enough to be solved exactly.
    std::vector<int> expected_scores;
};

/// A Verdict is the coach's judgement of one move.
struct Verdict {
    std::optional<Mistake> mistake;
    /// If there is no mistake, this says whether the move is proven to be right.
    bool proven = true;
    /// If the move is unproven, this says whether it looks about as good as the best move.
    bool is_coachs_choice = false;

    bool approves() const { return !mistake && (proven || is_coachs_choice); }
};

/// Judges every move of the game, and returns the mistakes in the order they were played. In a game
/// that is too large to be solved exactly, it returns only the three that matter most.
Review review(Engine& engine, const AnyGame& game, Budget& budget);
Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget);

}  // namespace tictactoe::ai
