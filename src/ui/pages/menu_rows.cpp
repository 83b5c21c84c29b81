#include "ui/pages/menu_rows.hpp"

#include <algorithm>

#include "session/match/settings.hpp"
#include "ui/games.hpp"

namespace tictactoe::ui {
namespace {

MenuRowContent name_row(MenuRow id, Player player) {
    return {.id = id,
            .title = to_string(player) + "'s name",
            .description = "Type a name. Up and Down move on.",
            .name_of = player};
}

/// The chosen option is the one that would leave the draft as it is.
MenuRowContent choice_row(MenuRow id, std::string title, std::vector<MenuOption> options,
                          const Setup& draft) {
    const auto found = std::ranges::find(options, draft, &MenuOption::setup);
    const auto chosen =
        found == options.end() ? 0 : static_cast<std::size_t>(found - options.begin());
    std::string description = options.at(chosen).description;
    return {id, std::move(title), std::move(description), std::move(options), chosen};
}

std::string describe(const PlayerKind& kind) {
    constexpr std::array levels{"The computer, as a beginner plays.",
                                "The computer. It blocks, but can be tricked.",
                                "The computer, as well as it can play."};
    if (const auto* const computer = std::get_if<Computer>(&kind))
        return levels.at(static_cast<std::size_t>(computer->level));
    if (const auto* const bot = std::get_if<Bot>(&kind))
        return "The program " + strings::quote(bot->command) + ".";
    return "A person at this keyboard.";
}

MenuRowContent player_row(MenuRow id, Player player, const Setup& draft, const Setup& current) {
    std::vector<PlayerKind> kinds{Person{}, Computer{Level::Easy}, Computer{Level::Medium},
                                  Computer{Level::Hard}};
    if (std::holds_alternative<Bot>(current.players[player].kind))
        kinds.push_back(current.players[player].kind);

    std::vector<MenuOption> options;
    for (const PlayerKind& kind : kinds) {
        Setup setup = draft;
        setup.players[player].kind = kind;
        const bool is_bot = std::holds_alternative<Bot>(kind);
        options.push_back(
            {is_bot ? "Bot" : strings::capitalised(to_string(kind)), describe(kind), setup});
    }
    return choice_row(id, to_string(player) + " plays", options, draft);
}

MenuRowContent opener_row(const Setup& draft, const Setup& current) {
    constexpr std::array descriptions{"X opens every game.", "O opens every game.",
                                      "The opener changes after each game.",
                                      "Rock, paper, scissors decides who opens."};
    std::vector<MenuOption> options;
    for (const Opener opener : openers) {
        Setup setup = with_opener(draft, opener);
        if (setup.alternate && current.alternate) setup.first = current.first;
        options.push_back({strings::capitalised(to_string(opener)),
                           descriptions.at(static_cast<std::size_t>(opener)), setup});
    }
    return choice_row(MenuRow::Opener, "Opener", options, draft);
}

MenuRowContent game_row(const Setup& draft, const Setup& current, Size window) {
    std::vector<MenuOption> options;
    for (const GameKind kind : game_kinds) {
        // Going back to the game that is being played also goes back to its board.
        Setup setup = draft;
        if (kind != draft.variant.kind)
            setup.variant = kind == current.variant.kind ? current.variant : Variant{kind};
        if (kind == current.variant.kind || fits(setup.variant, window))
            options.push_back(
                {strings::capitalised(to_string(kind)), messages_for(kind).idea(), setup});
    }
    MenuRowContent row = choice_row(MenuRow::Game, "Game", options, draft);
    row.has_hidden_options = options.size() < game_kinds.size();
    return row;
}

MenuRowContent board_row(const Setup& draft, const Setup& current, Size window) {
    std::vector<Rules> boards;
    for (const int side : {3, 4, 6, 9, 15, 19}) boards.push_back(*usual_rules({side, side}));
    if (current.variant.kind == draft.variant.kind) {
        const auto same_size = std::ranges::find(boards, current.variant.grid(), grid_of);
        if (same_size == boards.end())
            boards.push_back(current.variant.rules);
        else
            *same_size = current.variant.rules;
    }

    std::vector<MenuOption> options;
    for (const Rules& rules : boards) {
        Setup setup = draft;
        setup.variant.rules = rules;
        if (setup.variant == current.variant || fits(setup.variant, window))
            options.push_back(
                {to_string(grid_of(rules)), messages::describe(setup.variant) + ".", setup});
    }
    MenuRowContent row = choice_row(MenuRow::Board, "Board", options, draft);
    row.has_hidden_options = options.size() < boards.size();
    return row;
}

}  // namespace

std::vector<MenuRowContent> menu_rows(const Setup& draft, const Setup& current, Size window) {
    std::vector<MenuRowContent> rows{name_row(MenuRow::XName, Player::X),
                                     name_row(MenuRow::OName, Player::O),
                                     player_row(MenuRow::XPlayer, Player::X, draft, current),
                                     player_row(MenuRow::OPlayer, Player::O, draft, current),
                                     opener_row(draft, current),
                                     game_row(draft, current, window)};
    if (!has_fixed_grid(draft.variant.kind)) rows.push_back(board_row(draft, current, window));
    rows.push_back({.id = MenuRow::Lessons,
                    .title = "Lessons",
                    .description = "Enter starts five short lessons on never losing.",
                    .opens = effect::OpenLessons{}});
    rows.push_back({.id = MenuRow::PastMatches,
                    .title = "Past matches",
                    .description = "Enter lists the saved matches, to continue one.",
                    .opens = effect::OpenPast{}});
    return rows;
}

}  // namespace tictactoe::ui
