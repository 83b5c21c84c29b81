#include <algorithm>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "rules/ultimate_game.hpp"

namespace tictactoe::test {
namespace {

/// Counts the ways to make this many more moves.
std::uint64_t count_sequences(const AnyGame& game, int depth) {
    const std::vector<Square> moves = game.legal_moves();
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Square move : moves) count += count_sequences(game.after(move), depth - 1);
    return count;
}

void check_counts(const Variant& variant, int depth, const std::vector<std::uint64_t>& counts) {
    for (const std::uint64_t count : counts)
        CHECK(count_sequences(AnyGame(variant), depth++) == count);
}

void check_move(const AnyGame& game, Square move) {
    const AnyGame next = game.after(move);
    REQUIRE(next.turn() == opponent(game.turn()));
    REQUIRE(next.rewound(game.moves().size()) == game);
    REQUIRE(next.winner() != next.turn());
    REQUIRE(next.over() == next.legal_moves().empty());
    const std::vector<Square> legal = game.legal_moves();
    for (const Square square : game.grid().squares()) {
        std::optional<Player> expected = game.at(square);
        if (game.kind() == GameKind::Vanishing &&
            square == game.as<VanishingGame>().next_to_vanish(game.turn()))
            expected.reset();
        if (square == move) expected = game.turn();
        const bool listed = std::ranges::count(legal, square) == 1;
        REQUIRE((next.at(square) == expected && listed == (game.is_legal(square)) &&
                 !(listed && game.at(square))));
    }
}

}  // namespace

TEST_CASE("the first moves of each game match the known counts") {
    check_counts(vanishing_game, 1, {9, 72, 504, 3024, 15120, 54720, 148176});
    check_counts(ultimate_game, 1, {81, 720, 6336, 55080});
}

TEST_CASE("the later moves of each game match the known counts", "[.][slow]") {
    check_counts(vanishing_game, 8, {396576, 1059984, 2830752});
    check_counts(ultimate_game, 5, {473256, 4020960, 33782544, 281067408});
}

TEST_CASE("in every game a move changes only what the rules say, and can be taken back") {
    std::mt19937 random(5);
    for (const GameKind kind : game_kinds) {
        for (int round = 0; round < 20; ++round) {
            AnyGame game(Variant{kind}, round % 2 == 0 ? Player::X : Player::O);
            while (!game.over()) {
                const Square move = random_move(game, random);
                check_move(game, move);
                game.play(move);
                REQUIRE(game.moves().size() <= 100);
            }
        }
    }
}

TEST_CASE("the oldest mark blocks its square, but makes no line with its replacement") {
    const AnyGame game = game_after("a1 a2 b1 b2 c3 a3", vanishing_game);
    CHECK(game.as<VanishingGame>().next_to_vanish(Player::X) == at("a1"));
    CHECK(game.as<VanishingGame>().next_to_vanish(Player::O) == at("a2"));
    CHECK(game.check(at("a1")) == MoveResult::Taken);
    const AnyGame next = game.after(at("c1"));
    CHECK_FALSE(next.over());
    CHECK(next.is_legal(at("a1")));
}

TEST_CASE("the vanishing game is drawn at its hundredth move") {
    CHECK_FALSE(game_after(circling(99), vanishing_game).over());
    CHECK(game_after(circling(100), vanishing_game).state() == GameState::Draw);
}

TEST_CASE("in Ultimate a full board that nobody won is closed, and counts for nobody") {
    std::mt19937 random(31);
    int sent_to_one = 0;
    for (int count = 0; count < 300; ++count) {
        AnyGame game(ultimate_game);
        while (!game.over()) {
            game.play(random_move(game, random));
            const std::size_t board = ultimate::place_in_board(game.moves().back());
            const auto& boards = game.as<UltimateGame>();
            if (boards.small_board(board).winner() || !boards.small_board(board).full()) continue;
            ++sent_to_one;
            REQUIRE_FALSE(boards.board_in_play());
            REQUIRE_FALSE(boards.results().at(square_at(board)));
        }
    }
    CHECK(sent_to_one > 10);
}

TEST_CASE("a move in Ultimate sends the opponent to a board, or anywhere if that one is closed") {
    const AnyGame sent = game_after("d4", ultimate_game);
    CHECK(sent.as<UltimateGame>().board_in_play() == 0);
    CHECK(sent.why_illegal(at("e5")) == "e5 is not in a1-c3, where the last move sent O.");
    // O takes the middle row of the centre board, and its last move points back at that board.
    const AnyGame freed = game_after("b2 d5 b5 f5 h5 e5", ultimate_game);
    CHECK(freed.as<UltimateGame>().winner_of_board(4) == Player::O);
    CHECK_FALSE(freed.as<UltimateGame>().board_in_play());
    CHECK(freed.why_illegal(at("d4")) == "d4 is in d4-f6, which is closed.");
    CHECK(freed.legal_moves().size() == 69);
}

}  // namespace tictactoe::test
