#include "claims.hpp"
#include "helpers/matches.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::test {
namespace {

const Variant five_in_a_row = classic(rules_of(15, 15, 5));

ai::Review review_of(const AnyGame& game) {
    ai::Budget budget(ai::Budget::second / 4);
    return ai::review(*ai::make_engine(game.kind()), game, budget);
}

std::string notes_on(const AnyGame& game) {
    std::string text;
    for (const ai::Mistake& mistake : review_of(game).mistakes)
        text += messages::Commentary({.game = game}).note(mistake) + '\n';
    return text;
}

std::string summary_of(const AnyGame& game) {
    return messages::Commentary({.game = game}).summary(review_of(game));
}

bool note_claim_holds(const Claim& claim, const Facts& before, Square move, bool missed_a_win) {
    const Squares& named = claim.squares;
    const Facts after = before.after(move);
    if (!ability_in(claim).empty() && !after.can(ability_in(claim))) return false;
    const auto blockable = [&](Square square) { return before.is_threat(named, square); };
    const auto is_better = [&] { return before.value(named.front()) == before.value(); };
    const std::map<std::string, std::function<bool()>> checks{
        {"Move N WE played #", [&] { return named == Squares{move}; }},
        {"That misses a win", [&] { return !before.wins().empty() && !before.is_win(move); }},
        {"That misses a way to force a win",
         [&] { return before.value() == 1 && before.value(move) < 1; }},
        {"That",
         [&] {
             return before.value(move) == -1 && (before.value() == 0 || !after.wins().empty());
         }},
        {"That misses a block THEY has two in a row #",
         [&] { return before.value() > -1 && std::ranges::any_of(after.wins(), blockable); }},
        {"It could go #", [&] { return (missed_a_win ? before : after).is_best_play(named); }},
        {"Better was # which makes three in a row", [&] { return before.is_win(named.front()); }},
        {"Better was # which makes two threats at once",
         [&] { return before.is_fork(named.front()); }},
        {"Better was # which blocks",
         [&] { return is_better() && before.is_block(named.front()); }},
        {"Better was # to set up two threats at once",
         [&] { return before.value(named.front()) == 1; }},
        {"Better was # which is safe", [&] { return before.value(named.front()) == 0; }},
    };
    const std::size_t lets = std::min(claim.form.find(" and lets"), claim.form.find(" lets"));
    const auto check = checks.find(claim.form.substr(0, lets));
    return check != checks.end() && check->second();
}

}  // namespace

TEST_CASE("every mistake on 3x3 is noted, and every note is true") {
    Minimax minimax;
    const auto searcher = ai::make_engine(GameKind::Classic);
    for (const Game& game : every_position()) {
        const Facts before(game, minimax);
        for (const Square move : game.legal_moves()) {
            const AnyGame next = as_any_game(with_move(game, move));
            ai::Budget none(0);
            const auto mistake = ai::judge_last_move(*searcher, next, none).mistake;
            const bool overlooked =
                before.wins().empty()
                    ? before.threats().size() == 1 && !before.is_block(move) && !next.over()
                    : !before.is_win(move);
            CAPTURE(key_of(game), to_string(move));
            REQUIRE(mistake.has_value() == (overlooked || before.value(move) < before.value()));
            if (!mistake) continue;
            const std::string text = messages::Commentary({.game = next}).note(*mistake);
            CAPTURE(text);
            REQUIRE(text.starts_with("Move " + std::to_string(next.moves().size()) + ":"));
            for (const Claim& claim : claims_in(text, game.turn())) {
                CAPTURE(claim.form);
                REQUIRE(note_claim_holds(claim, before, move, mistake->missed_a_win()));
            }
        }
    }
}

TEST_CASE("a review says that a block was missed only if it would have saved the game") {
    CHECK(notes_on(game_after("b2 b1 a1 a2 c3")) ==
          "Move 2: O played b1. That lets X set up two threats at once. It could go: X a1, O c3, X "
          "a2, O c2, X a3. Better was a1, which is safe.\n"
          "Move 4: O played a2. That lets X win at once. It could go: "
          "X c3. Better was c3, which blocks.\n");
    CHECK_CONTAINS(notes_on(game_after("b2 a1 b1 a2")),
                   "Move 4: O played a2. That misses a block: X has two in a row (b1 and b2).");
    const std::string open_four = notes_on(game_after("h8 a1 i8 a3 j8 a5 k8 a7 l8", five_in_a_row));
    CHECK_FALSE(contains(open_four, "block"));
    CHECK_FALSE(contains(open_four, "Move 8"));
    CHECK(summary_of(game_after("b2 a1")) == "No mistakes.");
}

TEST_CASE("a review of a game that the player won notes the quicker wins that they missed") {
    const AnyGame game =
        game_after("h8 g9 h9 i7 i8 f9 j7 e10 h7 f10 g8 f8 h6 h10 h5", five_in_a_row);
    const std::string notes = notes_on(game);
    CHECK_CONTAINS(notes, "Move 9: X played h7. That misses a win in two moves. Better was k6");
    CHECK_CONTAINS(notes, "Move 11: X played g8. That misses a win in two moves.");
}

TEST_CASE("a review of a large board finds the turning point, and says whether it is proven") {
    const std::string unanswered =
        notes_on(game_after("h8 a1 i8 a3 j8 a5 k8 a7 l8", five_in_a_row));
    CHECK_CONTAINS(unanswered, "Move 2: O played a1. That looks weak: X can answer ");
    CHECK_CONTAINS(unanswered, "O's chances fall from poor to very poor");
    CHECK(std::ranges::count(unanswered, '\n') == 1);

    const std::string slip = notes_on(game_after("h8 h9 i8 i9 j8 a1 k8 g8 l8", five_in_a_row));
    CHECK_CONTAINS(
        slip,
        "Move 6: O played a1. That lets X make two threats at once. This is the turning point.");
    CHECK_CONTAINS(notes_on(game_after("a1", classic(rules_of(6, 5, 4)))),
                   "X played a1. That misses a way to force a win");
}

TEST_CASE("a long forced win is played out beyond its first move") {
    ai::Budget budget(ai::Budget::second);
    const AnyGame game =
        game_after("c13 g13 e10 g12 f11 f13 g10 h11 i10 h13 i13 h12 h10 f10 i11", five_in_a_row);
    const auto mistake = ai::judge_last_move(*ai::make_engine(game.kind()), game, budget).mistake;
    CHECK(mistake.value().principal_variation.size() == 9);
}

TEST_CASE("a review never presents a guess as proven") {
    CHECK(summary_of(game_after("h8 i9", five_in_a_row)) == "No move looks like a mistake.");
}

TEST_CASE("a second try with no evidence in its favour is not praised") {
    const AnyGame game = game_after("h8 a1 i8 a3", five_in_a_row);
    ai::Budget budget(ai::Budget::second / 10);
    CHECK_FALSE(ai::judge_last_move(*ai::make_engine(game.kind()), game, budget).approves());
}

TEST_CASE("a review follows the rules of the vanishing game") {
    CHECK_CONTAINS(notes_on(game_after("a1 c3 b1 b2 a3 a2 c1", vanishing_game)),
                   "Move 7: X played c1. That misses a block: O has two in a row (a2 and b2).");
}

TEST_CASE("a mistake that its player recovered from is not the turning point") {
    const std::string notes = notes_on(game_after(
        "e5 d6 b8 f6 h8 f4 h2 e6 d9 c8 g5 c5 h6 d7 a2 c4 i3 i8 i6 g8 c6 h9 e9 f8 g6 a9 a8 a6 a7 b3 "
        "f9 g9 c9 i9 g1 a1 c1 b1 d1 b2",
        ultimate_game));
    REQUIRE(contains(notes, "Move 39"));
    REQUIRE(contains(notes, "turning point"));
    CHECK(notes.find("turning point") > notes.find("Move 39"));
}

}  // namespace tictactoe::test
