#include "session/trainer.hpp"

#include <filesystem>

#include "helpers/positions.hpp"
#include "history/saved_sessions.hpp"

namespace tictactoe::test {
namespace {

using lessons::Lesson;
using Result = ai::Attempt::Result;

/// A Learner drives the trainer of a session.
struct Learner {
    explicit Learner(const Training& training, History history = {}, std::uint64_t seed = 3)
        : session(after("b2"), seed, Digits::ReadingOrder, std::move(history)),
          trainer(session.make_trainer()) {
        trainer.start(training);
        if (trainer.course()) trainer.pose_next();
        trainer.next();
    }

    const ai::Exercise& exercise() const { return trainer.exercise(); }
    const lessons::Course& course() const { return trainer.course().value(); }

    /// Calls one of the trainer's functions, and returns its response.
    Feedback send(auto function, auto... arguments) {
        (trainer.*function)(arguments...);
        const Feedback feedback = trainer.next().value();
        session.save();
        return feedback;
    }

    Result answer(Square move) {
        return std::get<ai::Attempt>(send(&Trainer::answer, move).what).result;
    }

    /// Returns the moves that keep the value of a lesson's exercise, or those that do not.
    std::vector<Square> moves_that(bool keep_value) const {
        static Minimax minimax;
        const Game& game = exercise().game.as<Game>();
        std::vector<Square> moves = game.legal_moves();
        std::erase_if(moves, [&](Square move) {
            return (minimax.of(game, move).value == minimax.of(game).value) != keep_value;
        });
        return moves;
    }

    void pass_lesson() {
        for (int count = 0; count < 3; ++count) {
            answer(moves_that(true).front());
            trainer.pose_next();
            trainer.next();
        }
    }

    void solve_puzzle() {
        const auto engine = ai::make_engine(exercise().game.kind());
        ai::Budget budget;
        while (trainer.awaits_answer()) answer(ai::tip_for(exercise(), *engine, budget).move);
    }

    Session session;
    Trainer trainer;
};

Progress solved_on(const std::vector<int>& days) {
    Progress progress;
    for (const int day : days) progress.puzzles_solved.push_back({Day(std::chrono::days(day)), ""});
    return progress;
}

}  // namespace

TEST_CASE("any best move is right, and fifteen of them pass the course") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        ai::Random random(seed);
        Learner learner(Lessons{}, {}, seed);
        std::set<std::string> seen;
        for (int count = 1; count <= 15; ++count) {
            REQUIRE_FALSE(learner.course().over());
            REQUIRE(learner.exercise().game.turn() == Player::X);
            seen.insert(to_string(learner.exercise().game.moves()));
            const Feedback feedback =
                learner.send(&Trainer::answer, random.pick(learner.moves_that(true)));
            REQUIRE(std::get<ai::Attempt>(feedback.what).result == Result::Solved);
            REQUIRE(feedback.passes_lesson == (count % 3 == 0));
            learner.trainer.pose_next();
            learner.trainer.next();
        }
        CHECK(learner.course().over());
        CHECK(learner.course().passed_count() == 5);
        CHECK(seen.size() == 15);
    }
}

TEST_CASE("a wrong move is refuted, keeps the exercise, and ends the streak") {
    for (const Lesson lesson : lessons::all_lessons) {
        Learner learner(Lessons{lesson});
        learner.answer(learner.moves_that(true).front());
        CHECK(learner.course().streak() == 1);
        const ai::Exercise exercise = learner.send(&Trainer::pose_next).exercise;
        for (const Square wrong : learner.moves_that(false)) {
            const auto attempt = std::get<ai::Attempt>(learner.send(&Trainer::answer, wrong).what);
            REQUIRE(attempt.mistake);
            AnyGame refuted = attempt.game;
            for (const Square reply : attempt.replies) refuted.play(reply);
            REQUIRE_FALSE(attempt.replies.empty());
            if (lesson >= Lesson::StopFork) REQUIRE(refuted.winner() == Player::O);
            REQUIRE(learner.exercise() == exercise);
        }
        CHECK(learner.send(&Trainer::answer, learner.moves_that(true).front()).help ==
              Help::SecondTry);
        CHECK(learner.course().streak() == 0);
        CHECK_FALSE(learner.send(&Trainer::pose_next).exercise == exercise);
    }
}

TEST_CASE("a move made after a tip does not count towards the streak") {
    Learner learner(Lessons{Lesson::Fork});
    CHECK(learner.answer(std::get<ai::Tip>(learner.send(&Trainer::ask_for_tip).what).move) ==
          Result::Solved);
    CHECK(learner.course().streak() == 0);
}

TEST_CASE("any lesson can be chosen or skipped") {
    Learner learner(Lessons{Lesson::Opening});
    CHECK(learner.send(&Trainer::skip).exercise.lesson == Lesson::Win);
    for (int count = 0; count < 4; ++count) learner.trainer.skip();
    CHECK(learner.course().over());
    CHECK(learner.course().passed_count() == 0);
    CHECK(learner.send(&Trainer::choose, Lesson::Block).exercise.lesson == Lesson::Block);
    CHECK_FALSE(learner.course().over());
}

TEST_CASE("the lessons passed survive a restart, and the course goes on from there") {
    const TempFolder folder;
    Learner first(Lessons{}, History(folder.path(), true));
    first.pass_lesson();
    first.pass_lesson();

    Learner second(Lessons{}, History(folder.path(), true));
    CHECK(second.course().lesson() == Lesson::Fork);
    for (int count = 0; count < 3; ++count) second.pass_lesson();
    CHECK(second.course().over());

    Learner again(Lessons{}, History(folder.path(), true));
    again.pass_lesson();
    CHECK(again.course().passed_count() == 5);
    CHECK(again.course().lesson() == Lesson::Block);
    CHECK(matches_in(folder.path()).empty());
}

TEST_CASE("the puzzles solved survive a restart, and one counts only once in a day") {
    const TempFolder folder;
    const bool saving = GENERATE(true, false);
    for (const std::uint64_t seed : {1U, 2U, 2U}) {
        Learner learner(Puzzles{{}, seed}, History(folder.path(), saving));
        learner.solve_puzzle();
        CHECK(learner.trainer.puzzles_solved() == (saving ? static_cast<int>(seed) : 1));
        CHECK(learner.trainer.run_of_days() >= 1);
        CHECK(learner.session.state() == after("b2"));
    }
    CHECK(std::filesystem::is_empty(folder.path()) == !saving);
}

TEST_CASE("puzzles get longer after a clean solve and shorter after a failure, and do not repeat") {
    Learner learner(Puzzles{vanishing_game, 1});
    std::set<ai::SymmetricKey> seen;
    for (int count = 0; count < 12; ++count) {
        const int length = learner.exercise().moves_left;
        CHECK(seen.insert(ai::symmetric_key(learner.exercise().game)).second);
        const bool fails = count % 8 >= 4;
        if (fails) learner.send(&Trainer::ask_for_tip);
        learner.solve_puzzle();
        CHECK(learner.send(&Trainer::pose_next).exercise.moves_left ==
              std::clamp(length + (fails ? -1 : 1), 2, 5));
    }
    const int length = learner.exercise().moves_left;
    CHECK(learner.send(&Trainer::skip).exercise.moves_left == length);
}

TEST_CASE("the search for a large puzzle runs in the background, and can be stopped") {
    Learner learner(Puzzles{ultimate_game, 1});
    CHECK(learner.trainer.exercise().game.kind() == GameKind::Ultimate);
    learner.trainer.stop();
    CHECK_FALSE(learner.trainer.busy());
    CHECK_FALSE(learner.trainer.next());
}

TEST_CASE("a run of days ends when a day is missed, and survives a clock that is wrong") {
    const auto run_on = [](int today, const std::vector<int>& days) {
        return solved_on(days).run_of_days(Day(std::chrono::days(today)));
    };
    CHECK(run_on(100, {}) == 0);
    CHECK(run_on(100, {90, 91, 92, 93, 98, 99, 99, 100}) == 3);
    CHECK(run_on(101, {98, 99, 100}) == 3);
    CHECK(run_on(102, {98, 99, 100}) == 0);
    CHECK(run_on(50, {98, 99, 100, 50}) == 3);
    CHECK(run_on(100, {98, 99, 100, 4000}) == 3);
}

}  // namespace tictactoe::test
