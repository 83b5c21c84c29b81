#include "session/match/saved_game.hpp"

namespace tictactoe {
namespace {

bool begins_with(const std::string& moves, const std::string& first_moves) {
    return first_moves.empty() || (moves + ' ').starts_with(first_moves + ' ');
}

}  // namespace

Parsed<AnyGame> replay(const SavedGame& game, const Variant& variant) {
    return parse_moves(game.moves, AnyGame(variant, game.opener));
}

void Entry::start_game(Id id, const AnyGame& board) {
    game = {.id = id,
            .opener = board.opener(),
            .moves = to_string(board.moves()),
            .result = board.state(),
            .counted = !board.over()};
    only_grows = board.over();
}

void Entry::follow(const AnyGame& board, Id spare_id) {
    const std::string moves = to_string(board.moves());
    if (only_grows && !begins_with(moves, game.moves)) {
        game.undone = true;
        if (begins_with(game.moves, moves)) return;
        game = {.id = spare_id, .against_auto = game.against_auto};
        only_grows = false;
    }
    game.opener = board.opener();
    game.moves = moves;
    game.result = board.state();
    game.undone = false;
    only_grows = only_grows || board.over();
    has_results = has_results || (board.over() && game.counted);
}

}  // namespace tictactoe
