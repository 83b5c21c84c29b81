#pragma once

#include "ai/coach/chances.hpp"
#include "ai/coach/forced_win.hpp"
#include "ai/coach/tip.hpp"

namespace tictactoe::ai {

struct Mistake {
    enum class Kind : std::uint8_t {
        MissedWin,  ///< The player could have won within a few moves, and took longer or never did.
        MissedBlock,  ///< A block would have kept the game going.
        LostWin,      ///< The player had a forced win, and gave it up.
        AllowedWin,   ///< The opponent can now force a win.
        Drifted,      ///< The player's chances seem to have fallen, but nothing is proven.
    };

    std::size_t index;  ///< This is the move's index in AnyGame::moves().
    Kind kind;
    Tip better;
    /// This says how the opponent can now win, if their win is proven.
    std::optional<Danger> danger;
    /// If the danger is a win or a fork, these are the squares for it.
    Tactics allowed;
    /// If a win was missed, these moves show it, starting with the better move. Otherwise they show
    /// how the opponent wins after the mistake.
    std::vector<Square> principal_variation;
    /// This is true if the move decided the game against its player, as far as the search can tell.
    /// It is never set in classic 3x3.
    bool is_turning_point = false;

    /// These two are set only for the kind Drifted. The reply is the opponent's best answer.
    std::optional<Swing> swing;
    std::optional<Tip> reply;

    bool missed_a_win() const { return kind == Kind::MissedWin || kind == Kind::LostWin; }
    /// For the kind MissedWin, returns how many of the player's moves the win would have taken.
    int moves_to_win() const { return static_cast<int>(principal_variation.size() + 1) / 2; }
    /// Returns how many of the game's moves come before the principal variation.
    std::size_t variation_start() const { return missed_a_win() ? index : index + 1; }
};

struct Review {
    std::vector<Mistake> mistakes;
    /// Entry n is X's expected score after n moves. The list is empty for a game that is small
    /// enough to be solved exactly.
    std::vector<int> expected_scores;
    /// This is set while the review is still being made. It counts the scores at the start of the
    /// list that are not known yet.
    std::optional<std::size_t> unjudged;

    bool is_finished() const { return !unjudged; }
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
/// that is too large to be solved exactly, those are the missed wins and the three other moves that
/// matter most, and `on_progress` is given the unfinished review from time to time. With a
/// `student`, their opponent's mistakes only fill the room that is left.
Review review(
    Engine& engine, const AnyGame& game, Budget& budget,
    std::optional<Player> student = std::nullopt,
    const std::function<void(const Review&)>& on_progress = [](const Review&) {});

/// Judges whether the game's last move keeps its result. A win of up to `quick_win` moves must also
/// not be delayed.
Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget, int quick_win = 1);

}  // namespace tictactoe::ai
