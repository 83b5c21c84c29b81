#include "tools/grade/grade.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "ai/coach/review.hpp"
#include "session/match/notation.hpp"
#include "ui/messages/advice.hpp"

namespace tictactoe::grade {
namespace {

// Each position is sent to the bot several times. If the bot makes a mistake one time in four,
// forty queries miss it only once in 100,000 runs. A slow bot gets fewer queries.
constexpr int max_queries = 40;
constexpr int min_queries = 3;
constexpr std::chrono::milliseconds time_per_position{70};

/// Walks the game tree, following every move that the player is seen to make.
class Grader {
public:
    explicit Grader(const MoveChooser& choose_move) : choose_move_(choose_move) {}

    Grade run() {
        grade_.fewest_queries = max_queries;
        for (const Player player : both_players) walk(AnyGame(), player, false);
        return grade_;
    }

private:
    void walk(const AnyGame& game, Player player, bool missed_win) {
        if (game.over()) {
            count(game, player, missed_win);
            return;
        }
        const bool own_turn = game.turn() == player;
        for (const Square move : own_turn ? answers_to(game) : game.legal_moves()) {
            const AnyGame next = game.after(move);
            const bool misses_win =
                own_turn && value_of(game) == ai::Value::Win && value_of(next) != ai::Value::Loss;
            walk(next, player, missed_win || misses_win);
        }
    }

    void count(const AnyGame& game, Player player, bool missed_win) {
        SideGrade& side = grade_.sides[player];
        ++side.games;
        if (missed_win) ++side.missed_wins;
        if (game.winner() != opponent(player)) return;
        ++side.losses;
        if (!side.shortest_loss || game.moves().size() < side.shortest_loss->moves().size())
            side.shortest_loss = game;
    }

    std::vector<Square> answers_to(const AnyGame& game) {
        std::vector<Square>& answers = answers_[board_on_a_line(game)];
        // A bot's answer may depend on the order of the moves, so it is asked again for each order.
        // A bot whose answers vary has too many games for that, so its answers are assumed to
        // depend only on the board.
        if (!answers.empty())
            return grade_.answers_vary ? answers : std::vector{choose_move_(game)};

        // The timer starts after the first answer, which may be slow. A bot can often give the
        // later answers from its cache.
        answers.push_back(choose_move_(game));
        const auto deadline = os::Clock::now() + time_per_position;
        int queries = 1;
        for (; queries < min_queries || (queries < max_queries && os::Clock::now() < deadline);
             ++queries)
            if (const Square move = choose_move_(game); std::ranges::count(answers, move) == 0)
                answers.push_back(move);
        grade_.fewest_queries = std::min(grade_.fewest_queries, queries);
        grade_.answers_vary = grade_.answers_vary || answers.size() > 1;
        return answers;
    }

    /// Returns the result of perfect play for the player whose turn it is.
    ai::Value value_of(const AnyGame& game) {
        if (game.over()) return game.winner() ? ai::Value::Loss : ai::Value::Draw;
        ai::Budget budget;
        return engine_->prove(game, budget).value().value.value();
    }

    const MoveChooser& choose_move_;
    std::unique_ptr<ai::Engine> engine_ = ai::make_engine(GameKind::Classic);
    std::map<std::string, std::vector<Square>> answers_;
    Grade grade_;
};

void show_loss(const AnyGame& loss, std::ostream& out) {
    const Player bot = opponent(loss.winner().value());
    out << "Its shortest loss, as " << to_string(bot) << ":\ntictactoe --moves \""
        << to_string(loss.moves()) << "\"\n";
    ai::Budget budget;
    const ai::Review review = ai::review(*ai::make_engine(loss.kind()), loss, budget);
    // The last losing move is shown, because the opponent may have failed to punish an earlier one.
    const auto loses = [&](const ai::Mistake& each) {
        return loss.mover(each.index) == bot && each.danger && each.better.value != ai::Value::Loss;
    };
    const auto mistake =
        std::ranges::find_if(review.mistakes.rbegin(), review.mistakes.rend(), loses);
    out << messages::Commentary({.game = loss}).note(*mistake)
        << "\nIt was sent: " << bot_question(loss.rewound(mistake->index)) << '\n';
}

}  // namespace

Grade grade_player(const MoveChooser& choose_move) {
    return Grader(choose_move).run();
}

bool grade_bot(const Bot& bot, std::ostream& out) {
    BotProcess process(bot);
    const Grade grade = grade_player([&](const AnyGame& game) {
        const BotAnswer answer = process.await(game);
        if (const auto* const fault = std::get_if<BotFault>(&answer))
            throw std::runtime_error(messages::sentence(*fault, game));
        return std::get<Square>(answer);
    });
    std::optional<AnyGame> shortest;
    for (const Player player : both_players) {
        const SideGrade& side = grade.sides[player];
        out << "As " << to_string(player) << " it loses " << side.losses << " of "
            << strings::counted(side.games, "game") << ", and lets a win slip in "
            << side.missed_wins << ".\n";
        if (side.shortest_loss &&
            (!shortest || side.shortest_loss->moves().size() < shortest->moves().size()))
            shortest = side.shortest_loss;
    }
    if (grade.answers_vary)
        out << "Its answers vary, so a pass is evidence and no proof. Each position was asked at "
               "least "
            << grade.fewest_queries << " times.\n";
    if (shortest) show_loss(*shortest, out);
    out << (shortest ? "beatable\n" : "unbeatable\n");
    return !shortest;
}

}  // namespace tictactoe::grade
