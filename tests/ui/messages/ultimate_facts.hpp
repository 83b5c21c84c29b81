#pragma once

#include <algorithm>
#include <bit>
#include <set>

#include "ai/tactics.hpp"
#include "helpers/positions.hpp"
#include "rules/any_game.hpp"

// These functions check the coach's facts about a move in Ultimate, using only the rules.
namespace tictactoe::test {

inline std::set<std::size_t> playable_boards(const AnyGame& game) {
    std::set<std::size_t> boards;
    for (const Square move : game.legal_moves()) boards.insert(ultimate::board_of(move));
    return boards;
}

inline Nine boards_won(const AnyGame& game, Player player) {
    Nine boards = 0;
    for (std::size_t board = 0; board < 9; ++board)
        if (game.as<UltimateGame>().winner_of_board(board) == player) boards |= bit_for(board);
    return boards;
}

/// Returns the boards that the player to move can win with one move.
inline Nine boards_on_offer(const AnyGame& game) {
    Nine boards = 0;
    for (const Square move : game.legal_moves())
        boards |= boards_won(game.after(move), game.turn());
    return boards ^ (boards & boards_won(game, game.turn()));
}

/// Returns the lines of boards in which the player has won each board, or still has room to.
inline std::vector<Nine> lines_left(const AnyGame& game, Player player) {
    Nine winnable = boards_won(game, player);
    for (std::size_t board = 0; board < 9; ++board) {
        Nine room = 0;
        for (std::size_t place = 0; place < 9; ++place)
            if (game.at(ultimate::square_in(board, place)) != opponent(player))
                room |= bit_for(place);
        if (has_line(room) && !game.as<UltimateGame>().is_closed(board)) winnable |= bit_for(board);
    }
    std::vector<Nine> lines(lines_of_three.begin(), lines_of_three.end());
    std::erase_if(lines, [&](Nine line) { return (line & winnable) != line; });
    return lines;
}

/// Returns the squares with which the player would win the small board that holds this square.
inline std::vector<Square> takers(const AnyGame& game, Square square, Player player) {
    return winning_moves(game.as<UltimateGame>().small_board(ultimate::board_of(square)), player);
}

/// Checks what the last of the moves does, if the player makes it. It must be in the fact's board.
inline bool last_move_does(const ai::Fact& fact, AnyGame game, const std::vector<Square>& moves) {
    using enum ai::Fact::Kind;
    const Player player = game.turn();
    for (const Square move : moves) {
        if (!game.is_legal(move)) return false;
        game.play(move);
    }
    if (fact.kind == LeadsToFreeMove)
        return game.turn() == player && playable_boards(game).size() > 1;
    const Square last = moves.back();
    const AnyGame before = game.rewound(game.moves().size() - 1);
    if (before.turn() != player || fact.boards != bit_for(ultimate::board_of(last))) return false;
    if (fact.kind == WinsBoard || fact.kind == LeadsToBoard)
        return (boards_won(game, player) & fact.boards) != 0;
    if (fact.kind == BlocksInBoard)
        return std::ranges::count(takers(before, last, opponent(player)),
                                  square_at(ultimate::place_in_board(last))) == 1;
    return fact.kind == MarksNeededBoard ||
           takers(game, last, player).size() > takers(before, last, player).size();
}

inline bool holds_in_ultimate(const ai::Fact& fact, const AnyGame& game, Square move) {
    using enum ai::Fact::Kind;
    const AnyGame next = game.after(move);
    const std::vector<Nine> lines = lines_left(next, game.turn());
    switch (fact.kind) {
        case NeedsBoards:
            if (lines.empty()) return fact.boards == 0;
            return std::ranges::any_of(lines, [&](Nine line) {
                return (line & ~boards_won(game, game.turn())) == fact.boards;
            });
        case GivesNothing:
            return boards_on_offer(next) == 0 && playable_boards(next).size() == 1 &&
                   fact.boards == bit_for(*playable_boards(next).begin());
        case GivesBoard:
            return std::has_single_bit(fact.boards) && (boards_on_offer(next) & fact.boards) != 0;
        case GivesFreeMove: return playable_boards(next).size() > 1;
        case LeadsToBoard:
        case LeadsToFreeMove:
        case LeadsToThreat:
            return fact.moves.at(0) == move && fact.moves.size() > 1 &&
                   last_move_does(fact, game, fact.moves);
        default: return last_move_does(fact, game, {move});
    }
}

/// Checks that the facts are the plan, then a gain, and then the cost if the move has one. No line
/// may need fewer boards than the plan's, unless it goes through the board that is given up.
inline bool is_whole_story(const std::vector<ai::Fact>& facts, const AnyGame& game, Square move) {
    const AnyGame next = game.after(move);
    const bool has_cost = boards_on_offer(next) != 0 || playable_boards(next).size() > 1;
    if (facts.at(0).kind != ai::Fact::Kind::NeedsBoards) return false;
    if (facts.size() == 1) return has_cost || next.over();
    if (facts[1].is_cost() || facts.size() != (has_cost ? 3 : 2) ||
        facts.back().is_cost() != has_cost)
        return false;
    if (facts[1].kind == ai::Fact::Kind::MarksNeededBoard &&
        (facts[0].boards & facts[1].boards) == 0)
        return false;

    const auto count_unwon = [&](Nine boards) {
        return std::popcount(static_cast<Nine>(boards & ~boards_won(next, game.turn())));
    };
    const Nine given = has_cost ? facts.back().boards : 0;
    return std::ranges::all_of(lines_left(next, game.turn()), [&](Nine line) {
        return (line & given) != 0 || count_unwon(line) >= count_unwon(facts[0].boards);
    });
}

}  // namespace tictactoe::test
