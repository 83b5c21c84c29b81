#include "cli/values.hpp"

#include "strings/strings.hpp"
#include "strings/utf8.hpp"

namespace tictactoe::cli {
namespace {

template <class T>
T require(const std::string& option, const Parsed<T>& parsed) {
    if (!parsed) throw BadValue(option, parsed.problem().reason);
    return *parsed;
}

First first(const Typed& typed) {
    const std::string word = strings::lower(typed.first);
    if (word == "x") return First::X;
    if (word == "o") return First::O;
    throw BadValue("--first", strings::quote(typed.first) + " cannot open. Give x or o.");
}

MatchState starting_state(const Typed& typed) {
    Setup setup{.first = first(typed), .alternate = typed.alternate};
    for (const Player player : both_players) {
        const std::string option = "--" + strings::lower(to_string(player));
        setup.seats[player].name = require(option + "-name", parse_name(typed.names[player]));
    }
    MatchState state = new_match(setup);
    state.game = require("--moves", parse_moves(typed.moves, state.game));
    state.earlier = require("--score", parse_score(typed.score));
    return state;
}

Preferences preferences(const Typed& typed) {
    return {.plain = typed.plain || typed.screen_reader,
            .screen_reader = typed.screen_reader,
            .ascii = typed.ascii,
            .color = !typed.no_color,
            .mouse = !typed.no_mouse,
            .digits = typed.numpad ? Digits::Numpad : Digits::ReadingOrder};
}

Boards boards(const Typed& typed) {
    if (typed.file && !typed.boards.empty())
        throw BadValue("--file", "boards were given as arguments too. Give one or the other.");
    return {Rules{}, first(typed) == First::O ? Player::O : Player::X, typed.boards, typed.file};
}

}  // namespace

Play play_settings(const Typed& typed) {
    return {starting_state(typed), preferences(typed)};
}

Check check_settings(const Typed& typed) {
    return {boards(typed)};
}

}  // namespace tictactoe::cli
