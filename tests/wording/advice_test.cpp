#include "wording/advice.hpp"

#include <algorithm>

#include "engine/coach.hpp"
#include "match/notation.hpp"
#include "strings/strings.hpp"
#include "support/catch.hpp"
#include "support/matches.hpp"
#include "support/positions.hpp"

// Each sentence is read back as text, and each of its claims is checked on the board.
namespace tictactoe::test {
namespace {

struct WordedTip {
    Square square;
    std::string sentence;
};

struct WordedReview {
    std::vector<std::string> notes;
    std::string summary;
};

engine::Budget a_moment() {
    return engine::Budget(engine::Budget::second / 100);
}

WordedTip tip_on(const Game& game) {
    engine::Budget budget = a_moment();
    const MatchState state{.game = as_any_game(game)};
    const engine::Tip tip =
        engine::tip(*engine::make_engine(GameKind::Classic), state.game, budget);
    return {tip.move, wording::sentence(tip, state)};
}

WordedReview review_of(const Game& game) {
    engine::Budget budget = a_moment();
    const MatchState state{.game = as_any_game(game)};
    static const auto searcher = engine::make_engine(GameKind::Classic);
    const auto review = engine::review(*searcher, state.game, budget);
    WordedReview worded{.summary = wording::summary(review)};
    for (const engine::Mistake& mistake : review.mistakes)
        worded.notes.push_back(wording::sentence(mistake, state));
    return worded;
}

Board marked(Board board, Square square, Player player) {
    REQUIRE(board.place(square, player) == MoveResult::Ok);
    return board;
}

bool forks(const Board& board, Square square, Player player) {
    return winning_moves(marked(board, square, player), player).size() >= 2;
}

bool can_fork(const Board& board, Player player) {
    return std::ranges::any_of(empty_squares(board),
                               [&](Square square) { return forks(board, square, player); });
}

bool completes(const Board& board, Square square, Player player, std::string_view line) {
    const auto won = marked(board, square, player).winning_squares();
    const auto count = [&](auto in_line) { return std::ranges::count_if(won, in_line); };
    if (line == "row") return count([&](Square s) { return s.row == square.row; }) == 3;
    if (line == "column") return count([&](Square s) { return s.col == square.col; }) == 3;
    return line == "diagonal" && (count([](Square s) { return s.col == s.row; }) == 3 ||
                                  count([](Square s) { return s.col + s.row == 2; }) == 3);
}

bool tip_is_true(const Game& game, const WordedTip& tip, Minimax& minimax) {
    const Board& board = game.board();
    const Player other = opponent(game.turn());
    const auto words = strings::words(tip.sentence, " .:,");
    const int value = minimax.of(game, tip.square).value;
    const std::string_view verb = words.at(2);
    if (words.at(1) != to_string(tip.square)) return false;
    if (verb == "wins") return completes(board, tip.square, game.turn(), words.back());
    if (verb == "blocks")
        return words.at(3) == to_string(other) + "'s" &&
               completes(board, tip.square, other, words.back());
    if (verb == "forks") return value == 1 && forks(board, tip.square, game.turn());
    if (verb == "stops")
        return value == 0 && can_fork(board, other) &&
               !can_fork(marked(board, tip.square, game.turn()), other);
    return (verb == "forces" && value == 1) || (verb == "holds" && value == 0) ||
           (verb == "lasts" && value == -1);
}

bool loss_is_true(const std::string& sentence, int before, int after) {
    if (contains(sentence, "lost the draw.")) return before == 0 && after == -1;
    if (contains(sentence, "lost the win.")) return before == 1 && after == 0;
    return contains(sentence, "turned a win into a loss.") && before == 1 && after == -1;
}

bool answer_is_true(const std::string& sentence, const Game& next, Minimax& minimax) {
    const std::string can = to_string(next.turn()) + " can ";
    const auto named = [&] { return at(sentence.substr(sentence.find(';') - 2, 2)); };
    if (contains(sentence, can + "hold the draw")) return minimax.of(next).value == 0;
    if (contains(sentence, can + "win at"))
        return with_move(next, named()).board().winner() == next.turn();
    if (contains(sentence, can + "fork at"))
        return forks(next.board(), named(), next.turn()) && minimax.of(next, named()).value == 1;
    return contains(sentence, can + "force a fork") && minimax.of(next).value == 1 &&
           minimax.of(next).length > 1;
}

bool better_is_true(const std::string& sentence, const Game& game, Minimax& minimax) {
    const Square better = at(sentence.substr(sentence.find("; ") + 2, 2));
    const int value = minimax.of(game, better).value;
    if (value != minimax.of(game).value) return false;
    if (sentence.ends_with("wins at once."))
        return minimax.of(game, better).length == 1 && value == 1;
    if (sentence.ends_with("forks.")) return forks(game.board(), better, game.turn());
    if (sentence.ends_with("blocks."))
        return std::ranges::count(winning_moves(game.board(), opponent(game.turn())), better) == 1;
    return sentence.ends_with(value == 1 ? "forces a win." : "holds.");
}

}  // namespace

TEST_CASE("every tip on 3x3 is a best move and is true") {
    Minimax minimax;
    std::set<std::string> verbs;
    for (const Game& game : every_position()) {
        if (game.state() != GameState::Playing) continue;
        const auto tip = tip_on(game);
        CAPTURE(key_of(game), tip.sentence);
        REQUIRE(minimax.of(game, tip.square).rank() == minimax.of(game).rank());
        REQUIRE(tip_is_true(game, tip, minimax));
        verbs.emplace(strings::words(tip.sentence, " :").at(2));
    }
    CHECK(verbs.size() == 7);
}

TEST_CASE("the review of every move on 3x3 is true") {
    Minimax minimax;
    for (const Game& game : every_position()) {
        for (const Square move : game.legal_moves()) {
            const Game next = with_move(game, move);
            const WordedReview review = review_of(next);
            const bool named =
                !review.notes.empty() && review.notes.back().starts_with(
                                             "Move " + std::to_string(next.moves().size()) + ":");
            const int before = minimax.of(game).value;
            const int after = minimax.of(game, move).value;
            const std::string sentence = named ? review.notes.back() : "";
            CAPTURE(to_string(next.moves()), sentence);
            REQUIRE(named == (before != after));
            REQUIRE(review.notes.empty() == (review.summary == "No mistakes."));
            if (!named) continue;
            REQUIRE(sentence.starts_with("Move " + std::to_string(next.moves().size()) + ": " +
                                         to_string(game.turn()) + " played " + to_string(move)));
            REQUIRE(loss_is_true(sentence, before, after));
            REQUIRE(answer_is_true(sentence, next, minimax));
            REQUIRE(better_is_true(sentence, game, minimax));
        }
    }
}

TEST_CASE("advice reads as plain sentences") {
    CHECK(tip_on(played("a1 b1 b2")).sentence == "Tip: c3 blocks X's diagonal.");
    CHECK(review_of(played("b2 b1")).notes.at(0) ==
          "Move 2: O played b1 and lost the draw. X can force a fork; a1 holds.");
}

TEST_CASE("a guess is never presented as proven") {
    const Rules rules = rules_of(15, 15, 5);
    const Game opening = played("h8 i9", rules);
    CHECK(tip_on(opening).sentence.ends_with("looks best, but that is not proven."));
    engine::Budget budget = a_moment();
    for (const auto& rating :
         engine::make_engine(GameKind::Classic)->rate_moves(as_any_game(opening), budget))
        CHECK_FALSE(rating.value);
    CHECK(review_of(opening).summary == "2 moves could not be proven right or wrong.");
}

TEST_CASE("on a large board advice says what it has proven") {
    const Rules rules = rules_of(15, 15, 5);
    CHECK_CONTAINS(tip_on(played("g8 a1 h8 a15 i8 o1", rules)).sentence, "forks");
    CHECK_CONTAINS(tip_on(played("g8 a1 h8 a15 i8 o1 j8", rules)).sentence, "blocks X's row");
    CHECK_CONTAINS(tip_on(played("c3 a1 d3 f6 c4", rules_of(6, 6, 4))).sentence,
                   "fights on, but X can force a win");
    const auto review = review_of(played("g8 a1 h8 a15 i8 o1 j8 k8 b2", rules));
    CHECK(review.notes.empty());  // X let the win go, but what is left of the game is unproven.
    CHECK_CONTAINS(review_of(played("a1", rules_of(6, 5, 4))).notes.at(0), "X played a1 and");
}

}  // namespace tictactoe::test
