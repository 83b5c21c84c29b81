#pragma once

#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

#include "rules/any_game.hpp"

namespace tictactoe::test {

inline Square at(const std::string& name) {
    return parse_square(name).value();
}

inline Rules rules_of(int cols, int rows, int win_length) {
    return Rules::make(cols, rows, win_length).value();
}

/// Returns the Game after moves such as "b2 a1".
inline Game played(const std::string& moves, Rules rules = {}, Player opener = Player::X) {
    Game game(rules, opener);
    std::istringstream names(moves);
    for (std::string name; names >> name;)
        if (game.play(at(name)) != MoveResult::Ok) throw std::logic_error("illegal: " + name);
    return game;
}

inline Variant classic(Rules rules) {
    return {GameKind::Classic, rules};
}

inline const Variant vanishing_game{GameKind::Vanishing};
inline const Variant ultimate_game{GameKind::Ultimate};

inline Square random_move(const AnyGame& game, std::mt19937& random) {
    const std::vector<Square> moves = game.legal_moves();
    return moves[random() % moves.size()];
}

/// Returns the AnyGame after moves such as "b2 a1".
inline AnyGame game_after(const std::string& moves, Variant variant = {},
                          Player opener = Player::X) {
    AnyGame game(variant, opener);
    std::istringstream names(moves);
    for (std::string name; names >> name;) {
        if (!game.is_legal(at(name))) throw std::logic_error("illegal: " + name);
        game.play(at(name));
    }
    return game;
}

/// Returns moves that repeat in a cycle in the vanishing game, and never make a line.
inline std::string circling(std::size_t count) {
    const std::array cycle{"a1", "b1", "c1", "a2", "b3", "c2", "a3", "c3"};
    std::string moves;
    for (std::size_t move = 0; move < count; ++move)
        moves += std::string(cycle.at(move % cycle.size())) + " ";
    return moves;
}

inline const std::string x_wins = "a1 a2 b1 b2 c1";
inline const std::string o_wins = "a1 a2 b1 b2 c3 c2";
inline const std::string drawn = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

}  // namespace tictactoe::test
