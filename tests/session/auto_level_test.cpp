#include <filesystem>

#include "helpers/levels.hpp"
#include "history/saved_sessions.hpp"

namespace tictactoe::test {
namespace {

Setup against_auto(const std::string& name = "Ada", Variant variant = vanishing_game) {
    return {variant, {{name}, {"", Computer{}}}};
}

int level_in(const Session& session) {
    return session.status().against_auto.value().level.number();
}

/// Plays the person's moves at this level, until the game is over or has this many moves.
void play_as(Level level, Session& session, std::size_t length = 1000, std::uint64_t seed = 1) {
    const auto engine = ai::make_engine(session.state().game.kind());
    ai::Random seeds(seed);
    session.update();
    while (!session.state().over() && session.state().game.moves().size() < length)
        session.handle(move_at(level, *engine, session.state().game, seeds));
    session.save();
}

/// Wins the game, which a perfect player who opens can always do in the vanishing game.
void win(Session& session) {
    play_as(levels::hard, session);
    REQUIRE(session.state().game.winner() == Player::X);
}

void lose(Session& session) {
    play_as(levels::easy, session);
    REQUIRE(session.state().game.winner() == Player::O);
}

void finish_thinking(Session& session) {
    while (session.status().thinking) {
        os::Poll poll;
        session.watch(poll);
        poll.sleep();
        session.update();
    }
}

void set_level(const TempFolder& folder, const Setup& setup, int level) {
    Store store = HistoryFolder(folder.path()).open_for_writing({});
    store.write_rating({setup.players.x, setup.variant}, {Level(level)});
    store.commit();
}

int saved_level(const TempFolder& folder, const Setup& setup = against_auto()) {
    return level_in(session_in(folder.path(), setup));
}

}  // namespace

TEST_CASE("a win raises the level, a loss lowers it, and both stop at the ends") {
    const auto after_game = [](int level, const std::string& moves) {
        return rate_game({Level(level)}, game_after(moves), Player::X, false).after;
    };
    CHECK(after_game(4, x_wins).level == Level(5));
    CHECK(after_game(4, x_wins).highest_beaten == Level(4));
    CHECK(after_game(4, o_wins).level == Level(3));
    CHECK_FALSE(after_game(4, o_wins).highest_beaten);
    CHECK(after_game(10, x_wins).level == Level(10));
    CHECK(after_game(1, o_wins).level == Level(1));
}

TEST_CASE("on 3x3 every third draw counts as a win, and an unbeaten player hears of other games") {
    AutoRating rating;
    for (int games = 1; games <= 10; ++games) {
        const LevelChange change = rate_game(rating, game_after(drawn), Player::X, false);
        rating = change.after;
        CHECK(rating.level == Level(2 + games / 3));
        CHECK(change.suggests_other_games == (games == 10));
    }
    CHECK_FALSE(rating.highest_beaten);
    CHECK(rate_game(rating, game_after(o_wins), Player::X, false).after.draws_in_a_row == 0);

    rating.draws_in_a_row = 2;
    CHECK(rate_game(rating, game_after(drawn), Player::X, true).after.level == rating.level);
    CHECK(rate_game(rating, game_after(circling(100), vanishing_game), Player::X, false)
              .after.level == rating.level);
}

TEST_CASE("Auto keeps a level for each name and each game, and the opener alternates") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto("'; DROP TABLE x; --"));
    CHECK(level_in(session) == 2);
    win(session);
    CHECK(level_in(session) == 2);
    session.handle(SimpleCommand::Reset);
    CHECK(level_in(session) == 3);
    CHECK(session.state().game.opener() == Player::O);

    const Session next_day = session_in(folder.path(), session.state().setup);
    CHECK(level_in(next_day) == 3);
    CHECK(next_day.status().against_auto->highest_beaten == Level(2));
    CHECK(saved_level(folder, against_auto("Alan")) == 2);
    CHECK(saved_level(folder, against_auto(session.state().setup.players.x.name, {})) == 2);
}

TEST_CASE(
    "a game with an undo, a tip or the coach does not raise the level, even after a restart") {
    const int kind_of_help = GENERATE(0, 1, 2, 3);
    const bool restarts = GENERATE(false, true);
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    play_as(levels::hard, session, 4);
    if (kind_of_help == 1) session.handle(SimpleCommand::Undo);
    if (kind_of_help == 2) session.handle(AdviceKind::Tip);
    if (kind_of_help == 3) session.handle(request::SetCoaching{true});
    session.save();

    Session later = session_in(folder.path());
    later.handle(request::ContinueMatch{1});
    win(restarts ? later : session);
    CHECK(saved_level(folder) == (kind_of_help == 0 ? 3 : 2));
}

TEST_CASE("a game is rated only once, however often it is undone and finished") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    win(session);
    session.handle(SimpleCommand::Undo);
    session.handle(SimpleCommand::Redo);
    session.handle(SimpleCommand::Reset);
    session.handle(SimpleCommand::Undo);
    session.save();
    Session later = session_in(folder.path());
    later.handle(request::ContinueMatch{1});
    later.handle(SimpleCommand::Undo);
    win(later);
    CHECK(saved_level(folder) == 3);
}

TEST_CASE("a lost game that is undone lowers the level once, even after a restart") {
    const TempFolder folder;
    set_level(folder, against_auto(), 9);
    Session session = session_in(folder.path(), against_auto());
    lose(session);
    session.handle(SimpleCommand::Undo);
    if (GENERATE(true, false)) session.handle(Rewind{2});
    session.close();
    REQUIRE(saved_level(folder) == 8);

    Session later = session_in(folder.path());
    later.handle(request::ContinueMatch{1});
    lose(later);
    CHECK(saved_level(folder) == 8);
}

TEST_CASE("a result in an old window does not overwrite the level from another window") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    if (GENERATE(true, false)) {
        set_level(folder, against_auto(), 7);
        win(session);
    } else {
        // The level changes between the end of the game and the moment when it is saved.
        const auto engine = ai::make_engine(GameKind::Vanishing);
        ai::Random seeds(1);
        while (!session.state().over())
            session.handle(move_at(levels::hard, *engine, session.state().game, seeds));
        set_level(folder, against_auto(), 7);
        session.save();
    }
    CHECK(saved_level(folder) == 7);
}

TEST_CASE("a game that did not start from an empty board is not rated") {
    const TempFolder folder;
    const Setup setup = against_auto("Ada", {});
    Session session(after("a1 a2 b1 b2", setup), 0, Digits::ReadingOrder,
                    History(folder.path(), true));
    play_and_save(session, "c1");
    CHECK_FALSE(session.status().against_auto->change);
    CHECK(saved_level(folder, setup) == 2);
}

TEST_CASE("leaving a game that is clearly lost lowers the level once, and keeps the score") {
    const TempFolder folder;
    const Setup setup = against_auto("Ada", five_in_a_row_variant());
    set_level(folder, setup, 4);
    Session session = session_in(folder.path(), setup);
    const bool is_lost = GENERATE(true, false);
    // The person plays far apart along the edge, while the computer makes a line.
    for (const std::string_view move : strings::words(is_lost ? "a1 a15 o1 o15" : "h8")) {
        session.handle(at(std::string(move)));
        finish_thinking(session);
    }
    REQUIRE_FALSE(session.state().over());

    SECTION("it is reset, and brought back") {
        session.handle(SimpleCommand::Reset);
        session.handle(SimpleCommand::Undo);
    }
    SECTION("a new match starts") {
        session.handle(SimpleCommand::NewMatch);
    }
    SECTION("another match is opened") {
        session.open({});
    }
    SECTION("the program ends") {}
    session.close();
    CHECK(saved_level(folder, setup) == (is_lost ? 3 : 4));
    CHECK(matches_in(folder.path()).at(0).state.score() == Score{});
}

TEST_CASE("leaving a game that only a solver knows to be lost does not lower the level") {
    const TempFolder folder;
    Setup setup = against_auto();
    setup.first = First::O;
    set_level(folder, setup, 10);
    Session session = session_in(folder.path(), setup);
    play_as(levels::hard, session, 3);
    ai::Budget budget;
    REQUIRE(ai::make_engine(GameKind::Vanishing)->prove(session.state().game, budget)->value ==
            ai::Value::Loss);
    session.close();
    CHECK(saved_level(folder) == 10);
}

TEST_CASE("a player who puts in their name keeps their level, but a second name starts afresh") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto(""));
    win(session);
    session.handle(SimpleCommand::Reset);
    session.handle(against_auto("Ada"));
    CHECK(level_in(session) == 3);
    session.handle(against_auto("Bea"));
    CHECK(level_in(session) == 2);
    session.save();
    CHECK(saved_level(folder) == 3);
}

TEST_CASE("without saving, Auto adapts in memory and writes nothing") {
    const TempFolder folder;
    Session session(new_match(against_auto()), 0, Digits::ReadingOrder,
                    History(folder.path(), false));
    win(session);
    session.handle(SimpleCommand::NewMatch);
    CHECK(level_in(session) == 3);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a player of a fixed level scores about half against Auto after ten games") {
    for (int number = 2; number <= 9; ++number) {
        Session session(new_match(against_auto()));
        Score after_ten;
        constexpr int counted = 60;
        for (int games = 0; games < 10 + counted; ++games) {
            if (games == 10) after_ten = session.state().score();
            play_as(Level(number), session, 1000, static_cast<std::uint64_t>(games));
            session.handle(SimpleCommand::Reset);
        }
        const Score score = session.state().score();
        const int percent =
            (100 * (score.x - after_ten.x) + 50 * (score.draws - after_ten.draws)) / counted;
        CAPTURE(number);
        CHECK(percent >= 35);
        CHECK(percent <= 65);
    }
}

TEST_CASE("help is remembered in an abandoned game, whatever is played after it") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    play_as(levels::hard, session, 4);
    session.handle(AdviceKind::Tip);
    session.handle(SimpleCommand::NewMatch);
    win(session);
    REQUIRE(saved_level(folder) == 3);

    Session later = session_in(folder.path());
    later.handle(request::ContinueMatch{2});
    win(later);
    CHECK(saved_level(folder) == 3);
}

TEST_CASE("a game that undo brings back from an earlier level is not rated") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    play_as(levels::hard, session, 2);
    const Id first_match = session.match().entry().match;
    session.handle(SimpleCommand::NewMatch);
    win(session);
    REQUIRE(saved_level(folder) == 3);
    while (session.match().entry().match != first_match) session.handle(SimpleCommand::Undo);
    win(session);
    CHECK_FALSE(session.status().against_auto->change);
}

TEST_CASE("no detour turns a game with help into one that raises the level") {
    const TempFolder folder;
    Session session = session_in(folder.path(), against_auto());
    play_as(levels::hard, session, 4);
    SECTION("a retry is left, and the first attempt is continued") {
        session.handle(Rewind{0});
        session.handle(request::ContinueGame{1});
    }
    SECTION("the game is reset and continued") {
        session.handle(SimpleCommand::Reset);
        session.handle(request::ContinueGame{1});
    }
    SECTION("the game is reviewed from another match, and continued") {
        const SavedMatch saved = matches_in(folder.path()).at(0);
        session.handle(SimpleCommand::NewMatch);
        session.handle(request::ReviewGame{1, {{saved, games_in(folder.path(), saved)}}});
        session.save();
        session.handle(Opening{.saved = saved});
    }
    REQUIRE(session.state().game.moves().size() == 4);
    win(session);
    CHECK(saved_level(folder) == 2);
}

TEST_CASE("a new name in the middle of a game does not beat that name's level") {
    const TempFolder folder;
    set_level(folder, against_auto("Eve"), 9);
    Session session = session_in(folder.path(), against_auto());
    play_as(levels::hard, session, 4);
    session.handle(against_auto("EVE"));
    CHECK(level_in(session) == 9);
    win(session);
    CHECK(saved_level(folder, against_auto("Eve")) == 9);
}

}  // namespace tictactoe::test
