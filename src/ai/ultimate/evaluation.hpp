#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/ultimate/bitboards.hpp"
#include "rules/three_by_three.hpp"

namespace tictactoe::ai::ultimate {

/// The evaluation stores fractions as integers, in which this number stands for 1.
inline constexpr int one = 1024;

/// Chances holds the probabilities that a player and the opponent will win a small board.
struct Chances {
    std::int16_t own = 0;
    std::int16_t theirs = 0;
    /// The opponent's next mark can raise `theirs`, and can lower `own`, by at most this much.
    std::int16_t their_rise = 0;
    std::int16_t own_fall = 0;
};

/// A ChanceTable holds the Chances for every arrangement of marks in a small board. Its model
/// assumes that each player is equally likely to make the next mark, which is sometimes the best
/// one and otherwise random.
class ChanceTable {
public:
    ChanceTable();

    const Chances& find(Nine own, Nine theirs) const { return chances_[index_of(own, theirs)]; }

private:
    /// This table reads a set of places as the digits of a base 3 number, so that two players' sets
    /// combine into one index.
    static constexpr auto in_base_three = [] {
        std::array<std::uint16_t, all_nine + 1> table{};
        for (std::size_t set = 1; set < table.size(); ++set)
            table.at(set) =
                static_cast<std::uint16_t>(std::size_t{3} * table.at(set / 2) + set % 2);
        return table;
    }();

    static std::size_t index_of(Nine ones, Nine twos) {
        return in_base_three[ones] + std::size_t{2} * in_base_three[twos];
    }

    Chances compute(Nine own, Nine theirs) const;

    std::vector<Chances> chances_;
};

/// A Term is one thing that the evaluation measures. "Own" refers to the player to move, and a lead
/// is that player's amount minus the opponent's.
enum Term : std::uint8_t {
    Tempo,
    // These terms count the lines of boards that each player can expect to complete. Adding up the
    // squares of the lines' probabilities favours one strong line over several weak ones.
    OwnLines,
    TheirLines,
    SquaredLinesLead,
    // This term counts 1 for a player who has any real chance of a line.
    AnyLineLead,
    // These terms count the boards that each player can expect to win. A deciding board is one that
    // would complete a line.
    CentreLead,
    CornerLead,
    EdgeLead,
    DecidingBoardLead,
    // A move's gain is what it adds to the mover's lead in expected lines. Its net gain subtracts
    // the best gain in the board that it sends the opponent to.
    BestGain,
    BestNetGain,
    InverseOfMoveCount,
    FreeMove,
    FreeMoveTimesLines,
    // These terms apply if the opponent is one mark away from winning the game.
    Threatened,
    CannotEscape,
    TermCount
};

/// Terms holds the amount of each Term, in units where `one` stands for 1.
using Terms = std::array<int, TermCount>;

/// A term's weight moves from `opening` to `endgame` as the playable squares run out.
struct Weight {
    int opening = 0;
    int endgame = 0;
};

using Weights = std::array<Weight, TermCount>;

/// A ScoreCurve holds the expected scores for the search scores 0, `score_curve_step`, twice that,
/// and so on.
using ScoreCurve = std::array<int, 12>;
inline constexpr int score_curve_step = 128;

/// No evaluation is further from zero than this.
inline constexpr int max_evaluation = 10'000;

Terms terms_of(const Bitboards& position);

/// Returns the static evaluation of an unfinished game for the player to move.
int evaluate(const Bitboards& position, const Weights& weights);

/// Returns the expected score for a search score that is not a proven win or loss.
int expected_score_on(const ScoreCurve& curve, int score);

}  // namespace tictactoe::ai::ultimate
