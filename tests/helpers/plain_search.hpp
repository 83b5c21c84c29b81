#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "rules/any_game.hpp"

// These searches know only the rules, so the tests can check the engines' forced wins against them.
namespace tictactoe::test {

inline bool plainly_wins(const AnyGame& game, Square move, int moves);

/// Returns whether the player to move can force a win within this many of their own moves.
inline bool plainly_wins(const AnyGame& game, int moves) {
    return std::ranges::any_of(game.legal_moves(),
                               [&](Square move) { return plainly_wins(game, move, moves); });
}

/// Returns the same for a win that starts with this move.
inline bool plainly_wins(const AnyGame& game, Square move, int moves) {
    const AnyGame next = game.after(move);
    if (next.over() || moves == 1) return next.winner().has_value();
    return std::ranges::all_of(next.legal_moves(), [&](Square reply) {
        const AnyGame answered = next.after(reply);
        return !answered.over() && plainly_wins(answered, moves - 1);
    });
}

/// A PlainBoard does the same on a large classic board, where copying the game would be too slow.
/// It counts the marks in every line that can win, and X is always the attacker.
class PlainBoard {
public:
    explicit PlainBoard(const AnyGame& game)
        : grid_(game.grid()),
          length_(game.variant().rules.win_length()),
          taken_(game.grid().squares().size()),
          lines_through_(taken_.size()) {
        for (const Square start : grid_.squares())
            for (const Square step : {Square{1, 0}, Square{0, 1}, Square{1, 1}, Square{1, -1}})
                add_line(start, step);
        for (const Square square : game.moves())
            mark(index_of(square), game.at(square) == Player::X ? 0 : 1, 1);
    }

    bool wins(Square move, int moves) { return wins_with(index_of(move), moves); }

    bool wins(int moves) {
        // The quicker win is tried first, because it usually exists and costs far less to find.
        if (complete_soon_[0] > 0 || (moves > 1 && wins(moves - 1))) return true;
        for (std::size_t move = 0; moves > 1 && move < taken_.size(); ++move)
            if (taken_[move] == 0 && could_matter(move, moves) && wins_with(move, moves))
                return true;
        return false;
    }

private:
    using Counts = std::array<int, 2>;

    std::size_t index_of(Square square) const {
        const int index = square.row * grid_.cols + square.col;
        return static_cast<std::size_t>(index);
    }

    void add_line(Square start, Square step) {
        const auto along = [&](int n) {
            return Square{start.col + n * step.col, start.row + n * step.row};
        };
        if (!grid_.contains(along(length_ - 1))) return;
        for (int n = 0; n < length_; ++n)
            lines_through_[index_of(along(n))].push_back(lines_.size());
        lines_.emplace_back();
    }

    /// With two moves left, a move must bring some line to one mark short of a win.
    bool could_matter(std::size_t move, int moves) const {
        return moves > 2 || std::ranges::any_of(lines_through_[move], [&](std::size_t line) {
                   return lines_[line] == Counts{length_ - 2, 0};
               });
    }

    void count_line(const Counts& line, int change) {
        if (line == Counts{length_ - 1, 0}) complete_soon_[0] += change;
        if (line == Counts{0, length_ - 1}) complete_soon_[1] += change;
        if (line[0] == length_) complete_ += change;
    }

    void mark(std::size_t square, std::size_t side, int change) {
        taken_[square] += change;
        for (const std::size_t line : lines_through_[square]) {
            count_line(lines_[line], -1);
            lines_[line][side] += change;
            count_line(lines_[line], 1);
        }
    }

    bool wins_with(std::size_t move, int moves) {
        mark(move, 0, 1);
        bool won = complete_ > 0;
        if (!won && moves > 1 && complete_soon_[1] == 0) {
            won = std::ranges::count(taken_, 0) > 0;
            for (std::size_t reply = 0; won && reply < taken_.size(); ++reply) {
                if (taken_[reply] != 0) continue;
                mark(reply, 1, 1);
                won = wins(moves - 1);
                mark(reply, 1, -1);
            }
        }
        mark(move, 0, -1);
        return won;
    }

    Grid grid_;
    int length_;
    std::vector<int> taken_;
    std::vector<std::vector<std::size_t>> lines_through_;
    std::vector<Counts> lines_;
    /// For each side, this counts the lines that need one more mark.
    Counts complete_soon_{};
    int complete_ = 0;
};

}  // namespace tictactoe::test
