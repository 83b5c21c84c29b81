#include "tools/grade/grade.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "ai/coach/review.hpp"
#include "session/match/notation.hpp"
#include "ui/messages/advice.hpp"

namespace tictactoe::grade {
namespace {

// A slip made one time in four escapes forty asks once in 100,000 runs. A slow bot is asked less.
constexpr int most_asks = 40;
constexpr int least_asks = 3;
constexpr std::chrono::milliseconds time_for_a_position{70};

/// Walks the tree of games, following each answer that the player is seen to give.
class Examiner {
public:
    explicit Examiner(const Ask& ask) : ask_(ask) {}

    Grade examine() {
        grade_.fewest_asks = most_asks;
        for (const Player player : both_players) walk(AnyGame(), player, false);
        return grade_;
    }

private:
    void walk(const AnyGame& game, Player player, bool slipped) {
        if (game.over()) {
            count(game, player, slipped);
            return;
        }
        const bool own_turn = game.turn() == player;
        for (const Square move : own_turn ? answers_to(game) : game.legal_moves()) {
            const AnyGame next = game.after(move);
            const bool slips =
                own_turn && value_of(game) == ai::Value::Win && value_of(next) != ai::Value::Loss;
            walk(next, player, slipped || slips);
        }
    }

    void count(const AnyGame& game, Player player, bool slipped) {
        SideGrade& side = grade_.sides[player];
        ++side.games;
        if (slipped) ++side.slips;
        if (game.winner() != opponent(player)) return;
        ++side.losses;
        if (!side.shortest_loss || game.moves().size() < side.shortest_loss->moves().size())
            side.shortest_loss = game;
    }

    std::vector<Square> answers_to(const AnyGame& game) {
        std::vector<Square>& answers = answers_[board_on_a_line(game)];
        // A bot may go by the order of the moves, so each order is asked too. One that varies has
        // far too many games for that, and its answers are taken to go by the board alone.
        if (!answers.empty()) return grade_.answers_vary ? answers : std::vector{ask_(game)};

        // A position's first answer may take long, and the next ones come from the bot's memory.
        answers.push_back(ask_(game));
        const auto time_up = os::Clock::now() + time_for_a_position;
        int asks = 1;
        for (; asks < least_asks || (asks < most_asks && os::Clock::now() < time_up); ++asks)
            if (const Square move = ask_(game); std::ranges::count(answers, move) == 0)
                answers.push_back(move);
        grade_.fewest_asks = std::min(grade_.fewest_asks, asks);
        grade_.answers_vary = grade_.answers_vary || answers.size() > 1;
        return answers;
    }

    /// For the player to move.
    ai::Value value_of(const AnyGame& game) {
        if (game.over()) return game.winner() ? ai::Value::Loss : ai::Value::Draw;
        ai::Budget budget;
        return engine_->prove(game, budget).value().value.value();
    }

    const Ask& ask_;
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
    // The last that spoils the game, since it may have been given back after an earlier one.
    const auto loses = [&](const ai::Mistake& each) {
        return loss.mover(each.index) == bot && each.danger && each.better.value != ai::Value::Loss;
    };
    const auto mistake =
        std::ranges::find_if(review.mistakes.rbegin(), review.mistakes.rend(), loses);
    out << messages::Commentary({.game = loss}).note(*mistake)
        << "\nIt was sent: " << bot_question(loss.rewound(mistake->index)) << '\n';
}

}  // namespace

Grade grade_player(const Ask& ask) {
    return Examiner(ask).examine();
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
            << strings::counted(side.games, "game") << ", and lets a win slip in " << side.slips
            << ".\n";
        if (side.shortest_loss &&
            (!shortest || side.shortest_loss->moves().size() < shortest->moves().size()))
            shortest = side.shortest_loss;
    }
    if (grade.answers_vary)
        out << "Its answers vary, so a pass is evidence and no proof. Each position was asked at "
               "least "
            << grade.fewest_asks << " times.\n";
    if (shortest) show_loss(*shortest, out);
    out << (shortest ? "beatable\n" : "unbeatable\n");
    return !shortest;
}

}  // namespace tictactoe::grade
