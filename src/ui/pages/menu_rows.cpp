#include "ui/pages/menu_rows.hpp"

#include <algorithm>
#include <utility>

#include "session/match/settings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

struct MenuOption {
    std::string label;
    std::string description;
    Setup setup;
};

MenuRowContent name_row(MenuRow id, Player player) {
    return {.id = id,
            .shown = {.title = to_string(player) + "'s name",
                      .description = "Type a name. Up and Down move on.",
                      .text_style = styles::of(player)},
            .name_of = player};
}

/// The chosen option is the one that would leave the draft as it is.
MenuRowContent choice_row(MenuRow id, std::string title, const std::vector<MenuOption>& options,
                          const Setup& draft) {
    MenuRowContent row{id, {std::move(title), options.at(0).description}};
    for (const auto& [label, description, setup] : options) {
        if (setup == draft) {
            row.shown.chosen = row.setups.size();
            row.shown.description = description;
        }
        row.shown.options.push_back(label);
        row.setups.push_back(setup);
    }
    return row;
}

Setup with_player(Setup setup, Player player, const PlayerKind& kind) {
    setup.players[player].kind = kind;
    return setup;
}

MenuRowContent player_row(MenuRow id, Player player, const Setup& draft, const Setup& current) {
    // The computer starts as Auto, unless it has a level already.
    PlayerKind computer = Computer{};
    for (const Setup* const setup : {&current, &draft})
        if (setup->is_computer(player)) computer = setup->players[player].kind;

    std::vector<MenuOption> options{
        {"Person", "A person at this keyboard.", with_player(draft, player, Person{})},
        {"Computer", "The computer, at the level that is chosen below.",
         with_player(draft, player, computer)}};
    if (const auto* const bot = std::get_if<Bot>(&current.players[player].kind))
        options.push_back({"Bot", "The program " + strings::quote(bot->command) + ".",
                           with_player(draft, player, *bot)});
    return choice_row(id, to_string(player) + " plays", options, draft);
}

MenuRowContent level_row(MenuRow id, Player player, const Setup& draft) {
    std::vector<MenuOption> options{{"Auto", "Goes up when you win, and down when you lose.",
                                     with_player(draft, player, Computer{})}};
    int number = 0;
    for (const char* const description :
         messages::messages_for(draft.variant.kind).level_descriptions(draft.variant.rules)) {
        const Level level(++number);
        options.push_back(
            {std::to_string(number), description, with_player(draft, player, Computer{level})});
    }
    return choice_row(id, "  Level", options, draft);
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

/// Five in a row is the classic game on a board that is large enough for it.
bool is_five_in_a_row(const Variant& variant) {
    return !has_fixed_grid(variant.kind) && variant.rules.win_length() == 5;
}

MenuRowContent game_row(const Setup& draft, const Setup& current, Size window) {
    std::vector<MenuOption> options;
    const auto offer = [&](const Variant& usual, std::string label, std::string idea) {
        Setup setup = draft;
        setup.variant = usual;
        // Going back to the game that is being played also goes back to its board.
        for (const Variant& known : {current.variant, draft.variant})
            if (known.kind == usual.kind && is_five_in_a_row(known) == is_five_in_a_row(usual))
                setup.variant = known;
        if (setup.variant == current.variant || fits(setup.variant, window))
            options.push_back({std::move(label), std::move(idea), setup});
    };
    for (const GameKind kind : game_kinds)
        offer({kind}, strings::capitalised(to_string(kind)), messages::messages_for(kind).idea());
    offer(five_in_a_row_variant(), "Five in a row",
          "The first to five in a row wins, on a large board.");
    MenuRowContent row = choice_row(MenuRow::Game, "Game", options, draft);
    row.has_hidden_options = options.size() <= game_kinds.size();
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

MenuRowContent coach_row(const Setup& draft, bool coaching) {
    return {MenuRow::Coach,
            {"Coach",
             "The coach marks the squares that matter, before each move.",
             {"Off", "On"},
             coaching ? 1U : 0U},
            {draft, draft}};
}

}  // namespace

std::vector<MenuRowContent> connected_menu_rows(const Setup& draft, const MatchState& state,
                                                Player here, Size window) {
    std::vector<MenuRowContent> rows{
        name_row(here == Player::X ? MenuRow::XName : MenuRow::OName, here)};
    rows.front().shown.title = "Your name";
    if (here == Player::X && state.between_games()) {
        rows.push_back(game_row(draft, state.setup, window));
        if (!has_fixed_grid(draft.variant.kind))
            rows.push_back(board_row(draft, state.setup, window));
    } else {
        const char* const why = here == Player::X ? "You can change it between games."
                                                  : "The host can change it between games.";
        rows.push_back(choice_row(MenuRow::Game, "Game",
                                  {{messages::describe(draft.variant), why, draft}}, draft));
    }
    rows.push_back(
        {MenuRow::Leave, {"Disconnect", "Enter goes back to playing at this keyboard."}});
    return rows;
}

std::vector<MenuRowContent> menu_rows(const Setup& draft, bool coaching, const Setup& current,
                                      Size window) {
    std::vector<MenuRowContent> rows;
    if (!draft.is_computer(Player::X)) rows.push_back(name_row(MenuRow::XName, Player::X));
    if (!draft.is_computer(Player::O)) rows.push_back(name_row(MenuRow::OName, Player::O));
    const auto add_seat = [&](Player player, MenuRow kind, MenuRow level) {
        rows.push_back(player_row(kind, player, draft, current));
        if (draft.is_computer(player)) rows.push_back(level_row(level, player, draft));
    };
    add_seat(Player::X, MenuRow::XPlayer, MenuRow::XLevel);
    add_seat(Player::O, MenuRow::OPlayer, MenuRow::OLevel);
    // Against Auto the players always open in turn.
    if (!draft.has_auto()) rows.push_back(opener_row(draft, current));
    rows.push_back(game_row(draft, current, window));
    if (!has_fixed_grid(draft.variant.kind)) rows.push_back(board_row(draft, current, window));
    rows.push_back(coach_row(draft, coaching));
    rows.push_back(
        {MenuRow::NewMatch,
         {"New match", "Enter clears the board and the score. This match stays saved."}});
    rows.push_back(
        {MenuRow::Lessons, {"Lessons", "Enter starts five short lessons on never losing."}});
    rows.push_back(
        {MenuRow::Puzzles, {"Puzzles", "Enter shows today's four puzzles, and your week."}});
    rows.push_back({MenuRow::PastMatches,
                    {"Past matches", "Enter lists the saved matches, to continue one."}});
    rows.push_back(
        {MenuRow::Host, {"Host a match", "Enter invites a friend at another terminal."}});
    rows.push_back({MenuRow::Join,
                    {"Join a match", "Enter takes the invitation that a friend has sent you."}});
    return rows;
}

}  // namespace tictactoe::ui
