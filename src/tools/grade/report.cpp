#include <algorithm>
#include <map>

#include "ai/coach/review.hpp"
#include "rules/per_player.hpp"
#include "session/seats/bot_process.hpp"
#include "support/strings/strings.hpp"
#include "tools/grade/grade.hpp"
#include "tools/grade/hints.hpp"
#include "tools/grade/values.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::grade {
namespace {

void count(const AnyGame& game, Player player, bool missed_win, Tally& totals) {
    ++totals.games;
    if (missed_win) ++totals.missed_wins;
    if (game.winner() != opponent(player)) return;
    ++totals.losses;
    if (!totals.shortest_loss || game.moves().size() < totals.shortest_loss->moves().size())
        totals.shortest_loss = game;
}

void walk(const Exploration& exploration, const AnyGame& game, Player player, bool missed_win,
          Tally& totals) {
    if (game.over()) {
        count(game, player, missed_win, totals);
    } else if (game.turn() != player) {
        for (const Square reply : game.legal_moves())
            walk(exploration, game.after(reply), player, missed_win, totals);
    } else {
        const Turn& turn = exploration.turns.at(to_string(game.moves()));
        if (turn.answers.empty()) totals.not_covered.push_back(game);
        for (const Square move : turn.answers) {
            const bool misses_win = best_value(game, player) == ai::Value::Win &&
                                    value_of_move(game, player, move) != ai::Value::Win;
            walk(exploration, game.after(move), player, missed_win || misses_win, totals);
        }
    }
}

/// Returns the index of the bot's move that failed to win at once or to block a single threat. Such
/// a move is the best clue to a bug, even if the game was already lost.
std::optional<std::size_t> plain_mistake(const AnyGame& loss, Player bot) {
    for (std::size_t index = 0; index < loss.moves().size(); ++index) {
        if (loss.mover(index) != bot) continue;
        const AnyGame game = loss.rewound(index);
        const std::vector<Square> threats = threats_of(game, opponent(bot));
        const bool missed_block = threats.size() == 1 && threats.front() != loss.moves()[index];
        if (missed_block || !threats_of(game, bot).empty()) return index;
    }
    return std::nullopt;
}

std::string describe_plain_mistake(const AnyGame& game, Square move) {
    const Player bot = game.turn();
    const std::string start = "Move " + std::to_string(game.moves().size() + 1) + ": " +
                              to_string(bot) + " played " + to_string(move) + ". That misses a ";
    if (const std::vector<Square> wins = threats_of(game, bot); !wins.empty())
        return start + "win: " + to_string(wins.front()) + " makes three in a row.";
    return start + "block: " + to_string(opponent(bot)) + " threatens to win at " +
           to_string(threats_of(game, opponent(bot)).front()) + ".";
}

/// Returns the last losing move, because the opponent may have failed to punish an earlier one.
ai::Mistake losing_mistake(const AnyGame& loss, Player bot) {
    ai::Budget budget;
    const ai::Review review = ai::review(*ai::make_engine(loss.kind()), loss, budget);
    const auto loses = [&](const ai::Mistake& each) {
        return loss.mover(each.index) == bot && each.danger && each.better.value != ai::Value::Loss;
    };
    return *std::ranges::find_if(review.mistakes.rbegin(), review.mistakes.rend(), loses);
}

void show_loss(const AnyGame& loss, std::ostream& out) {
    const Player bot = opponent(loss.winner().value());
    out << "Its shortest loss, as " << to_string(bot) << ":\ntictactoe --moves \""
        << to_string(loss.moves()) << "\"\n";
    std::optional<std::size_t> index = plain_mistake(loss, bot);
    if (index) {
        out << describe_plain_mistake(loss.rewound(*index), loss.moves()[*index]);
    } else {
        const ai::Mistake mistake = losing_mistake(loss, bot);
        out << messages::Commentary({.game = loss}).note(mistake);
        index = mistake.index;
    }
    out << "\nIt was sent: " << bot_question(loss.rewound(*index)) << '\n';
}

void show_not_covered(const std::vector<AnyGame>& games, Player bot, std::ostream& out) {
    std::map<std::size_t, std::vector<const AnyGame*>> by_length;
    for (const AnyGame& game : games) by_length[game.moves().size()].push_back(&game);
    for (const auto& [length, group] : by_length)
        out << "Not covered as " << to_string(bot) << ": move " << length + 1 << " onwards in "
            << strings::counted(std::ssize(group), "game") << ", such as \""
            << to_string(group.front()->moves()) << "\".\n";
}

void show_sampling(const Exploration& exploration, std::ostream& out) {
    const Turn& opening = exploration.turns.at("");
    std::vector<Square> unseen = opening.game.legal_moves();
    for (const Square move : opening.answers) std::erase(unseen, move);
    out << "Its answers vary, so a pass is evidence and no proof: a move that none of its "
        << exploration.copies << " copies made is not covered.\n";
    if (!unseen.empty())
        out << "Asked " << strings::counted(opening.times_asked, "time")
            << ", it never opened with: " << to_string(unseen) << ".\n";
}

}  // namespace

Tally tally(const Exploration& exploration, Player player) {
    Tally totals;
    walk(exploration, AnyGame(), player, false, totals);
    return totals;
}

Verdict report(const Exploration& exploration, std::ostream& out) {
    std::optional<AnyGame> shortest;
    bool complete = true;
    for (const Player player : both_players) {
        const Tally side = tally(exploration, player);
        out << "As " << to_string(player) << " it loses " << side.losses << " of "
            << strings::counted(side.games, "game") << ", and lets a win slip in "
            << side.missed_wins << ".\n";
        show_not_covered(side.not_covered, player, out);
        complete = complete && side.not_covered.empty();
        if (side.shortest_loss &&
            (!shortest || side.shortest_loss->moves().size() < shortest->moves().size()))
            shortest = side.shortest_loss;
    }
    if (shortest) {
        if (exploration.answers_vary) out << "Its answers vary, so it may lose other games too.\n";
        show_loss(*shortest, out);
        if (const auto hint = strategy_hint(exploration)) out << "Hint: " << *hint << '\n';
        out << "beatable\n";
        return Verdict::Beatable;
    }
    if (!complete) {
        out << "Time ran out before every order of moves was tried. Keep the bot running between "
               "moves, or allow longer with --time.\nundecided\n";
        return Verdict::Undecided;
    }
    if (!exploration.has_played_every_game)
        out << "There was time to play only some games in order, which matters if it remembers "
               "earlier questions.\n";
    if (exploration.answers_vary) show_sampling(exploration, out);
    out << "unbeatable\n";
    return Verdict::Unbeatable;
}

}  // namespace tictactoe::grade
