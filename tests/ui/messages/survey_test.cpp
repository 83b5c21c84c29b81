#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::test {
namespace {

struct Surveyed {
    ai::Survey survey;
    std::string words;
};

Surveyed surveyed(const std::string& moves, Rules rules = {}) {
    const MatchState state = after(moves, {.variant = classic(rules)});
    ai::Budget budget(ai::Budget::second / 4);
    const ai::Survey survey = ai::survey(*ai::make_engine(GameKind::Classic), state.game, budget);
    return {survey, messages::Commentary(state).survey(survey)};
}

}  // namespace

TEST_CASE("when all squares are alike the coach says so in one sentence") {
    CHECK(surveyed("").words == "Any square is safe.");
    const Surveyed lost = surveyed("h8 a1 i8 a19 j8 s1 k8", rules_of(19, 19, 5));
    CHECK(lost.words == "X has threats at g8 and l8. Every square loses: X can force a win.");
    CHECK(lost.survey.marked.empty());
}

TEST_CASE("on a large board the coach marks only the squares that matter") {
    const Surveyed pressed = surveyed("h8 h9 i8 i9 j8", rules_of(15, 15, 5));
    CHECK(pressed.words ==
          "X could make two threats at once at g8 or k8. Try k8 or g8. Every other square loses.");
    CHECK(pressed.survey.marked.size() == 2);

    for (const ai::Rating& rating : surveyed("", rules_of(15, 15, 5)).survey.marked)
        CHECK(std::max(std::abs(rating.move.col - 7), std::abs(rating.move.row - 7)) <= 1);

    const Surveyed quiet = surveyed("h8 h9", rules_of(15, 15, 5));
    CHECK(quiet.survey.marked.size() == 3);
    CHECK_FALSE(quiet.survey.others);
    for (const ai::Rating& rating : quiet.survey.marked) CHECK_FALSE(rating.value);
}

TEST_CASE("the coach suggests unproven moves in the order of the engine's estimates") {
    constexpr std::int64_t work = ai::Budget::second / 50;
    for (const AnyGame& game :
         {game_after("h8 h9", classic(rules_of(15, 15, 5))), game_after("", ultimate_game)}) {
        ai::Budget half(work / 2);
        const auto estimates = ai::make_engine(game.kind())->estimate_moves(game, half);
        ai::Budget whole(work);
        const ai::Survey survey =
            ai::survey(*ai::make_engine(game.kind()), game, whole, ai::Tip{estimates.front().move});
        REQUIRE(survey.marked.size() == 3);
        for (std::size_t rank = 0; rank < 3; ++rank)
            CHECK(survey.marked[rank].move == estimates[rank].move);
    }
}

}  // namespace tictactoe::test
