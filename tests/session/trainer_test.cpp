#include "session/trainer.hpp"

#include <cstdlib>
#include <filesystem>

#include "helpers/positions.hpp"
#include "history/saved_sessions.hpp"

namespace tictactoe::test {
namespace {

using lessons::Lesson;
using Result = ai::Attempt::Result;

using Time = std::chrono::system_clock::time_point;
using namespace std::chrono_literals;

/// Returns a time on a day of 2027, counted so that day 1 is Monday 1 February.
Time at_utc(int day, std::chrono::minutes time) {
    return std::chrono::sys_days(2027y / 1 / 31) + std::chrono::days(day) + time;
}

/// A Learner drives the trainer of a session.
struct Learner {
    explicit Learner(const Training& training, History history = {}, std::uint64_t seed = 3)
        : session(after("b2"), seed, Digits::ReadingOrder, std::move(history)),
          trainer(session.make_trainer()) {
        trainer.set_clock([this] { return now; });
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

    void open_daily(Time time, int days_ago = 0) {
        now = time;
        send(&Trainer::start, Training{Puzzles{{}, trainer.today() - std::chrono::days(days_ago)}});
    }

    void solve_daily(Time time, int days_ago = 0) {
        open_daily(time, days_ago);
        solve_puzzle();
    }

    int run_of_days() const { return trainer.progress().run_of_days(trainer.today()); }

    Session session;
    Trainer trainer;
    Time now = at_utc(1, 12h);
};

/// A TimeZone sets the process's time zone for as long as it exists.
class TimeZone {
public:
    explicit TimeZone(const char* name) {
        if (const char* const old = std::getenv("TZ")) old_ = old;
        setenv("TZ", name, 1);
    }
    TimeZone(const TimeZone&) = delete;
    TimeZone& operator=(const TimeZone&) = delete;
    ~TimeZone() { old_ ? setenv("TZ", old_->c_str(), 1) : unsetenv("TZ"); }

private:
    std::optional<std::string> old_;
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
        Learner learner(Puzzles{.seed = seed}, History(folder.path(), saving));
        learner.solve_puzzle();
        CHECK(learner.trainer.progress().puzzles_solved_in({}) ==
              (saving ? static_cast<int>(seed) : 1));
        CHECK(learner.run_of_days() == 1);
        CHECK(learner.session.state() == after("b2"));
    }
    CHECK(std::filesystem::is_empty(folder.path()) == !saving);
}

TEST_CASE("practice starts short, follows the results, and is remembered for each game") {
    const TempFolder folder;
    std::set<ai::SymmetricKey> solved;
    const auto lengths_after = [&](const std::string& results) {
        Learner learner(Puzzles{vanishing_game}, History(folder.path(), true));
        std::string lengths;
        for (const char result : results) {
            lengths += std::to_string(
                learner.session.history().progress().practice_length(vanishing_game));
            CHECK_FALSE(solved.contains(ai::symmetric_key(learner.exercise().game)));
            if (result == 'h' || result == 'c')
                solved.insert(ai::symmetric_key(learner.exercise().game));
            if (result == 'h') learner.send(&Trainer::ask_for_hint);
            if (result == 't') learner.send(&Trainer::ask_for_tip);
            if (result == 's')
                CHECK(
                    std::holds_alternative<Feedback::Solution>(learner.send(&Trainer::skip).what));
            learner.solve_puzzle();
            learner.send(&Trainer::pose_next);
        }
        CHECK(learner.trainer.progress().puzzles_solved_in(vanishing_game) == std::ssize(solved));
        return lengths;
    };
    // A puzzle is solved cleanly, with a hint or with a tip, or is skipped.
    CHECK(lengths_after("cchcc") == "23445");
    CHECK(Learner(Puzzles{vanishing_game}, History(folder.path(), true)).exercise().moves_left ==
          5);
    CHECK(Learner(Puzzles{}, History(folder.path(), true)).exercise().moves_left == 2);
    CHECK(lengths_after("ctsttc") == "554322");
}

TEST_CASE("a day's puzzle does not depend on what was played before it") {
    const Day friday(2027y / 2 / 5);
    const auto puzzle_after = [&](int earlier_days) {
        Learner learner(Lessons{});
        for (int ago = earlier_days; ago >= 0; --ago) {
            learner.trainer.start(Puzzles{ultimate_game, friday + std::chrono::days(ago)});
            while (!learner.trainer.next()) {
                os::Poll poll;
                learner.trainer.watch(poll);
                poll.sleep();
            }
        }
        return learner.exercise();
    };
    CHECK(puzzle_after(0) == puzzle_after(1));
}

TEST_CASE("a puzzle counts for the day on which it was opened") {
    const TimeZone zone("UTC0");
    Learner learner(Puzzles{});
    learner.solve_daily(at_utc(1, 12h));
    learner.open_daily(at_utc(2, 23h + 59min));
    CHECK_FALSE(learner.trainer.is_new_daily_due());
    learner.now += 2min;
    learner.solve_puzzle();
    CHECK(learner.trainer.is_new_daily_due());
    learner.now = at_utc(3, 20h);
    learner.send(&Trainer::pose_next);
    CHECK(learner.trainer.daily() == learner.trainer.today());
    learner.solve_puzzle();
    CHECK(learner.run_of_days() == 3);
}

TEST_CASE("a missed day that is played later is solved, but does not mend the run") {
    const TimeZone zone("UTC0");
    Learner learner(Puzzles{});
    learner.solve_daily(at_utc(1, 12h));
    learner.solve_daily(at_utc(3, 12h), 1);
    const Day today = learner.trainer.today();
    CHECK(learner.trainer.progress().has_solved_daily({}, today - std::chrono::days(1)));
    CHECK_FALSE(learner.trainer.progress().has_solved_daily({}, today));
    CHECK_FALSE(
        learner.trainer.progress().has_solved_daily(vanishing_game, today - std::chrono::days(1)));
    CHECK(learner.run_of_days() == 1);
}

TEST_CASE("a run of days goes on through daylight saving") {
    // The clocks go forward on day 56, which is 28 March, and back on day 273, which is 31 October.
    const TimeZone zone("CET-1CEST,M3.5.0,M10.5.0/3");
    Learner learner(Puzzles{});
    for (const Time time :
         {at_utc(55, 22h + 30min), at_utc(56, 21h + 30min), at_utc(56, 22h + 30min)})
        learner.solve_daily(time);
    CHECK(learner.run_of_days() == 3);
    CHECK(next_midnight(at_utc(55, 23h)) == at_utc(56, 22h));
    CHECK(next_midnight(at_utc(272, 22h)) == at_utc(273, 23h));
}

TEST_CASE("a run of days survives a change of time zone, and a clock that was far ahead") {
    Learner learner(Puzzles{});
    {
        const TimeZone east("EAST-14");
        for (const int day : {1, 2, 3}) learner.solve_daily(at_utc(day, 11h));
    }
    const TimeZone west("WEST+12");
    CHECK(learner.run_of_days() == 3);

    learner.solve_daily(at_utc(3650, 12h));
    learner.now = at_utc(4, 20h);
    CHECK(learner.run_of_days() == 3);
    learner.now = at_utc(9, 20h);
    CHECK(learner.run_of_days() == 0);
}

TEST_CASE("the search for a large puzzle runs in the background, and can be stopped") {
    Learner learner(Puzzles{ultimate_game});
    CHECK(learner.trainer.exercise().game.kind() == GameKind::Ultimate);
    learner.trainer.stop();
    CHECK_FALSE(learner.trainer.busy());
    CHECK_FALSE(learner.trainer.next());
}

TEST_CASE("a run of days ends when a day is missed, and leaves out days that are yet to come") {
    const auto run_on = [](int today, const std::vector<int>& days) {
        return solved_on(days).run_of_days(Day(std::chrono::days(today)));
    };
    CHECK(run_on(100, {}) == 0);
    CHECK(run_on(100, {90, 91, 92, 93, 98, 99, 99, 100}) == 3);
    CHECK(run_on(101, {98, 99, 100}) == 3);
    CHECK(run_on(102, {98, 99, 100}) == 0);
    CHECK(run_on(50, {98, 99, 100, 50}) == 1);
    CHECK(run_on(100, {98, 99, 100, 4000}) == 3);
}

}  // namespace tictactoe::test
