#include "claims.hpp"
#include "helpers/matches.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::test {
namespace {

std::string tip_on(const AnyGame& game, messages::Naming naming = messages::line_naming) {
    ai::Budget budget(ai::Budget::second / 20);
    return messages::Commentary({}, game, naming)
        .tip(ai::tip(*ai::make_engine(game.kind()), game, budget));
}

Squares free_squares(const Facts& now, bool corners) {
    Squares squares = now.game().legal_moves();
    std::erase_if(squares, [&](Square each) {
        return each == at("b2") || ((each.col + each.row) % 2 == 0) != corners;
    });
    return squares;
}

/// This checks sentences such as "Play an edge", "A corner lets ...", "Any other square lets ..."
/// and "Playing a1 lets ...".
bool group_claim_holds(const Claim& claim, const Facts& now, Squares& advised) {
    const bool corners = contains(claim.form, " corner");
    if (claim.form == "Play a corner" || claim.form == "Play an edge") {
        const Square named = advised.front();
        advised = free_squares(now, corners);
        return std::ranges::count(advised, named) == 1 &&
               std::ranges::all_of(advised, [&](Square move) { return now.value(move) == 0; });
    }
    Squares traps = claim.squares;
    if (claim.form.starts_with("A corner lets") || claim.form.starts_with("An edge lets"))
        traps = free_squares(now, corners);
    if (claim.form.starts_with("Any other square lets")) {
        traps = now.game().legal_moves();
        std::erase_if(traps, [&](Square each) { return std::ranges::count(advised, each) > 0; });
    }
    return !traps.empty() && std::ranges::all_of(traps, [&](Square trap) {
        return now.after(trap).can(ability_in(claim));
    });
}

bool tip_claim_holds(const Claim& claim, const Facts& now, Square move, Squares& advised) {
    const Squares& named = claim.squares;
    const std::map<std::string, std::function<bool()>> checks{
        {"Tip #", [&] { return named == Squares{move}; }},
        {"That makes three in a row and wins", [&] { return now.is_win(move); }},
        {"That makes two threats at once # THEY can block only one",
         [&] {
             return now.is_fork(move) && named.size() == 2 && named == now.after(move).threats();
         }},
        {"That makes three threats at once # THEY can block only one",
         [&] {
             return now.is_fork(move) && named.size() == 3 && named == now.after(move).threats();
         }},
        {"That also makes two threats at once # THEY can block only one",
         [&] {
             return now.is_fork(move) && named.size() == 2 && named == now.after(move).threats();
         }},
        {"That also makes three threats at once # THEY can block only one",
         [&] {
             return now.is_fork(move) && named.size() == 3 && named == now.after(move).threats();
         }},
        {"Then you can set up two threats at once", [&] { return now.value(move) == 1; }},
        {"THEY has two in a row #",
         [&] { return named.size() == 2 && now.is_threat(named, move); }},
        {"THEY has two threats # you can block only one",
         [&] { return named.size() == 2 && named == now.threats(); }},
        {"THEY has three threats # you can block only one",
         [&] { return named.size() == 3 && named == now.threats(); }},
        {"Block #", [&] { return named == Squares{move} && now.is_block(move); }},
        {"Even so THEY can set up two threats at once", [&] { return now.value(move) == -1; }},
        {"Then you can set up two threats at once whatever THEY does",
         [&] { return now.value(move) == 1; }},
        {"THEY can set up two threats at once whatever you do",
         [&] { return now.all_moves_are(-1); }},
        {"Try # hope for a slip", [&] { return named == Squares{move}; }},
        {"Any square would win in the end", [&] { return now.all_moves_are(1); }},
        {"Any square is safe", [&] { return now.all_moves_are(0); }},
        {"It is the only move", [&] { return now.game().legal_moves().size() == 1; }},
        {"It could go #", [&] { return named.front() == move && now.is_best_play(named); }},
    };
    const auto check = checks.find(claim.form);
    return check == checks.end() ? group_claim_holds(claim, now, advised) : check->second();
}

}  // namespace

TEST_CASE("every tip on 3x3 is a best move, gives a reason, and is true") {
    Minimax minimax;
    const auto searcher = ai::make_engine(GameKind::Classic);
    int open_positions = 0;
    for (const Game& game : every_position()) {
        if (game.state() != GameState::Playing) continue;
        ++open_positions;
        ai::Budget none(0);
        const ai::Tip tip = ai::tip(*searcher, as_any_game(game), none);
        const std::string text = messages::Commentary({.game = as_any_game(game)}).tip(tip);
        CAPTURE(key_of(game), text);
        REQUIRE(minimax.of(game, tip.move).rank() == minimax.of(game).rank());
        const std::vector<Claim> claims = claims_in(text, game.turn());
        REQUIRE(claims.size() > 1);
        const Facts now(game, minimax);
        Squares advised{tip.move};
        for (const Claim& claim : claims) {
            CAPTURE(claim.form);
            REQUIRE(tip_claim_holds(claim, now, tip.move, advised));
        }
        if (now.all_moves_are(0) && game.legal_moves().size() > 1)
            REQUIRE(contains(text, "Any square is safe"));
        if (now.wins().empty() && now.is_block(tip.move) && game.legal_moves().size() > 1)
            REQUIRE(claims[1].form.starts_with("THEY has"));
    }
    CHECK(open_positions == 4'520);
}

TEST_CASE("tips are worded simply") {
    const auto on_screen = [](const char* moves) {
        return tip_on(game_after(moves), messages::screen_naming);
    };
    CHECK(on_screen("a1 c1 b2") == "X has two in a row. Block the bottom right.");
    CHECK(on_screen("a1 b2 c3") == "Play an edge. A corner lets X make two threats at once.");
    CHECK(tip_on(game_after("b2 a1 c3 b1")) ==
          "Tip: c1. O has two in a row (a1 and b1). Block c1. That also makes two threats at once "
          "(c2 and a3), and O can block only one.");
    CHECK(on_screen("") == "Any square is safe. Try the centre.");
    CHECK(tip_on(game_after("a1 c1 b2")) == "Tip: c3. X has two in a row (a1 and b2). Block c3.");
}

TEST_CASE("a tip on a large board says what is proven and what is not") {
    const auto on_large = [](const char* moves) {
        return tip_on(game_after(moves, classic(rules_of(15, 15, 5))));
    };
    CHECK(on_large("").starts_with("Tip: h8."));
    CHECK_CONTAINS(on_large("h8 i9"), " looks best: it makes an open two");
    CHECK_CONTAINS(on_large("g8 a1 h8 a15 i8 o1"), "That makes two threats at once");
    CHECK_CONTAINS(on_large("g8 f8 h8 h9 i8 i9 j8"),
                   "X has four in a line (g8, h8, i8 and j8). Block k8.");
    CHECK_CONTAINS(on_large("h8 h9 i8 i9 j8"), "X could make two threats at once at g8 or k8.");
    CHECK_CONTAINS(on_large("h8 a1 i8 a15 j8"), ": it blocks an open three (h8, i8 and j8).");
    CHECK_CONTAINS(tip_on(game_after("c3 a1 d3 f6 c4", classic(rules_of(6, 6, 4)))),
                   "whatever you do");
}

TEST_CASE("a tip follows the rules of the other games") {
    // X's a1 would vanish, so a1 b1 is no threat, while O's b2 and a2 stay.
    CHECK(tip_on(game_after("a1 c3 b1 b2 a3 a2", vanishing_game))
              .starts_with("Tip: c2. O has two in a row (a2 and b2). Block c2."));
    CHECK_CONTAINS(tip_on(game_after("", vanishing_game)), "Then you can force a win");
    CHECK_CONTAINS(tip_on(game_after("e5", ultimate_game)), " looks best: it ");
}

}  // namespace tictactoe::test
