#include "ai/ultimate/facts.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <tuple>

namespace tictactoe::ai::ultimate {
namespace {

using FactKind = Fact::Kind;

/// A gain must come within this many moves, counting both players', or it would be hard to follow.
constexpr std::size_t moves_to_follow = 5;

Fact about_board(FactKind kind, Move move) {
    return {.kind = kind, .boards = bit_for(move / 9)};
}

bool is_over(const Bitboards& position) {
    return position.lost() || position.closed == all_nine;
}

bool has_free_move(const Bitboards& position) {
    return size_of(position.allowed_boards()) > 1;
}

/// Returns roughly how much work it is for this side to complete a line of boards.
int difficulty(Nine line, const Bitboards& position, std::size_t side) {
    // The centre and the corners lie on more lines, so they are better to play for.
    constexpr Nine edges = 0252;
    int total = size_of(line & edges);
    for (unsigned rest = line; rest != 0; rest &= rest - 1) {
        total += 2 * position.marks_to_win_board(side, first_in(rest));
        total += 3 - std::min(3, position.marks_to_win_board(1 - side, first_in(rest)));
    }
    return total;
}

/// Returns the line of boards that the player who has just moved should play for, or none if they
/// have no line left. They keep their `previous` line unless another needs fewer boards or is
/// clearly easier. A line through a board in `avoided` is the last resort.
Nine best_line(const Bitboards& position, Nine previous, Nine avoided) {
    constexpr int clearly_easier = 4;
    const std::size_t side = position.other();
    std::optional<std::tuple<bool, int, int, Nine>> best;
    for (const Nine line : lines_of_three) {
        const int work = difficulty(line, position, side);
        if (work >= Bitboards::out_of_reach) continue;
        const std::tuple rank((line & avoided) != 0, 3 - size_of(line & position.won[side]),
                              line == previous ? work - clearly_easier : work, line);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::get<Nine>(*best) : 0;
}

/// Returns the line that the player to move was playing for after their last move. It is followed
/// from the start of the game, so that the plan does not change with every tip.
Nine line_so_far(const AnyGame& game) {
    Bitboards position;
    Nine line = 0;
    for (const Square square : game.moves()) {
        position = position.after(move_to(square));
        if (position.other() == game.moves().size() % 2) line = best_line(position, line, 0);
    }
    return line;
}

/// Returns the most important thing that the move does in its own small board.
std::optional<Fact> effect_in_board(const Bitboards& position, Move move) {
    const std::size_t board = move / 9;
    const Nine place = bit_for(move % 9);
    const Nine own = position.marks[position.turn][board];
    if (position.takes_board(move)) return about_board(FactKind::WinsBoard, move);
    if (has_line(position.marks[position.other()][board] | place))
        return about_board(FactKind::BlocksInBoard, move);
    if ((completing_places[own | place] & ~completing_places[own] & position.empty_places(board)) !=
        0)
        return about_board(FactKind::ThreatensBoard, move);
    return std::nullopt;
}

/// Returns the reply that the engine expects, unless that passes up a board which another reply
/// takes. A player who sees the board go would want to know what they get for it.
Move testing_reply(const Bitboards& position, const ExpectedMove& expected) {
    const Move best = expected(position);
    if (position.takes_board(best)) return best;
    for (const Move reply : position.legal_moves())
        if (position.takes_board(reply)) return reply;
    return best;
}

/// Returns what the player to move gains in the next few moves, up to the opponent's next board.
/// `moves` have led to this position.
std::vector<Fact> later_gains(Bitboards position, std::vector<Square> moves,
                              const ExpectedMove& expected) {
    const std::size_t side = position.turn;
    std::vector<Fact> gains;
    while (moves.size() < moves_to_follow && !is_over(position)) {
        const bool is_own = position.turn == side;
        if (is_own && has_free_move(position))
            gains.push_back({.kind = FactKind::LeadsToFreeMove, .moves = moves});
        const Move move = expected(position);
        if (!is_own && position.takes_board(move)) break;
        moves.push_back(square_of(move));
        const std::optional<Fact> effect = effect_in_board(position, move);
        if (is_own && effect && effect->kind != FactKind::BlocksInBoard)
            gains.push_back({.kind = position.takes_board(move) ? FactKind::LeadsToBoard
                                                                : FactKind::LeadsToThreat,
                             .boards = effect->boards,
                             .moves = moves});
        position = position.after(move);
    }
    return gains;
}

}  // namespace

std::vector<Fact> facts_about(const AnyGame& game, Move move, const ExpectedMove& expected) {
    const Bitboards position = Bitboards::of(game);
    assert(!position.wins_game(move));
    const Bitboards next = position.after(move);
    if (is_over(next)) return {{FactKind::NeedsBoards}};

    const Move reply = testing_reply(next, expected);
    std::optional<Fact> cost;
    if (has_free_move(next)) cost = {FactKind::GivesFreeMove};
    if (next.takes_board(reply)) cost = about_board(FactKind::GivesBoard, reply);
    const Nine needed = best_line(next, line_so_far(game), cost ? cost->boards : 0) &
                        (all_nine ^ position.won[position.turn]);

    std::vector<Fact> gains;
    const std::optional<Fact> effect = effect_in_board(position, move);
    if (cost || !effect)
        gains = later_gains(next.after(reply), {square_of(move), square_of(reply)}, expected);
    // A distant threat is worth a mention only as the return for a cost.
    if (!cost)
        std::erase_if(gains, [](const Fact& gain) { return gain.kind == FactKind::LeadsToThreat; });
    if (effect) gains.push_back(*effect);
    if ((needed & bit_for(move / 9)) != 0)
        gains.push_back(about_board(FactKind::MarksNeededBoard, move));
    if (!cost) gains.push_back(about_board(FactKind::GivesNothing, reply));

    std::vector<Fact> facts{{.kind = FactKind::NeedsBoards, .boards = needed}};
    if (gains.empty()) return facts;
    facts.push_back(std::ranges::min(gains, {}, &Fact::kind));
    if (cost) facts.push_back(*cost);
    return facts;
}

}  // namespace tictactoe::ai::ultimate
