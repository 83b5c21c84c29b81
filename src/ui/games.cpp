#include "ui/games.hpp"

#include <array>

namespace tictactoe {
namespace {

struct GameParts {
    const ui::GameView& (*view)();
    const messages::GameMessages& (*messages)();
};

/// This table lists what each game supplies to the front ends, in the order of GameKind.
constexpr auto games = std::to_array<GameParts>({
    {ui::classic_view, messages::classic_messages},
    {ui::vanishing_view, messages::vanishing_messages},
    {ui::ultimate_view, messages::ultimate_messages},
});
static_assert(games.size() == game_kinds.size());

}  // namespace

const ui::GameView& view_for(GameKind kind) {
    return games.at(static_cast<std::size_t>(kind)).view();
}

const messages::GameMessages& messages_for(GameKind kind) {
    return games.at(static_cast<std::size_t>(kind)).messages();
}

}  // namespace tictactoe
