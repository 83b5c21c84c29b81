#pragma once

#include "ai/coach/tip.hpp"

namespace tictactoe::ai {

struct Mistake {
    enum class Kind : std::uint8_t {
        MissedWin,  ///< A win in one move.
        MissedBlock,
        LostWin,     ///< A forced win.
        AllowedWin,  ///< The opponent can now force one.
        Drifted,     ///< Likewise, by the look of it, but that is not proven.
    };

    std::size_t index;  ///< In AnyGame::moves().
    Kind kind;
    Tip better;
    /// What the opponent can do now, if they are proven to win.
    std::optional<Danger> danger;
    /// The threats that were not played, or not blocked.
    Tactics missed;
    /// What could have followed: the better move and on if a win was missed, else the opponent's.
    std::vector<Square> principal_variation;
    /// In a game longer than classic 3x3: the loser's last chance, as far as can be found.
    bool is_turning_point = false;

    bool missed_a_win() const { return kind == Kind::MissedWin || kind == Kind::LostWin; }
    /// How many of the game's moves come before the principal_variation.
    std::size_t variation_start() const { return missed_a_win() ? index : index + 1; }
};

struct Review {
    std::vector<Mistake> mistakes;
    /// Moves that may or may not have been mistakes.
    int unproven = 0;
};

/// What there is to say of one move.
struct Verdict {
    std::optional<Mistake> mistake;
    /// Without a mistake, whether the move is known to be right.
    bool proven = true;
    /// If it is not, whether the search would have played it too.
    bool is_coachs_choice = false;

    bool approves() const { return !mistake && (proven || is_coachs_choice); }
};

Review review(Engine& engine, const AnyGame& game, Budget& budget);
Verdict judge_last_move(Engine& engine, const AnyGame& game, Budget& budget);

}  // namespace tictactoe::ai
