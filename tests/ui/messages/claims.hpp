#pragma once

#include <algorithm>

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "support/strings/strings.hpp"

// This code parses the coach's sentences, and checks each one on a 3x3 board using only the rules.
// A sentence that it does not recognise counts as false.
namespace tictactoe::test {

using Squares = std::vector<Square>;

/// This is a sentence with its squares taken out. If X is being advised, "O has two in a row (a1
/// and b2)" has the form "THEY has two in a row #".
struct Claim {
    std::string form;
    Squares squares;
};

inline std::vector<Claim> claims_in(const std::string& text, Player advised) {
    std::vector<Claim> claims;
    for (const std::string_view sentence : strings::words(text, ".")) {
        Claim& claim = claims.emplace_back();
        for (const std::string_view word : strings::words(sentence, " ,():")) {
            const bool in_list = claim.form.ends_with("# ");
            const bool is_player = word == "X" || word == "O";
            if (const auto square = parse_square(word)) {
                claim.squares.push_back(*square);
                if (!in_list) claim.form += "# ";
            } else if (is_player && !claim.form.starts_with("It could go")) {
                claim.form += word == to_string(advised) ? "WE " : "THEY ";
            } else if (!is_player && !(in_list && (word == "and" || word == "or"))) {
                claim.form += strings::parse_number(word) ? "N " : std::string(word) + " ";
            }
        }
        claim.form.pop_back();
    }
    return claims;
}

/// This checks claims about one position, from the side of the player to move.
class Facts {
public:
    Facts(Game game, Minimax& minimax) : game_(std::move(game)), minimax_(minimax) {}

    const Game& game() const { return game_; }
    int value() const { return minimax_.of(game_).value; }
    int value(Square move) const { return minimax_.of(game_, move).value; }
    Squares wins() const { return winning_moves(game_.board(), game_.turn()); }
    Squares threats() const { return winning_moves(game_.board(), opponent(game_.turn())); }
    Facts after(Square move) const { return {with_move(game_, move), minimax_}; }

    bool is_win(Square move) const { return std::ranges::count(wins(), move) == 1; }
    bool is_block(Square move) const { return std::ranges::count(threats(), move) == 1; }
    bool is_fork(Square move) const {
        return value(move) == 1 && after(move).threats().size() >= 2;
    }

    bool all_moves_are(int wanted) const {
        return std::ranges::all_of(game_.legal_moves(),
                                   [&](Square move) { return value(move) == wanted; });
    }

    /// Checks that the two marks are the opponent's, and make a line with the empty square.
    bool is_threat(const Squares& marks, Square square) const {
        Board line;
        for (const Square mark : marks)
            if (game_.board().at(mark) != opponent(game_.turn()) ||
                line.place(mark, Player::X) != MoveResult::Ok)
                return false;
        return !game_.board().at(square) && line.place(square, Player::X) == MoveResult::Ok &&
               line.winner();
    }

    /// Checks a claim about what the player to move can do.
    bool can(std::string_view ability) const {
        if (ability == "win at once") return !wins().empty();
        if (ability == "set up two threats at once") return value() == 1;
        return ability == "make two threats at once" &&
               std::ranges::any_of(game_.legal_moves(), [&](Square move) { return is_fork(move); });
    }

    /// Checks that the moves are legal, keep the position's value, and end with a win.
    bool is_best_play(const Squares& moves) const {
        if (moves.empty()) return game_.board().winner().has_value();
        return value(moves.front()) == value() &&
               after(moves.front()).is_best_play({moves.begin() + 1, moves.end()});
    }

private:
    Game game_;
    Minimax& minimax_;
};

/// Returns the text that follows "lets THEY ", if there is any.
inline std::string ability_in(const Claim& claim) {
    const std::size_t at = claim.form.find("lets THEY ");
    return at == std::string::npos ? "" : claim.form.substr(at + 10);
}

}  // namespace tictactoe::test
