#include "tools/grade/explore.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "rules/three_by_three.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::grade {
namespace {

using namespace std::chrono_literals;
using Duration = os::Clock::duration;

// Some players make a random choice only once, when they start, so several copies are asked.
constexpr int min_copies = 12;
constexpr int min_copies_if_varying = 30;
constexpr int max_copies = 80;
/// After a new answer has led to new turns, at least this many more copies are asked.
constexpr int copies_after_new_turns = 10;
/// Further copies are started for this long after the first one has finished.
constexpr Duration time_for_copies = 2s;
/// Whole games are played in the first part of that time.
constexpr Duration time_for_games = time_for_copies / 2;
/// An interpreter such as Python takes longer than this to start, and a compiled program less.
constexpr Duration slow_start = 5ms;

/// Sampling says how often a turn is asked again, to see whether the answer changes.
struct Sampling {
    int per_copy;
    /// A turn is asked this often, unless it takes the player far longer than most turns do.
    int at_least;
    /// This replaces `at_least` for a player that exits after each answer and is slow to start.
    /// Each of its answers costs a start-up, but also comes from a fresh copy.
    int at_least_if_restarted;
    int at_most;
    /// Beyond `at_least`, a turn is asked as often as fits in this time.
    Duration allowance;
};

/// Early turns are asked most often, because they are few and the most games depend on them.
Sampling sampling_for(const AnyGame& game) {
    if (game.moves().size() < 2) return {4, 30, min_copies, 240, 150ms};
    if (game.moves().size() < 4) return {2, 8, 2, 60, 10ms};
    return {1, 2, 1, 40, 2ms};
}

/// Holds what the player did on one board, in all the orders of moves that lead to it.
struct BoardRecord {
    Nine answers = 0;
    int times_asked = 0;
    int last_copy = 0;
};

struct Node {
    Turn turn;
    /// This is the player's turn before this one in the same game, if there was one.
    Node* previous = nullptr;
    BoardRecord* board = nullptr;
    Nine answers = 0;
    /// This is the time of the fastest answer, or zero if no answer has been timed.
    Duration fastest{};
};

class Explorer {
public:
    Explorer(const Subject& subject, Duration time_limit, os::TimeSource now)
        : subject_(subject), time_limit_(time_limit), now_(std::move(now)) {}

    Exploration run() {
        add(AnyGame(), nullptr);
        add_replies(AnyGame(), nullptr);
        ask_a_copy();
        first_copy_done_ = now_();
        usual_time_ = median_time();
        const bool has_played_every_game = has_lost_ || play_games();
        while (wants_another_copy()) {
            subject_.restart();
            ask_a_copy();
        }
        Exploration result{.answers_vary = answers_vary_,
                           .copies = copies_,
                           .has_played_every_game = has_played_every_game};
        for (const auto& level : levels_)
            for (const Node& node : level)
                result.turns.emplace(to_string(node.turn.game.moves()), node.turn);
        return result;
    }

private:
    void add(const AnyGame& game, Node* previous) {
        last_copy_with_new_turns_ = copies_;
        levels_.at(game.moves().size())
            .push_back({{game}, previous, &boards_[board_on_a_line(game)]});
    }

    /// Adds the turn that follows each of the opponent's moves.
    void add_replies(const AnyGame& game, Node* previous) {
        for (const Square reply : game.legal_moves()) {
            const AnyGame next = game.after(reply);
            has_lost_ = has_lost_ || next.winner().has_value();
            if (!next.over()) add(next, previous);
        }
    }

    void ask_a_copy() {
        ++copies_;
        is_starting_ = true;
        // The empty board comes second, so that its time does not include filling a cache.
        for (const std::size_t level : {1U, 0U, 2U, 3U, 4U, 5U, 6U, 7U, 8U})
            for (Node& node : levels_.at(level)) visit(node);
    }

    /// Asks for each turn straight after the turns that lead to it, as a real game does, because a
    /// player may remember them. This shares the time for copies, and returns whether that was
    /// enough.
    bool play_games() {
        for (std::size_t level = 2; level < levels_.size(); ++level)
            // NOLINTNEXTLINE(modernize-loop-convert): a new answer may add to this level.
            for (std::size_t index = 0; index < levels_.at(level).size(); ++index) {
                if (!has_lost_ && (now_() > first_copy_done_ + time_for_games || out_of_time()))
                    return false;
                // Once a game is lost, only the turns that have no answer yet are needed for the
                // count.
                Node& node = levels_.at(level)[index];
                if (!has_lost_ || node.answers == 0) play_up_to(node);
            }
        return true;
    }

    void play_up_to(Node& node) {
        if (node.previous) play_up_to(*node.previous);
        record(node, subject_.choose_move(node.turn.game));
    }

    void visit(Node& node) {
        // The last square leaves no choice, so one answer is enough for all orders of moves.
        if (node.turn.game.moves().size() == 8 && node.board->answers != 0) {
            if (node.answers == 0) record(node, node.turn.game.legal_moves().front());
            return;
        }
        for (int i = 0; i < sampling_for(node.turn.game).per_copy; ++i) {
            if (out_of_time() || (node.answers != 0 && !worth_repeating(node))) return;
            ask(node);
        }
    }

    void ask(Node& node) {
        const auto start = now_();
        const Square move = subject_.choose_move(node.turn.game);
        const Duration time = now_() - start;
        if (!is_starting_ && (node.fastest == 0s || time < node.fastest)) node.fastest = time;
        is_starting_ = false;
        ++node.turn.times_asked;
        ++node.board->times_asked;
        node.board->last_copy = copies_;
        record(node, move);
    }

    void record(Node& node, Square move) {
        const Nine bit = bit_for(place_of(move));
        if ((node.answers & bit) != 0) return;
        answers_vary_ = answers_vary_ || node.answers != 0;
        node.answers |= bit;
        node.board->answers |= bit;
        node.turn.answers.push_back(move);
        add_replies(node.turn.game.after(move), &node);
    }

    bool worth_repeating(const Node& node) const {
        const AnyGame& game = node.turn.game;
        const std::size_t move_count = game.moves().size();
        const Sampling sampling = sampling_for(game);
        const int asked = node.turn.times_asked;
        if (asked >= sampling.at_most || node.turn.answers.size() == 9 - move_count) return false;
        // An answer that was seen in another order of moves may lead to new turns in this one.
        if (move_count < 6 && node.answers != node.board->answers) return true;
        // A varying player has so many late turns that the orders of a board share their repeats.
        if (answers_vary_ && move_count >= 4)
            return node.board->last_copy < copies_ && node.board->times_asked < sampling.at_most;
        if (asked < fewest_asks(sampling) && node.fastest <= 4 * usual_time_) return true;
        // Only the time already spent counts. So a turn that was slow once, because the player was
        // filling a cache, is usually asked again and found to be quick.
        const Duration cost = asked * node.fastest;
        if (!answers_vary_) return cost <= sampling.allowance;
        return cost <= (move_count == 0 ? time_limit_ / 4 : 10 * sampling.allowance);
    }

    int fewest_asks(const Sampling& sampling) const {
        if (subject_.keeps_running() || usual_time_ < slow_start) return sampling.at_least;
        return sampling.at_least_if_restarted;
    }

    bool wants_another_copy() const {
        if (has_lost_ || out_of_time() || copies_ >= max_copies) return false;
        if (copies_ < last_copy_with_new_turns_ + copies_after_new_turns) return true;
        return copies_ < (answers_vary_ ? min_copies_if_varying : min_copies) ||
               now_() < first_copy_done_ + time_for_copies;
    }

    /// A player that does not vary has under 2,000 turns, so it needs no time limit.
    bool out_of_time() const { return answers_vary_ && now_() > start_ + time_limit_; }

    Duration median_time() const {
        std::vector<Duration> times;
        for (const auto& level : levels_)
            for (const Node& node : level)
                if (node.fastest > 0s) times.push_back(node.fastest);
        std::ranges::sort(times);
        return times.empty() ? Duration{} : times[times.size() / 2];
    }

    const Subject& subject_;
    Duration time_limit_;
    os::TimeSource now_;
    os::Clock::time_point start_ = now_();
    os::Clock::time_point first_copy_done_;
    Duration usual_time_{};
    /// The index is the number of moves that have been played.
    std::array<std::deque<Node>, 9> levels_;
    std::map<std::string, BoardRecord> boards_;
    int copies_ = 0;
    int last_copy_with_new_turns_ = 0;
    /// This is true until the current copy first answers. That answer's time includes its start-up.
    bool is_starting_ = true;
    bool answers_vary_ = false;
    bool has_lost_ = false;
};

}  // namespace

Exploration explore(const Subject& subject, std::chrono::milliseconds time_limit,
                    os::TimeSource now) {
    return Explorer(subject, time_limit, std::move(now)).run();
}

}  // namespace tictactoe::grade
