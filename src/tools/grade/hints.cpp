#include "tools/grade/hints.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "rules/three_by_three.hpp"
#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "tools/grade/values.hpp"

namespace tictactoe::grade {
namespace {

using Squares = std::vector<Square>;
/// A Theory returns the moves that a bot with some error would choose from. It returns none if it
/// predicts nothing for this game.
using Theory = std::function<Squares(const AnyGame&)>;

/// Counts the bot's answers that test a theory, and how many of them agree with it.
struct Evidence {
    int tests = 0;
    int agreeing = 0;

    bool reaches(int percent) const {
        constexpr int min_tests = 8;
        return tests >= min_tests && 100 * agreeing >= percent * tests;
    }

    Evidence against() const { return {tests, tests - agreeing}; }
};

bool contains(const Squares& squares, Square square) {
    return std::ranges::find(squares, square) != squares.end();
}

Square transposed(Square square) {
    return {square.row, square.col};
}

Evidence weigh(const Exploration& exploration, const Theory& theory,
               std::optional<Player> side = std::nullopt) {
    Evidence evidence;
    for (const auto& [moves, turn] : exploration.turns) {
        if (side && turn.game.turn() != side) continue;
        const Squares predicted = theory(turn.game);
        if (predicted.empty() || predicted.size() == turn.game.legal_moves().size()) continue;
        for (const Square answer : turn.answers) {
            ++evidence.tests;
            if (contains(predicted, answer)) ++evidence.agreeing;
        }
    }
    return evidence;
}

Squares first_free(const AnyGame& game) {
    return {game.legal_moves().front()};
}

Squares moves_with_value(const AnyGame& game, Player mover, ai::Value value) {
    Squares moves = game.legal_moves();
    std::erase_if(moves, [&](Square move) { return value_of_move(game, mover, move) != value; });
    return moves;
}

Squares best_for_opponent(const AnyGame& game) {
    const Player other = opponent(game.turn());
    return moves_with_value(game, other, best_value(game, other));
}

Squares worst_for_itself(const AnyGame& game) {
    for (const ai::Value value : {ai::Value::Loss, ai::Value::Draw})
        if (Squares moves = moves_with_value(game, game.turn(), value); !moves.empty())
            return moves;
    return {};
}

/// Returns the blocks that the bot has to choose from. There are none if it can win at once.
Squares needed_blocks(const AnyGame& game) {
    if (!threats_of(game, game.turn()).empty()) return {};
    return threats_of(game, opponent(game.turn()));
}

/// Predicts a move only if there is a single best one, and its mirror image is another free square.
Squares transposed_best(const AnyGame& game) {
    const Squares best = moves_with_value(game, game.turn(), best_value(game, game.turn()));
    if (best.size() != 1) return {};
    const Square swapped = transposed(best.front());
    return swapped != best.front() && game.is_legal(swapped) ? Squares{swapped} : Squares{};
}

/// Lost games are left out, because a correct minimax may not bother to block in them.
Squares saving_block(const AnyGame& game) {
    return best_value(game, game.turn()) == ai::Value::Loss ? Squares{} : needed_blocks(game);
}

std::optional<std::string> wrong_side_hint(const Exploration& exploration, Player side) {
    const std::string as_side = "As " + to_string(side) + ", it always picks ";
    if (weigh(exploration, worst_for_itself, side).reaches(100))
        return as_side + "a move that is worst for " + to_string(side) +
               ". Its minimax may maximise where it should minimise, or score for the wrong side.";
    if (weigh(exploration, best_for_opponent, side).reaches(100))
        return as_side + "a move that would be best for " + to_string(opponent(side)) +
               ". It may always play for " + to_string(opponent(side)) +
               ". The second field says which mark it has.";
    return std::nullopt;
}

/// Returns a hint if the bot repeatedly fails to block one line, and always blocks the other seven.
std::optional<std::string> forgotten_line_hint(const Exploration& exploration) {
    std::vector<std::pair<Nine, Evidence>> missed;
    for (const Nine line : lines_of_three) {
        const auto block_in_line = [&](const AnyGame& game) {
            const bool is_threatened =
                std::popcount<Nine>(line & marks_of(game, opponent(game.turn()))) == 2 &&
                (line & marks_of(game, game.turn())) == 0;
            return is_threatened ? saving_block(game) : Squares{};
        };
        const Evidence misses = weigh(exploration, block_in_line).against();
        if (misses.agreeing > 0) missed.emplace_back(line, misses);
    }
    if (missed.size() != 1 || missed.front().second.agreeing < 2) return std::nullopt;
    Squares squares;
    for (std::size_t place = 0; place < 9; ++place)
        if ((missed.front().first & bit_for(place)) != 0) squares.push_back(square_at(place));
    return "It fails to block only the line " + to_string(squares) +
           ". Its test for a win may leave that line out.";
}

/// Returns a game in which only this square is free, if `game` can lead to one.
std::optional<AnyGame> game_with_only(Square free, const AnyGame& game) {
    if (game.over()) return std::nullopt;
    if (game.moves().size() == 8) return game;
    for (const Square move : game.legal_moves())
        if (move != free)
            if (auto found = game_with_only(free, game.after(move))) return found;
    return std::nullopt;
}

/// Returns whether the texts are equal, or are two names of one square, such as "5" and "b2".
bool same_answer(std::string_view first, std::string_view second) {
    const Parsed<Square> one = parse_move(first, Grid{}, Digits::ReadingOrder);
    const Parsed<Square> other = parse_move(second, Grid{}, Digits::ReadingOrder);
    return one && other ? *one == *other : strings::lower(first) == strings::lower(second);
}

/// A Misnaming is a wrong way to write squares. It lists the nine names in reading order.
struct Misnaming {
    const char* names;
    const char* hint;
};

constexpr const char* swapped_hint =
    "Its rows and columns seem to be swapped. The letter is the column and the number is the row, "
    "so b1 is the middle of the top row.";

constexpr std::array<Misnaming, 9> misnamings{{
    {"a1 a2 a3 b1 b2 b3 c1 c2 c3", swapped_hint},
    {"a3 b3 c3 a2 b2 c2 a1 b1 c1", "It counts rows from the bottom. Row 1 is the top row."},
    {"0 1 2 3 4 5 6 7 8", "It counts squares from 0. They go from 1 to 9, so add 1."},
    {"2 3 4 5 6 7 8 9 10", "Its numbers are one too high. The squares go from 1 to 9."},
    {"a0 b0 c0 a1 b1 c1 a2 b2 c2", "It counts rows from 0. They go from 1 to 3, so add 1."},
    {"a2 b2 c2 a3 b3 c3 a4 b4 c4", "Its rows are one too high. They go from 1 to 3."},
    {"b1 c1 d1 b2 c2 d2 b3 c3 d3", "Its columns are one too far right. They go from a to c."},
    {"a0 a1 a2 b0 b1 b2 c0 c1 c2",
     "Its rows and columns seem to be swapped, and it counts from 0. The top row is a1, b1, c1."},
    {"0 3 6 1 4 7 2 5 8",
     "Its rows and columns seem to be swapped, and it counts from 0. The top row is 1, 2, 3."},
}};

}  // namespace

std::optional<std::string> strategy_hint(const Exploration& exploration) {
    if (weigh(exploration, first_free).reaches(100))
        return "It always takes the first free square. If it searches, every move may be getting "
               "the same score.";
    if (weigh(exploration, transposed_best).reaches(90)) return swapped_hint;
    for (const Player side : {Player::O, Player::X})
        if (auto hint = wrong_side_hint(exploration, side)) return hint;
    if (auto hint = forgotten_line_hint(exploration)) return hint;
    const Evidence misses = weigh(exploration, saving_block).against();
    if (misses.reaches(35))
        return "It seems to ignore the opponent's threats: it missed " +
               std::to_string(misses.agreeing) + " of " + std::to_string(misses.tests) +
               " blocks that would have saved the game.";
    return std::nullopt;
}

std::optional<std::string> naming_hint(
    const std::function<std::string(const AnyGame&)>& answer_to) {
    std::vector<Misnaming> fitting(misnamings.begin(), misnamings.end());
    for (std::size_t place = 0; place < 9; ++place) {
        const std::string answer = answer_to(game_with_only(square_at(place), AnyGame()).value());
        std::erase_if(fitting, [&](const Misnaming& each) {
            return !same_answer(strings::words(each.names).at(place), answer);
        });
        if (fitting.empty()) return std::nullopt;
    }
    return fitting.front().hint;
}

}  // namespace tictactoe::grade
