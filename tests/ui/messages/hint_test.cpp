#include "ai/coach/forced_win.hpp"
#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/messages/training.hpp"
#include "ultimate_facts.hpp"

// These tests check each hint against the puzzle's solution, using only the rules.
namespace tictactoe::test {
namespace {

/// A Solved holds a puzzle's position at its start, and after each move of its solution.
struct Solved {
    Solved(const AnyGame& game, const std::vector<Square>& solution)
        : moves(solution), after{game} {
        for (const Square move : solution) after.push_back(after.back().after(move));
    }

    /// Returns the empty squares on which the player would win after this many moves of the
    /// solution.
    std::vector<Square> threats(std::size_t count, Player player) const {
        const AnyGame& game = after.at(count);
        if (game.kind() == GameKind::Classic) return winning_moves(game.as<Game>().board(), player);
        Board staying;
        for (const Square mark : game.as<VanishingGame>().marks_of(player))
            if (!game.as<VanishingGame>().vanishes_next(mark))
                REQUIRE(staying.place(mark, player) == MoveResult::Ok);
        std::vector<Square> squares = winning_moves(staying, player);
        std::erase_if(squares, [&](Square square) { return game.at(square).has_value(); });
        return squares;
    }

    /// Returns whether O has to block at every move but the last, when nothing helps.
    bool is_all_threats() const {
        for (std::size_t count = 1; count + 2 < moves.size(); count += 2)
            if (threats(count, Player::X).empty()) return false;
        return true;
    }

    /// Counts the directions in which one more mark would give the first move's line two ways to
    /// win.
    int open_lines_of_first_move() const {
        std::set<int> directions;
        const Square first = moves.front();
        const std::size_t already = threats(1, Player::X).size();
        for (const Square next : after[1].legal_moves()) {
            Board board = after[1].as<Game>().board();
            REQUIRE(board.place(next, Player::X) == MoveResult::Ok);
            const Square step{next.col - first.col, next.row - first.row};
            const auto is_in_line = [&](Square end) {
                return (end.col - first.col) * step.row == (end.row - first.row) * step.col;
            };
            if (std::abs(step.col) > 3 || std::abs(step.row) > 3 || board.winner()) continue;
            const std::vector<Square> ends = winning_moves(board, Player::X);
            if (ends.size() >= already + 2 && std::ranges::count_if(ends, is_in_line) >= 2)
                directions.insert(step.col == 0 ? 2 : step.row / step.col);
        }
        return static_cast<int>(directions.size());
    }

    template <class Predicate>
    bool happens(std::size_t first_count, Predicate holds) const {
        for (std::size_t count = first_count; count < moves.size(); count += 2)
            if (holds(count)) return true;
        return false;
    }

    std::vector<Square> moves;
    std::vector<AnyGame> after;
};

bool lie_in_one_line(Square a, Square b, Square c) {
    return (b.col - a.col) * (c.row - a.row) == (b.row - a.row) * (c.col - a.col);
}

bool holds_in_ultimate(const std::string& hint, const Solved& solved) {
    const auto takes_board = [&](Player player) {
        return [&solved, player](std::size_t count) {
            return boards_won(solved.after[count], player) !=
                   boards_won(solved.after[count - 1], player);
        };
    };
    const auto has_choice = [&](std::size_t count) {
        return playable_boards(solved.after[count]).size() > 1;
    };
    const Square last_board = square_at(ultimate::board_of(solved.moves.back()));
    if (!contains(hint, "The game ends in the " + messages::place_name(last_board) + " board."))
        return false;
    if (contains(hint, "Let O win a board")) return solved.happens(2, takes_board(Player::O));
    if (contains(hint, "also win another board")) return solved.happens(1, takes_board(Player::X));
    if (contains(hint, "give you a free move")) return solved.happens(2, has_choice);
    return contains(hint, "send you there") && !has_choice(solved.moves.size() - 1);
}

bool holds(const std::string& hint, const Solved& solved) {
    if (contains(hint, "win with this move")) return solved.moves.size() == 1;
    const AnyGame& start = solved.after.front();
    if (start.kind() == GameKind::Ultimate) return holds_in_ultimate(hint, solved);
    const std::vector<Square> made = solved.threats(1, Player::X);
    const auto is_one_line = [&] { return lie_in_one_line(solved.moves[0], made[0], made[1]); };
    if (contains(hint, "O threatens to win"))
        return solved.threats(0, Player::O) == std::vector{solved.moves[0]};
    if (contains(hint, "lines cross"))
        return made.size() > 2 || (made.size() == 2 && !is_one_line());
    if (contains(hint, "both ends")) return made.size() > 1 && is_one_line();
    if (contains(hint, "O's own oldest"))
        return solved.moves.size() == 3 &&
               start.as<VanishingGame>().next_to_vanish(Player::O) == solved.moves[2];
    if (contains(hint, "that also makes an open three"))
        return made.size() == 1 && solved.open_lines_of_first_move() > 0;
    if (contains(hint, "two open threes")) return solved.open_lines_of_first_move() > 1;
    if (contains(hint, "block where it was"))
        return made.size() == 1 && start.as<VanishingGame>().next_to_vanish(Player::X) == made[0];
    if (contains(hint, "O will threaten too"))
        return solved.is_all_threats() && solved.happens(2, [&](std::size_t count) {
            return !solved.threats(count, Player::O).empty();
        });
    if (contains(hint, "never has a choice")) return solved.is_all_threats();
    if (contains(hint, "Later you will need")) return !made.empty() && !solved.is_all_threats();
    return contains(hint, "Start quietly") && made.empty();
}

}  // namespace

TEST_CASE(
    "every hint is true of the solution and never names its square, and ideas do not repeat") {
    std::set<ai::Idea::Kind> seen;
    for (const auto& [name, variant] : messages::puzzle_games()) {
        const auto engine = ai::make_engine(variant.kind);
        ai::PuzzleSource source(variant);
        ai::Budget budget(ai::Budget::unlimited);
        const unsigned count = variant.kind == GameKind::Vanishing ? 200 : 9;
        for (ai::Wish wish{1}; wish.seed <= count; ++wish.seed) {
            wish.length = 2 + static_cast<int>(wish.seed) % (ai::longest_puzzle(variant) - 1);
            const ai::Puzzle puzzle = source.find(wish, budget).value();
            REQUIRE(std::exchange(wish.stale_idea, puzzle.idea) != puzzle.idea);

            AnyGame game = puzzle.exercise.game;
            for (int left = puzzle.exercise.moves_left; left > 0; --left) {
                const std::vector<Square> solution = ai::solution(left, *engine, game, budget);
                const ai::Idea idea = ai::idea_of(solution, *engine, game);
                const std::string hint = messages::hint_for(idea, variant);
                CAPTURE(name, to_string(game.moves()), to_string(solution), hint);
                REQUIRE(holds(hint, {game, solution}));
                REQUIRE_FALSE(contains(hint, to_string(solution[0])));
                REQUIRE_FALSE(
                    contains(hint, messages::where(solution[0], variant, messages::screen_naming)));
                seen.insert(idea.kind);
                if (left > 1) game = game.after(solution[0]).after(solution[1]);
            }
        }
    }
    CHECK(seen.size() >= 13);
}

}  // namespace tictactoe::test
