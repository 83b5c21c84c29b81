#pragma once

#include <functional>
#include <map>
#include <set>

#include "helpers/games.hpp"

// These functions check the engine. They are simple and slow, and use only the public API.
namespace tictactoe::test {

inline std::string key_of(const Game& game) {
    std::string key = to_string(game.turn()) + ":";
    for (const Square square : game.board().rules().squares())
        key += game.board().at(square) ? to_string(*game.board().at(square)) : ".";
    return key;
}

inline Game with_move(Game game, Square move) {
    if (game.play(move) != MoveResult::Ok) throw std::logic_error("illegal: " + to_string(move));
    return game;
}

inline AnyGame as_any_game(const Game& game) {
    AnyGame copy({GameKind::Classic, game.board().rules()}, game.opener());
    for (const Square move : game.moves()) copy.play(move);
    return copy;
}

/// Returns one game for each of the 5,478 positions on 3x3.
inline std::vector<Game> every_position(Player opener = Player::X) {
    std::vector<Game> games{Game({}, opener)};
    std::set<std::string> seen;
    for (std::size_t i = 0; i < games.size(); ++i)
        for (const Square move : games[i].legal_moves())
            if (const Game next = with_move(games[i], move); seen.insert(key_of(next)).second)
                games.push_back(next);
    return games;
}

inline std::vector<Square> empty_squares(const Board& board) {
    std::vector<Square> squares = board.rules().squares();
    std::erase_if(squares, [&](Square square) { return board.at(square).has_value(); });
    return squares;
}

/// Returns the squares where the player would win at once, if it were their turn.
inline std::vector<Square> winning_moves(const Board& board, Player player) {
    std::vector<Square> squares = empty_squares(board);
    std::erase_if(squares, [&](Square square) {
        Board next = board;
        return next.place(square, player) != MoveResult::Ok || next.winner() != player;
    });
    return squares;
}

class Minimax {
public:
    struct Result {
        int value;   ///< 1, 0 or -1, for the player who moves.
        int length;  ///< Moves to the end.

        int rank() const { return value * (1000 - length); }
    };

    Result of(const Game& game) {
        if (game.state() != GameState::Playing)
            return {game.state() == GameState::Draw ? 0 : -1, 0};
        if (const auto found = known_.find(key_of(game)); found != known_.end())
            return found->second;
        Result best{-2, 0};
        for (const Square move : game.legal_moves())
            if (const Result result = of(game, move); result.rank() > best.rank()) best = result;
        return known_[key_of(game)] = best;
    }

    Result of(const Game& game, Square move) {
        const Result reply = of(with_move(game, move));
        return {-reply.value, reply.length + 1};
    }

private:
    std::map<std::string, Result> known_;
};

}  // namespace tictactoe::test
