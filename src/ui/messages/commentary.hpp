#pragma once

#include <string>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "ui/messages/game_messages.hpp"

// These functions put the coach's analysis into words that a child can follow.
namespace tictactoe::messages {

/// Returns the message for a retry. `game` is the position after the moves were taken back.
std::string try_again(AnyGame game, const std::vector<Square>& taken_back);

/// Commentary writes the coach's sentences about one game. With line_naming it also names the
/// squares that the full screen would point out on the board.
class Commentary {
public:
    Commentary(Setup setup, AnyGame game, Naming naming)
        : setup_(std::move(setup)), game_(std::move(game)), naming_(naming) {}
    explicit Commentary(const MatchState& state, Naming naming = line_naming)
        : Commentary(state.setup, state.game, naming) {}

    /// Explains a tip for the current position.
    std::string tip(const ai::Tip& tip) const;
    /// Words facts about one move by `player` as a phrase with no subject, such as "makes a line of
    /// four and blocks an open three". The boards that the player needs are left to tip().
    std::string what_it_does(const std::vector<ai::Fact>& facts, Player player) const;
    /// Returns what the labels on the squares do not show. It is often empty on a small board.
    std::string survey(const ai::Survey& survey) const;

    /// Describes a mistake, starting like "Move 4: ". With screen_naming it leaves out the better
    /// move and the change of chances.
    std::string note(const ai::Mistake& mistake) const;
    /// Returns only the start of note(): which move was played, and what was wrong with it.
    std::string short_note(const ai::Mistake& mistake) const;
    /// Says how a move that only looks weak changed its player's chances. It is empty for any
    /// other.
    std::string change_of_chances(const ai::Mistake& mistake) const;
    /// Returns what a review says besides its notes, such as "No mistakes."
    std::string summary(const ai::Review& review) const;
    /// Says what was wrong with the move, such as "That misses a win."
    std::string fault(const ai::Mistake& mistake) const;
    /// Reveals the better move, in a sentence that starts like "Better was b1".
    std::string answer(const ai::Mistake& mistake) const;
    /// Judges a second try at the game's last move, without revealing the right move.
    std::string verdict(const ai::Verdict& verdict) const;

private:
    const GameMessages& game_messages() const { return messages_for(game_.kind()); }
    std::string name(Player player) const { return who(setup_, player, naming_); }
    std::string subject(Player player) const { return who_as_subject(setup_, player, naming_); }
    std::string does(Player player, const std::string& verb) const {
        return who_does(setup_, player, verb, naming_);
    }
    /// Returns the player's mark in line mode, or in place of a long name, so that a tip stays
    /// short.
    std::string short_name(Player player) const;
    bool is_you(Player player) const { return messages::is_you(setup_, player, naming_); }
    std::string place(Square square) const;
    std::string places(const std::vector<Square>& squares, std::string_view conjunction) const;
    /// Returns text such as " (a1 and c3)". The full screen shows the squares on the board instead.
    std::string squares_in_parentheses(const std::vector<Square>& squares) const;
    std::string threat(const std::vector<ai::Threat>& threats) const;
    std::string fork(const std::vector<ai::Fork>& forks) const;
    std::string danger(ai::Danger danger) const;
    /// Completes "X can ..." for a player who is certain to win.
    std::string way_to_win() const { return danger(ai::Danger::ForcedWin); }
    std::string describe_variation(const std::vector<Square>& moves, std::size_t start) const;

    /// Returns words such as "h9, which makes an open three."
    std::string move_and_effect(const ai::Tip& tip, std::size_t moves_before) const;
    /// Words one fact about a move by `player`, such as "blocks an open three". The sentence before
    /// has named the `needed` boards, if there are any.
    std::string phrase(const ai::Fact& fact, Player player, Nine needed) const;
    /// Names the square that a tip is about.
    std::string advised(Square move) const;
    std::string instruction(Square move) const;
    std::string purpose(const ai::Tip& tip) const;
    std::string plan(Nine needed) const;
    std::string threats_made(const std::vector<ai::Threat>& threats) const;
    std::string reason(const ai::Tip& tip) const;
    std::string block(const ai::Tip& tip) const;
    std::string traps(const ai::Tip& tip) const;

    Setup setup_;
    AnyGame game_;
    Naming naming_;
};

/// Returns "win", "draw" or "lose", or "try" for a move that looks good but is not proven.
std::string label(const ai::Rating& rating);

}  // namespace tictactoe::messages
