#include "ai/training/idea.hpp"

#include <cassert>

namespace tictactoe::ai {
namespace {

using IdeaKind = Idea::Kind;

Idea idea_in_ultimate(const std::vector<Square>& solution, UltimateGame game) {
    const Player winner = game.turn();
    IdeaKind kind = IdeaKind::Steering;
    // The ideas are declared from the most striking to the least.
    for (std::size_t index = 0; index + 1 < solution.size(); ++index) {
        [[maybe_unused]] const MoveResult played = game.play(solution[index]);
        assert(played == MoveResult::Ok);
        if (const auto taker = game.winner_of_board(ultimate::board_of(solution[index])))
            kind = std::min(kind, taker == winner ? IdeaKind::TwoBoards : IdeaKind::Sacrifice);
        if (game.turn() == winner && game.has_free_move())
            kind = std::min(kind, IdeaKind::FreeMove);
    }
    return {kind, bit_for(ultimate::board_of(solution.back()))};
}

/// Returns how many open lines the move makes that lack two marks, such as open threes.
int open_lines_made(Square move, Engine& engine, const AnyGame& game) {
    for (const Fact& fact : engine.facts(game, move))
        if (fact.kind == Fact::Kind::MakesOpenLine &&
            fact.length == game.variant().rules.win_length() - 2)
            return fact.count;
    return 0;
}

IdeaKind idea_on_one_board(const std::vector<Square>& solution, Engine& engine,
                           const AnyGame& start) {
    AnyGame game = start;
    const Player winner = game.turn();
    const int open_lines = open_lines_made(solution.front(), engine, game);
    game.play(solution.front());
    const std::vector<Threat> threats = engine.tactics(game).of(winner).threats;
    if (threats.size() > 1)
        return threats[0].marks == threats[1].marks ? IdeaKind::OpenLine : IdeaKind::Fork;
    // Without a fork, the only win in two is on a square that the opponent is about to leave.
    if (solution.size() == 3) return IdeaKind::VanishingMark;
    if (threats.empty()) return open_lines > 1 ? IdeaKind::TwoOpenLines : IdeaKind::Quiet;
    if (open_lines > 0) return IdeaKind::ThreatAndLine;
    IdeaKind kind = IdeaKind::RunOfThreats;
    for (std::size_t index = 1; index + 2 < solution.size(); index += 2) {
        game.play(solution[index]);
        if (!engine.tactics(game).threats.empty()) kind = IdeaKind::CounterThreat;
        game.play(solution[index + 1]);
        const bool is_before_the_finish = index + 4 == solution.size();
        if (!is_before_the_finish && engine.tactics(game).of(winner).threats.empty())
            return IdeaKind::ThreatThenQuiet;
    }
    return start.at(threats.front().square) ? IdeaKind::VacatedSquare : kind;
}

}  // namespace

Idea idea_of(const std::vector<Square>& solution, Engine& engine, const AnyGame& game) {
    assert(solution.size() % 2 == 1);
    if (solution.size() == 1) return {IdeaKind::Finish};
    if (game.kind() == GameKind::Ultimate)
        return idea_in_ultimate(solution, game.as<UltimateGame>());
    if (!engine.tactics(game).threats.empty()) return {IdeaKind::Block};
    return {idea_on_one_board(solution, engine, game)};
}

}  // namespace tictactoe::ai
